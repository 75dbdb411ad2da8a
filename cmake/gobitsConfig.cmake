# find_package(gobits [COMPONENTS unicode gc]) gives gobits::gobits and gobits::shared, which need
# only libc. It adds gobits::NAME and gobits::NAME_shared for each extension that was installed and
# whose own dependency is present. Naming one as a component makes its absence an error.
include("${CMAKE_CURRENT_LIST_DIR}/gobitsTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/gobitsDependency.cmake")

foreach(_gobits_name unicode gc)
  set(_gobits_targets "${CMAKE_CURRENT_LIST_DIR}/gobits-${_gobits_name}Targets.cmake")
  set(gobits_${_gobits_name}_FOUND FALSE)
  if(EXISTS "${_gobits_targets}")
    gobits_find_dependency(${_gobits_name})
    if(TARGET gobits::${_gobits_name}_dependency_)
      include("${_gobits_targets}")
      set(gobits_${_gobits_name}_FOUND TRUE)
    endif()
  endif()
endforeach()

foreach(_gobits_name ${gobits_FIND_COMPONENTS})
  if(gobits_FIND_REQUIRED_${_gobits_name} AND NOT gobits_${_gobits_name}_FOUND)
    set(gobits_FOUND FALSE)
    string(CONCAT gobits_NOT_FOUND_MESSAGE "The component ${_gobits_name} is not available. "
           "The components are unicode, which needs utf8proc, and gc, which needs bdwgc.")
  endif()
endforeach()
unset(_gobits_name)
unset(_gobits_targets)
