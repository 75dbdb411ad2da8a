# The collector does not work under sanitizers.
add_executable(soak soak.c service.c)
target_link_libraries(soak PRIVATE plain_support)
if(TARGET gobits::gc)
  target_sources(soak PRIVATE ${PROJECT_SOURCE_DIR}/src/gc/gc.c)
  target_compile_definitions(soak PRIVATE SOAK_COLLECTOR)
  target_link_libraries(soak PRIVATE gobits::gc_dependency_)
endif()
add_test(NAME soak COMMAND soak)
