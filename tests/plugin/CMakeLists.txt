# A host and a plugin, each with its own copy of the static library. Under sanitizers the heap maps
# nothing, so the pair is also built without them.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CROSSCOMPILING)
  return()
endif()

function(plugin_test name support library)
  add_library(${name}_module MODULE work.c)
  target_link_libraries(${name}_module PRIVATE ${library})
  target_link_options(${name}_module PRIVATE LINKER:-Bsymbolic)
  if(library STREQUAL gobits_plain)
    target_compile_options(${name}_module PRIVATE -fno-sanitize=all)
    target_link_options(${name}_module PRIVATE -fno-sanitize=all)
  endif()
  add_executable(${name} host.c work.c)
  target_link_libraries(${name} PRIVATE ${support} ${CMAKE_DL_LIBS})
  add_test(NAME ${name} COMMAND ${name} $<TARGET_FILE:${name}_module>)
endfunction()

plugin_test(plugin test_support gobits)
if(GOBITS_SANITIZE)
  plugin_test(plugin_plain plain_support gobits_plain)
endif()
