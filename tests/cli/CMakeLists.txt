if(NOT GOBITS_BUILD_CLI)
  return()
endif()
option(GOBITS_TEST_TOOLS "Test the pages in Chromium, and the installed command and printers" OFF)

foreach(name map growth slice string options)
  add_test(NAME cli_${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
endforeach()
if(GOBITS_TEST_TOOLS)
  add_test(NAME tools_pages COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_pages.py)
endif()
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT
  "GOBITS=$<TARGET_FILE:gobits_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts")
