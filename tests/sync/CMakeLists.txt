find_package(Threads REQUIRED)
add_compile_definitions(_POSIX_C_SOURCE=200809L)

add_library(sync_support STATIC history.c threads.c)
target_link_libraries(sync_support PUBLIC ${support} Threads::Threads)
gobits_tests(sync_support)

# sync_test(NAME SOURCE... [DEFINE ...] [LINK ...]) is for what is not one file test_NAME.c.
function(sync_test name)
  cmake_parse_arguments(arg "" "" "DEFINE;LINK" ${ARGN})
  add_executable(sync_${name} ${arg_UNPARSED_ARGUMENTS})
  target_compile_definitions(sync_${name} PRIVATE ${arg_DEFINE})
  target_link_libraries(sync_${name} PRIVATE ${arg_LINK})
  add_test(NAME sync_${name} COMMAND sync_${name})
endfunction()

sync_test(model_custom test_model.c DEFINE CUSTOM_KEYS LINK sync_support)
if(TARGET gc_plain)
  sync_test(model_collected test_model.c threads.c DEFINE COLLECTED
            LINK plain_support gc_plain Threads::Threads)
  sync_test(collected collected.c LINK plain_support gc_plain)
endif()

# Only in these builds is the C++ compiler sure to go with the C compiler.
if(GOBITS_TESTS_AS_CXX OR (GOBITS_SANITIZE MATCHES "address|thread" AND NOT CMAKE_CROSSCOMPILING
                           AND CMAKE_C_COMPILER_ID STREQUAL GNU))
  enable_language(CXX)
  sync_test(exceptions exceptions.cpp exceptions_in_c.c LINK sync_support)
endif()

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

# `make test-kv` builds it.
if(NOT TARGET kv)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/kv kv EXCLUDE_FROM_ALL)
endif()
