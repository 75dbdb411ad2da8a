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

# At -Og the hot paths are inlined, which hides them from gdb in another way.
foreach(level O0 Og)
  add_executable(gdb_stepped_${level} stepped.c)
  target_link_libraries(gdb_stepped_${level} PRIVATE gobits_plain)
  target_compile_options(gdb_stepped_${level} PRIVATE -${level} -g -fno-sanitize=all)
  target_link_options(gdb_stepped_${level} PRIVATE -fno-sanitize=all)
  add_test(NAME gdb_step_${level} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_step.py)
  set_tests_properties(gdb_step_${level} PROPERTIES
                       ENVIRONMENT SUBJECT=$<TARGET_FILE:gdb_stepped_${level}>)
endforeach()

if(GOBITS_TEST_TOOLS)
  add_test(NAME tools_installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_installed.sh
                                        ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_PREFIX})
endif()
