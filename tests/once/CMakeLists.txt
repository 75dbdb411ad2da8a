# Types and sorts declared with GO_EXTERN: defined in C and used from C++, and the other way round.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 11)
foreach(kind "" map_)
  foreach(file definitions filler)
    configure_file(${kind}${file}.c ${kind}${file}.cpp COPYONLY)
  endforeach()
  set(copies ${CMAKE_CURRENT_BINARY_DIR}/${kind})
  add_executable(once_${kind}defined_in_c ${kind}definitions.c ${copies}filler.cpp)
  add_executable(once_${kind}defined_in_cxx ${copies}definitions.cpp ${kind}filler.c)
  foreach(test once_${kind}defined_in_c once_${kind}defined_in_cxx)
    target_link_libraries(${test} PRIVATE test_support)
    add_test(NAME ${test} COMMAND ${test})
  endforeach()
endforeach()

add_executable(once_namesake namesake.c namesake_defined.cpp)
target_link_libraries(once_namesake PRIVATE test_support)
add_test(NAME once_namesake COMMAND once_namesake)

function(code_size name source)
  add_test(NAME once_${name}
    COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_C_COMPILER} -DROOT=${PROJECT_SOURCE_DIR}
            -DNAME=${name} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${source} ${ARGN}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/code_size.cmake)
endfunction()

function(size_of_puts name limit arguments)
  code_size(puts_${name} puts.c -DLIMIT=${limit} -DSUBTRACT=ON "-DOPTION=-DMAP=GO_MAP(${arguments})")
endfunction()

# 3 KB for each forty calls, and 4 KB where each also copies a buffer of 48 bytes.
# Other compilers and processors weigh inlining differently.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  code_size(calls calls.c -DLIMIT=15000)
  size_of_puts(integers 3072 "Map, int, int")
  size_of_puts(strings 3072 "Map, GoStr, int")
  size_of_puts(extern_integers 3072 "GO_EXTERN(Map), int, int")
  size_of_puts(extern_strings 3072 "GO_EXTERN(Map), GoStr, int")
  size_of_puts(owned_by_integers 4096 "GO_EXTERN(Map), int, GO_OWNED(GoBuffer, go_buffer_free)")
  size_of_puts(owned_by_strings 4096 "GO_EXTERN(Map), GoStr, GO_OWNED(GoBuffer, go_buffer_free)")
endif()
