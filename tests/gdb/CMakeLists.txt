if(NOT GOBITS_BUILD_CLI)
  return()
endif()

# Without sanitizers, whose shadow memory would fill a core file.
add_executable(gdb_subject subject.c)
target_link_libraries(gdb_subject PRIVATE gobits_plain)
target_compile_options(gdb_subject PRIVATE -O0 -g -fno-sanitize=all)
target_link_options(gdb_subject PRIVATE -fno-sanitize=all)

add_test(NAME gdb_printers COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_printers.py)
set_tests_properties(gdb_printers PROPERTIES ENVIRONMENT SUBJECT=$<TARGET_FILE:gdb_subject>)

if(GOBITS_TEST_TOOLS)
  add_test(NAME tools_installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_installed.sh
                                        ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_PREFIX})
endif()
