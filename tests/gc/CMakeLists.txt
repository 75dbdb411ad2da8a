if(NOT TARGET gobits::gc)
  return()
endif()

# The collector does not work under sanitizers.
set(support plain_support)
get_target_property(sources gobits_gc SOURCES)
gobits_library(gc_plain STATIC ${sources})
if(GOBITS_SANITIZE)
  target_compile_options(gc_plain PRIVATE -fno-sanitize=all)
endif()
target_link_libraries(gc_plain PUBLIC gobits_plain gobits::gc_dependency_)
find_package(Threads REQUIRED)
gobits_tests(gc_plain Threads::Threads)
