# A host and a plugin, each with its own copy of the library and no special flags. Under sanitizers
# the heap maps nothing, so they are also built without them.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CROSSCOMPILING)
  return()
endif()
find_package(Threads REQUIRED)

function(plain_module name)
  add_library(${name} MODULE ${ARGN})
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endfunction()

function(plugin_test name support library)
  if(library STREQUAL gobits_plain)
    plain_module(${name}_module work.c)
  else()
    add_library(${name}_module MODULE work.c)
  endif()
  target_link_libraries(${name}_module PRIVATE ${library})
  add_executable(${name} host.c work.c)
  target_link_libraries(${name} PRIVATE ${support} ${CMAKE_DL_LIBS})
  add_test(NAME ${name} COMMAND ${name} $<TARGET_FILE:${name}_module>)
endfunction()

plugin_test(plugin test_support gobits)
if(GOBITS_SANITIZE)
  plugin_test(plugin_plain plain_support gobits_plain)
endif()

# A plugin that comes and goes, in each form, under a host that exports its symbols and one that
# does not.
plain_module(plugin_static visitor.c)
target_link_libraries(plugin_static PRIVATE gobits_plain)

file(GLOB_RECURSE headers ${PROJECT_SOURCE_DIR}/include/*.h ${PROJECT_SOURCE_DIR}/src/*.h)
add_custom_command(OUTPUT gobits.c gobits.h DEPENDS ${GOBITS_SOURCES} ${headers} VERBATIM
                   COMMAND ${PROJECT_SOURCE_DIR}/scripts/amalgamate.py .)
plain_module(plugin_two_files visitor.c gobits.c)
target_include_directories(plugin_two_files PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(plugin_two_files PRIVATE TWO_FILES)
target_compile_options(plugin_two_files PRIVATE -O0 -g0)
set_target_properties(plugin_two_files PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

foreach(host closed exporting)
  add_executable(plugin_${host} visited.c)
  target_link_libraries(plugin_${host} PRIVATE plain_support Threads::Threads ${CMAKE_DL_LIBS})
  target_compile_definitions(plugin_${host} PRIVATE _DEFAULT_SOURCE)
  foreach(form static two_files)
    add_test(NAME plugin_${host}_${form}
             COMMAND plugin_${host} $<TARGET_FILE:plugin_${form}> ${host})
  endforeach()
endforeach()
set_target_properties(plugin_exporting PROPERTIES ENABLE_EXPORTS ON)

if(TARGET gc_plain)
  plain_module(plugin_collecting collecting.c)
  target_link_libraries(plugin_collecting PRIVATE gc_plain)
  add_executable(plugin_collector collector.c)
  target_link_libraries(plugin_collector PRIVATE plain_support gobits::gc_dependency_ ${CMAKE_DL_LIBS})
  set_target_properties(plugin_collector PROPERTIES ENABLE_EXPORTS ON)
  add_test(NAME plugin_collector COMMAND plugin_collector $<TARGET_FILE:plugin_collecting>)
endif()
