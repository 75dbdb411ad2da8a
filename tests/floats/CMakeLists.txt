gobits_tests()

# The same test, with the conversions compiled into it under flags that change floating point.
set(conversions parse_float.c format_float.c float_digits.c)
list(TRANSFORM conversions PREPEND ${PROJECT_SOURCE_DIR}/src/numbers/)
function(floats_with name flag)
  add_executable(floats_${name} test_environment.c ${conversions})
  target_compile_options(floats_${name} PRIVATE ${flag})
  set_target_properties(floats_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # the linter has no x87
  target_link_libraries(floats_${name} PRIVATE test_support)
  add_test(NAME floats_${name} COMMAND floats_${name})
endfunction()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  floats_with(fast_math -ffast-math)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64" AND NOT CMAKE_CROSSCOMPILING)
  floats_with(x87 -mfpmath=387)
endif()

add_test(NAME floats_table WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND sh -c "python3 scripts/powers_of_ten.py | cmp - src/numbers/powers_of_ten.c")
