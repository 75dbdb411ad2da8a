add_executable(wordfreq_under_test ${PROJECT_SOURCE_DIR}/examples/wordfreq.c)
target_link_libraries(wordfreq_under_test PRIVATE gobits::gobits)
add_test(NAME wordfreq_matches_uniq
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh ${PROJECT_SOURCE_DIR}
                 ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:wordfreq_under_test>)
