if(TARGET gobits_cli)
  add_test(NAME names_are_as_listed COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/names.py check
                                            ${CMAKE_C_COMPILER} $<TARGET_FILE:gobits_cli>)
endif()
