# One Debian package of all that is installed. scripts/dist builds it, with every part switched on.
set(GOBITS_MAINTAINER "The gobits project <gobits@example.org>" CACHE STRING
    "The Debian package's maintainer. Debian insists on an address; this one is a placeholder")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${GOBITS_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION "Typed containers with the behaviour of Go's: the headers, the static and
shared libraries, the gobits command and printers for gdb.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Has dpkg run ldconfig after it installs or removes the package.
file(CONFIGURE OUTPUT debian/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/debian/triggers)

# dpkg-shlibdeps finds what the binaries need. The headers and the .pc files need these.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6-dev | libc-dev, libutf8proc-dev, libgc-dev")
include(CPack)
