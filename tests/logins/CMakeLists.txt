set(example ${PROJECT_SOURCE_DIR}/examples/logins.c)

# The linker sends the library's calls of malloc, realloc and free through the test.
add_library(logins_as_function OBJECT ${example})
target_compile_definitions(logins_as_function PRIVATE main=logins_main)
target_link_libraries(logins_as_function PRIVATE gobits::gobits)
add_executable(logins_out_of_memory out_of_memory.c)
target_link_libraries(logins_out_of_memory PRIVATE logins_as_function test_support)
target_link_options(logins_out_of_memory PRIVATE LINKER:--wrap=malloc,--wrap=realloc,--wrap=free)
add_test(NAME logins_out_of_memory COMMAND logins_out_of_memory)

# Without sanitizers, whose own memory would hide the program's.
add_executable(logins_under_test ${example})
target_link_libraries(logins_under_test PRIVATE plain_support)
add_executable(logins_peak peak.c)
target_link_libraries(logins_peak PRIVATE plain_support)
find_program(GO_COMMAND go REQUIRED)
add_test(NAME logins_matches_go
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh ${PROJECT_SOURCE_DIR}/examples
                 ${GO_COMMAND} $<TARGET_FILE:logins_under_test> $<TARGET_FILE:logins_peak>)
