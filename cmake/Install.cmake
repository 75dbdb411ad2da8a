# The installed tree may be moved: its pkg-config and CMake files find it from where they are.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gobits)

file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${pc_prefix}")
cmake_path(APPEND pc_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND pc_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
if(GOBITS_FORCE_SWAR)
  set(pc_definitions " -DGO_FORCE_SWAR")
endif()
# So that a program runs at once, with no ldconfig or LD_LIBRARY_PATH.
if(UNIX AND NOT CMAKE_INSTALL_PREFIX STREQUAL /usr)
  set(pc_rpath " -Wl,-rpath,\${libdir}")
endif()

# gobits_install(LIBRARY DESCRIPTION REQUIRES): its two forms, for CMake and for pkg-config.
function(gobits_install library description requires)
  string(REPLACE - _ target ${library})
  install(TARGETS ${target} ${target}_shared EXPORT ${library}Targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${library}Targets NAMESPACE gobits:: DESTINATION ${package_dir})
  configure_file(cmake/gobits.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

gobits_install(gobits "${PROJECT_DESCRIPTION}" "")
if(GOBITS_BUILD_UNICODE)
  gobits_install(gobits-unicode "Case, folding and quoting for gobits strings"
                 "Requires: gobits = ${PROJECT_VERSION}\nRequires.private: libutf8proc")
endif()
if(GOBITS_BUILD_GC)
  gobits_install(gobits-gc "Collected memory for gobits"
                 "Requires: gobits = ${PROJECT_VERSION}, bdw-gc")
endif()

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE RENAME copyright TYPE DOC)
# A minor release may break a program, as CHANGELOG.md says, so none stands in for another.
write_basic_package_version_file(gobitsConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/gobitsConfig.cmake cmake/gobitsDependency.cmake
              ${PROJECT_BINARY_DIR}/gobitsConfigVersion.cmake DESTINATION ${package_dir})

# gdb looks for a library's script under its auto-load folder, by the library's own full path.
install(DIRECTORY tools/gdb/ DESTINATION ${CMAKE_INSTALL_DATADIR}/gobits FILES_MATCHING
        PATTERN *.py PATTERN __pycache__ EXCLUDE)
if(NOT WIN32)
  install(FILES tools/gdb/gobits_gdb.py RENAME $<TARGET_FILE_NAME:gobits_shared>-gdb.py
          DESTINATION ${CMAKE_INSTALL_DATADIR}/gdb/auto-load${CMAKE_INSTALL_FULL_LIBDIR})
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Debian.cmake)
endif()
