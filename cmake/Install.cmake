include(GNUInstallDirs)

install(TARGETS gobits gobits_shared)
install(DIRECTORY include/ TYPE INCLUDE)
configure_file(cmake/gobits.pc.in gobits.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gobits.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(GOBITS_BUILD_UNICODE)
  install(TARGETS gobits_unicode gobits_unicode_shared)
  configure_file(cmake/gobits-unicode.pc.in gobits-unicode.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/gobits-unicode.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
