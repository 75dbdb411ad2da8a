# Each fuzz_NAME.c is a libFuzzer target, with NAME.dict as its dictionary if there is one.
# Outside `make fuzz` they are only declared, so that the linter sees them.
if(NOT GOBITS_BUILD_UNICODE)
  return()
endif()

set(FUZZ_SECONDS 5 CACHE STRING "How long each fuzz target runs")
set(FUZZ_SEED 1 CACHE STRING "The seed of the mutations; 0 draws one")
set(corpora ${CMAKE_CURRENT_BINARY_DIR}/corpus)

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support gobits::unicode)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_compile_options(${name} PRIVATE -Wno-unused-function)
  add_dependencies(fuzzers ${name})
  if(GOBITS_SANITIZE MATCHES fuzzer)
    string(REGEX REPLACE "fuzz_([^/]*)c$" "\\1dict" dictionary ${source})
    file(GLOB dictionary ${dictionary})
    list(TRANSFORM dictionary PREPEND -dict=)
    file(MAKE_DIRECTORY ${corpora}/${name})
    add_test(NAME ${name}
             COMMAND ${name} -max_total_time=${FUZZ_SECONDS} -max_len=1024 -timeout=60 ${dictionary}
                     -seed=${FUZZ_SEED} -print_final_stats=1
                     -artifact_prefix=${corpora}/${name}- ${corpora}/${name})
    # Outside a cmocka test, a failed assertion prints its message only if told to abort.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT CMOCKA_TEST_ABORT=1 TIMEOUT 0)
  endif()
endforeach()

file(GLOB interpreter_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/go/*.c)
target_sources(fuzz_statements PRIVATE ${interpreter_sources})
target_link_libraries(fuzz_statements PRIVATE m)
