# scripts/platforms says what each build should turn out to be. In any other, nothing is claimed.
set(GOBITS_EXPECTED_PLATFORM "" CACHE STRING "Such as `64-bit little-endian SSE2 C`")
if(GOBITS_EXPECTED_PLATFORM)
  gobits_tests()
  target_compile_definitions(platforms_identity PRIVATE EXPECTED="${GOBITS_EXPECTED_PLATFORM}")
endif()
