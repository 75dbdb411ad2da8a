# Switches each optional part on if what it needs is present, and off if not. It looks again each
# time. left_out.txt, in the build folder, names the rest for `make` to print at its end.
include(cmake/gobitsDependency.cmake)

set(left_out "")
# gobits_part(OPTION WHAT NEEDS CONDITION...)
macro(gobits_part option what needs)
  if(${ARGN})
    set(${option} ON)
  else()
    set(${option} OFF)
    string(APPEND left_out "Left out: ${what}, which needs ${needs}.\n")
  endif()
endmacro()

gobits_find_dependency(unicode)
gobits_find_dependency(gc)
find_path(JANSSON_INCLUDE_DIR jansson.h)
find_library(JANSSON_LIBRARY jansson)

gobits_part(GOBITS_BUILD_UNICODE gobits-unicode "utf8proc (on Debian: libutf8proc-dev)"
            TARGET gobits::unicode_dependency_)
gobits_part(GOBITS_BUILD_GC gobits-gc "bdwgc (on Debian: libgc-dev)" TARGET gobits::gc_dependency_)
gobits_part(GOBITS_BUILD_CLI "the gobits command"
            "jansson and utf8proc (on Debian: libjansson-dev libutf8proc-dev)"
            GOBITS_BUILD_UNICODE AND JANSSON_INCLUDE_DIR AND JANSSON_LIBRARY)
file(WRITE ${PROJECT_BINARY_DIR}/left_out.txt "${left_out}")
