# gobits::unicode is the static library on utf8proc, and gobits::unicode_shared the shared one.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
file(GLOB GOBITS_UNICODE_SOURCES CONFIGURE_DEPENDS src/unicode/*.c)

function(gobits_unicode_library name kind core)
  gobits_library(gobits_${name} ${kind} ${GOBITS_UNICODE_SOURCES})
  add_library(gobits::${name} ALIAS gobits_${name})
  set_target_properties(gobits_${name} PROPERTIES OUTPUT_NAME gobits-unicode EXPORT_NAME ${name})
  target_include_directories(gobits_${name} SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(gobits_${name} PUBLIC ${core} PRIVATE ${UTF8PROC_LIBRARY})
endfunction()

gobits_unicode_library(unicode STATIC gobits::gobits)

if(GOBITS_INSTALL)
  gobits_unicode_library(unicode_shared SHARED gobits::shared)
  # A program's own search path does not reach its libraries' dependencies.
  set_target_properties(gobits_unicode_shared PROPERTIES INSTALL_RPATH $ORIGIN)
endif()
