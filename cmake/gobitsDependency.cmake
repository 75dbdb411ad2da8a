# gobits_find_dependency(unicode|gc [REQUIRED]) defines gobits::NAME_dependency_, the library that
# an extension is built on, if that can be found. The build and the installed package both use it,
# so the package holds no path of the machine that built it.
function(gobits_find_dependency name)
  if(TARGET gobits::${name}_dependency_)
    return()
  endif()
  set(library_of_unicode utf8proc)
  set(header_of_unicode utf8proc.h)
  set(library_of_gc gc)
  set(header_of_gc gc/gc.h)

  string(TOUPPER ${library_of_${name}} stem)
  find_path(${stem}_INCLUDE_DIR ${header_of_${name}} ${ARGN})
  find_library(${stem}_LIBRARY ${library_of_${name}} ${ARGN})
  if(${stem}_INCLUDE_DIR AND ${stem}_LIBRARY)
    add_library(gobits::${name}_dependency_ UNKNOWN IMPORTED)
    set_target_properties(gobits::${name}_dependency_ PROPERTIES
                          IMPORTED_LOCATION "${${stem}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${stem}_INCLUDE_DIR}")
  endif()
endfunction()
