include(GNUInstallDirs)

install(TARGETS gobits gobits_shared)
install(DIRECTORY include/ TYPE INCLUDE)
configure_file(cmake/gobits.pc.in gobits.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gobits.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
