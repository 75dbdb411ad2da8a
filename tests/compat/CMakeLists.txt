if(NOT GOBITS_BUILD_CLI OR NOT GOBITS_BUILD_GC)
  return()
endif()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.c */*.py)
foreach(program ${programs})
  string(REGEX REPLACE "(.*)/(.*)\\..*" "compat_\\1_\\2" name ${program})
  if(program MATCHES "\\.c$")
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE gobits::unicode gobits::gc)
    add_test(NAME ${name} COMMAND ${name})
  else()
    add_test(NAME ${name}
             COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${program} $<TARGET_FILE:gobits_cli>)
  endif()
endforeach()

add_test(NAME compat_frozen_and_complete COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_record.py)
set_tests_properties(compat_frozen_and_complete PROPERTIES ENVIRONMENT
                     "CC=${CMAKE_C_COMPILER};GOBITS=$<TARGET_FILE:gobits_cli>")
