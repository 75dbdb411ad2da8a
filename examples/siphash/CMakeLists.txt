# Needs libsodium (Debian's libsodium-dev), and is left out without it.
find_package(PkgConfig)
pkg_check_modules(SODIUM IMPORTED_TARGET libsodium)
if(SODIUM_FOUND)
  add_executable(siphash siphash.c)
  target_link_libraries(siphash PRIVATE gobits::gobits PkgConfig::SODIUM)
endif()
