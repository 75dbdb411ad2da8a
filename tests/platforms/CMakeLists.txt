# scripts/platforms says what each build should turn out to be. In any other, nothing is claimed.
set(GOBITS_EXPECTED_PLATFORM "" CACHE STRING "Such as `64-bit little-endian SSE2 C`")
if(GOBITS_EXPECTED_PLATFORM)
  gobits_tests()
  target_compile_definitions(platforms_identity PRIVATE EXPECTED="${GOBITS_EXPECTED_PLATFORM}")
endif()

add_executable(platforms_assertions assertions.c)
target_link_libraries(platforms_assertions PRIVATE test_support)
target_compile_definitions(platforms_assertions PRIVATE ASKED_FOR=$<BOOL:${GOBITS_ASSERTIONS}>)
add_test(NAME platforms_assertions COMMAND platforms_assertions)
