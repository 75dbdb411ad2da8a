find_program(GO_COMMAND go REQUIRED)
add_executable(loggroup_under_test ${PROJECT_SOURCE_DIR}/examples/loggroup.c)
target_link_libraries(loggroup_under_test PRIVATE gobits::gobits)
add_test(NAME loggroup_matches_go
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh ${PROJECT_SOURCE_DIR}/examples
                 ${GO_COMMAND} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:loggroup_under_test>)
