gobits_tests()

# The tests of the vector code once more, with its AVX-512 forms emulated. Other targets have none.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64"
   AND NOT CMAKE_CROSSCOMPILING AND NOT GOBITS_TESTS_AS_CXX AND NOT GOBITS_FORCE_SWAR)
  include(CheckIncludeFile)
  check_include_file(simde/simde-features.h GOBITS_HAS_SIMDE)
endif()
if(GOBITS_HAS_SIMDE)
  add_library(avx512_emulated OBJECT avx512_emulated.c)
  target_compile_options(avx512_emulated PRIVATE -Wno-psabi)
  target_link_libraries(avx512_emulated PRIVATE gobits::gobits)
  foreach(name search utf8_levels)
    add_executable(str_${name}_avx512 test_${name}.c)
    target_compile_definitions(str_${name}_avx512 PRIVATE go_cpu_use_=emulated_cpu_use)
    target_link_libraries(str_${name}_avx512 PRIVATE avx512_emulated test_support)
    add_test(NAME str_${name}_avx512 COMMAND str_${name}_avx512)
  endforeach()
endif()
