include(GNUInstallDirs)

install(TARGETS gobits gobits_shared)
install(DIRECTORY include/ TYPE INCLUDE)
configure_file(cmake/gobits.pc.in gobits.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gobits.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# gdb looks for a library's script under its auto-load folder, by the library's own full path.
install(FILES tools/gdb/gobits_gdb.py DESTINATION ${CMAKE_INSTALL_DATADIR}/gobits)
if(NOT WIN32)
  install(FILES tools/gdb/gobits_gdb.py RENAME $<TARGET_FILE_NAME:gobits_shared>-gdb.py
          DESTINATION ${CMAKE_INSTALL_DATADIR}/gdb/auto-load${CMAKE_INSTALL_FULL_LIBDIR})
endif()

if(GOBITS_BUILD_UNICODE)
  install(TARGETS gobits_unicode gobits_unicode_shared)
  configure_file(cmake/gobits-unicode.pc.in gobits-unicode.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/gobits-unicode.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
