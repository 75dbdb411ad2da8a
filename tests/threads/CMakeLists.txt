if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()
find_package(Threads REQUIRED)
add_compile_definitions(_POSIX_C_SOURCE=200809L)

add_executable(threads_readers readers.c)
target_link_libraries(threads_readers PRIVATE test_support Threads::Threads)
add_test(NAME threads_readers COMMAND threads_readers)

if(GOBITS_SANITIZE MATCHES thread)
  # Silence from the sanitizer means something only if it can see a race in a map.
  add_test(NAME threads_race_is_seen COMMAND threads_readers --with-writers)
  set_tests_properties(threads_race_is_seen PROPERTIES
                       PASS_REGULAR_EXPRESSION "ThreadSanitizer: data race")
else()
  set(support plain_support)
  gobits_tests(Threads::Threads)
endif()
