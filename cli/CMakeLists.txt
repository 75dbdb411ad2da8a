if(NOT GOBITS_BUILD_UNICODE)
  message(FATAL_ERROR "GOBITS_BUILD_CLI needs GOBITS_BUILD_UNICODE")
endif()
find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

# Each file of page/ becomes one of cli.h's `assets`. Changing one configures the build again.
file(GLOB pages CONFIGURE_DEPENDS page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(assets "")
foreach(page ${pages})
  get_filename_component(name ${page} NAME)
  file(READ ${page} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND assets "{\"${name}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
file(CONFIGURE OUTPUT assets.c @ONLY
     CONTENT "#include \"cli.h\"\nconst Asset assets[] = {\n@assets@{NULL, NULL}};\n")

file(GLOB sources CONFIGURE_DEPENDS *.c map/*.c go/*.c trace/*.c)
add_executable(gobits_cli ${sources} ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
set_target_properties(gobits_cli PROPERTIES OUTPUT_NAME gobits)
target_compile_definitions(gobits_cli PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(gobits_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(gobits_cli SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(gobits_cli PRIVATE gobits::unicode ${JANSSON_LIBRARY} m)

# `make playground` builds this with Emscripten. Here it is only declared, for the linter.
add_library(playground_host OBJECT EXCLUDE_FROM_ALL ../playground/host.c)
target_include_directories(playground_host SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(playground_host PRIVATE gobits::unicode)

if(GOBITS_INSTALL)
  install(TARGETS gobits_cli)
  install(FILES gobits.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
