find_program(GO_COMMAND go REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(differential ${sources})
target_link_libraries(differential PRIVATE test_support)
set(options -unicode=false)
if(GOBITS_BUILD_UNICODE)
  set(options -unicode=true)
  target_compile_definitions(differential PRIVATE WITH_UNICODE)
  target_link_libraries(differential PRIVATE gobits::unicode)
endif()
if(CMAKE_SIZEOF_VOID_P LESS 8)
  list(APPEND options -narrow)
endif()

# The trace goes through a file, so that the replay can run under an emulator.
set(trace ${CMAKE_CURRENT_BINARY_DIR}/trace.bin)
add_test(NAME differential_trace COMMAND ${GO_COMMAND} run . -ops 200000 ${options} -o ${trace}
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/trace)
add_test(NAME differential COMMAND differential ${trace})
set_tests_properties(differential_trace PROPERTIES FIXTURES_SETUP trace)
set_tests_properties(differential PROPERTIES FIXTURES_REQUIRED trace)
