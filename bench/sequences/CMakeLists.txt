bench_program(input input.c)
bench_program(gobits gobits.c operations.c sorting.c)
bench_program(std std.cpp sorting.c)
bench_program(qsort qsort.c sorting.c)
bench_go_program()

# Rust is optional. Its present sorts came with 1.81, so an older one is left out too.
find_program(rustc rustc HINTS ${conda}/bin NO_CACHE)
if(rustc)
  execute_process(COMMAND ${rustc} --version OUTPUT_VARIABLE rust_version ERROR_QUIET)
  string(REGEX MATCH "[0-9]+\\.[0-9.]+" rust_version "${rust_version}")
endif()
if(rustc AND rust_version VERSION_GREATER_EQUAL 1.81)
  set(worker ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/sequences-rust)
  add_custom_command(OUTPUT ${worker} DEPENDS rust.rs VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env RUST_VERSION=${rust_version} ${rustc} --edition 2021
            -C opt-level=3 -C codegen-units=1 -o ${worker} ${CMAKE_CURRENT_SOURCE_DIR}/rust.rs)
  add_custom_target(sequences-rust ALL DEPENDS ${worker})
  set_property(GLOBAL APPEND PROPERTY bench_programs sequences-rust)
endif()
