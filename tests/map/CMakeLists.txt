gobits_tests()
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # A note on over-aligned arguments, for those who link with code from gcc 4.5.
  target_compile_options(map_keys PRIVATE -Wno-psabi)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(map_fast_math PRIVATE -ffast-math -O1)
  target_link_options(map_fast_math PRIVATE -ffast-math)
endif()
