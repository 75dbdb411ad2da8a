set(support plain_support)
gobits_tests()

# qemu-user ignores limits on the address space.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  add_executable(scale_mappings mappings.c)
  target_compile_definitions(scale_mappings PRIVATE _DEFAULT_SOURCE)
  target_link_libraries(scale_mappings PRIVATE plain_support)
  add_test(NAME scale_mappings COMMAND scale_mappings)
endif()
