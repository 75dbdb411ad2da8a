add_executable(cache_under_test ${PROJECT_SOURCE_DIR}/examples/cache.c)
target_link_libraries(cache_under_test PRIVATE gobits::gobits)
add_executable(lru_under_test ${PROJECT_SOURCE_DIR}/examples/lru.c)
target_link_libraries(lru_under_test PRIVATE gobits::gobits)
add_test(NAME cache_matches_model COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_cache.py)
set_tests_properties(cache_matches_model PROPERTIES ENVIRONMENT
                     "CACHE=$<TARGET_FILE:cache_under_test>;LRU=$<TARGET_FILE:lru_under_test>")
