if(NOT GOBITS_BUILD_CLI)
  return()
endif()
option(GOBITS_TEST_TOOLS "Test the installed command and printers" OFF)

foreach(name map actions growth run slice string options)
  add_test(NAME cli_${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
endforeach()
# pages/ needs browsers and the playground: `make test-pages` runs it.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT GOBITS=$<TARGET_FILE:gobits_cli>)
