find_package(Threads REQUIRED)
add_compile_definitions(_POSIX_C_SOURCE=200809L)

add_library(sync_support STATIC history.c threads.c)
target_link_libraries(sync_support PUBLIC ${support} Threads::Threads)
gobits_tests(sync_support)

if(NOT WIN32)
  add_executable(sync_wordcount ${PROJECT_SOURCE_DIR}/examples/wordcount/wordcount.c)
  target_link_libraries(sync_wordcount PRIVATE gobits::gobits Threads::Threads)
  add_test(NAME sync_wordcount
           COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/wordcount.sh ${PROJECT_SOURCE_DIR}
                   ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:sync_wordcount>)
endif()

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(sync_tests DEPENDS ${programs})
# A lock that is left held shows as a hang.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 600)
