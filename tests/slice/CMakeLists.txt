gobits_tests()
target_sources(slice_namesakes PRIVATE namesakes.c)

# gcc remarks on an ABI change of 2011 wherever an over-aligned element is passed by value.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(slice_slice PRIVATE -Wno-psabi)
  target_compile_options(slice_vec PRIVATE -Wno-psabi)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(slice_fast_math PRIVATE -ffast-math -O1)
  target_link_options(slice_fast_math PRIVATE -ffast-math)
endif()
