if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# One program, linked to the library as built with the sanitizer, and as a package would ship it.
add_library(sanitizer_reports OBJECT EXCLUDE_FROM_ALL reports.c)
target_compile_definitions(sanitizer_reports PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(sanitizer_reports PRIVATE test_support)
if(GOBITS_SANITIZE MATCHES address)
  foreach(library gobits gobits_plain)
    add_executable(sanitizer_${library} $<TARGET_OBJECTS:sanitizer_reports>)
    target_link_libraries(sanitizer_${library} PRIVATE ${library} PkgConfig::CMOCKA)
    add_test(NAME sanitizer_${library} COMMAND sanitizer_${library})
  endforeach()

  # LeakSanitizer by itself, in a program linked to the library as a package would ship it.
  add_executable(sanitizer_leaks leaks.c)
  target_compile_definitions(sanitizer_leaks PRIVATE _POSIX_C_SOURCE=200809L)
  target_compile_options(sanitizer_leaks PRIVATE -fno-sanitize=all -fsanitize=leak)
  target_link_libraries(sanitizer_leaks PRIVATE gobits_plain PkgConfig::CMOCKA)
  target_include_directories(sanitizer_leaks PRIVATE ..)
  target_link_options(sanitizer_leaks PRIVATE "SHELL:-fno-sanitize=all -fsanitize=leak")
  add_test(NAME sanitizer_leaks COMMAND sanitizer_leaks)
endif()

add_executable(under_valgrind EXCLUDE_FROM_ALL valgrind.c)
target_link_libraries(under_valgrind PRIVATE test_support)
