# Vecs and sorts declared with GO_EXTERN: defined in C and used from C++, and the other way round.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 11)
foreach(file definitions filler)
  configure_file(${file}.c ${file}.cpp COPYONLY)
endforeach()
add_executable(once_defined_in_c definitions.c ${CMAKE_CURRENT_BINARY_DIR}/filler.cpp)
add_executable(once_defined_in_cxx ${CMAKE_CURRENT_BINARY_DIR}/definitions.cpp filler.c)
foreach(test once_defined_in_c once_defined_in_cxx)
  target_link_libraries(${test} PRIVATE test_support)
  add_test(NAME ${test} COMMAND ${test})
endforeach()

# 3 KB for each forty calls. Other compilers and processors weigh inlining differently.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_test(NAME once_calls
    COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_C_COMPILER} -DROOT=${PROJECT_SOURCE_DIR}
            -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/calls.c -DLIMIT=15000
            -P ${CMAKE_CURRENT_SOURCE_DIR}/code_size.cmake)
endif()
