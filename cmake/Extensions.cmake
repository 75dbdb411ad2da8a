# An extension is a library of its own, built on one that is not libc. gobits::NAME is the static
# form and gobits::NAME_shared the shared one.
include(cmake/gobitsDependency.cmake)

# gobits_extension(NAME PUBLIC|PRIVATE): PUBLIC if programs also call the library it is built on.
function(gobits_extension name scope)
  gobits_find_dependency(${name} REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.c)
  set(forms ${name})
  gobits_library(gobits_${name} STATIC ${sources})
  target_link_libraries(gobits_${name} PUBLIC gobits::gobits)
  if(GOBITS_INSTALL)
    list(APPEND forms ${name}_shared)
    gobits_shared_form(gobits_${name})
    target_link_libraries(gobits_${name}_shared PUBLIC gobits::shared)
    # Debian requires a library to name libc, even one that happens to call nothing there.
    target_link_options(gobits_${name}_shared PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed>)
    # A program's own search path does not reach its libraries' dependencies.
    set_target_properties(gobits_${name}_shared PROPERTIES INSTALL_RPATH
                          $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  endif()
  foreach(form ${forms})
    add_library(gobits::${form} ALIAS gobits_${form})
    set_target_properties(gobits_${form} PROPERTIES OUTPUT_NAME gobits-${name} EXPORT_NAME ${form})
    target_link_libraries(gobits_${form} ${scope} gobits::${name}_dependency_)
  endforeach()
endfunction()

if(GOBITS_BUILD_UNICODE)
  gobits_extension(unicode PRIVATE)
endif()
if(GOBITS_BUILD_GC)
  gobits_extension(gc PUBLIC)
  # It follows each thread to its end. Since glibc 2.34 that needs no library.
  foreach(form gobits_gc gobits_gc_shared)
    if(TARGET ${form} AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
      target_link_libraries(${form} PRIVATE -pthread)
    endif()
  endforeach()
endif()
