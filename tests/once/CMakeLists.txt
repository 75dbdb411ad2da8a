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

function(code_size name source)
  add_test(NAME once_${name}
    COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_C_COMPILER} -DROOT=${PROJECT_SOURCE_DIR}
            -DNAME=${name} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${source} ${ARGN}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/code_size.cmake)
endfunction()

function(size_of_puts name arguments)
  code_size(puts_${name} puts.c -DLIMIT=3072 -DSUBTRACT=ON "-DOPTION=-DMAP=GO_MAP(${arguments})")
endfunction()

# 3 KB for each forty calls. Other compilers and processors weigh inlining differently.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  code_size(calls calls.c -DLIMIT=15000)
  size_of_puts(integers "Map, int, int")
  size_of_puts(strings "Map, GoStr, int")
  size_of_puts(extern_integers "GO_EXTERN(Map), int, int")
  size_of_puts(extern_strings "GO_EXTERN(Map), GoStr, int")
  size_of_puts(owned_by_integers "GO_EXTERN(Map), int, GO_OWNED(GoBuffer, go_buffer_free)")
  size_of_puts(owned_by_strings "GO_EXTERN(Map), GoStr, GO_OWNED(GoBuffer, go_buffer_free)")
endif()
