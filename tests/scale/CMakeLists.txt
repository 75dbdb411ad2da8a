set(support plain_support)
gobits_tests()

# qemu-user ignores limits on the address space.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  find_package(Threads REQUIRED)
  foreach(name guest heap huge_pages mappings segments)
    add_executable(scale_${name} ${name}.c)
    target_compile_definitions(scale_${name} PRIVATE _DEFAULT_SOURCE)
    target_link_libraries(scale_${name} PRIVATE plain_support Threads::Threads)
    add_test(NAME scale_${name} COMMAND scale_${name})
  endforeach()
endif()
