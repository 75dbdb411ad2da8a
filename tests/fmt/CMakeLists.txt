gobits_tests()

if(GOBITS_BUILD_UNICODE)
  target_compile_definitions(fmt_verbs PRIVATE WITH_UNICODE)
  target_link_libraries(fmt_verbs PRIVATE gobits::unicode)
endif()

add_executable(fmt_standard_output standard_output.c)
target_link_libraries(fmt_standard_output PRIVATE gobits::gobits)
add_test(NAME fmt_standard_output COMMAND fmt_standard_output)
set_tests_properties(fmt_standard_output PROPERTIES
                     PASS_REGULAR_EXPRESSION "plain[|]1\r?\n\r?\n2\r?\n3\r?\na b 4.5 true\r?\n$")
