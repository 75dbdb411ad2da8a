# Sets GOBITS_VERSION from the header, which is the version's one source.
set(version_header ${CMAKE_CURRENT_LIST_DIR}/../include/gobits/version.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${version_header})
file(STRINGS ${version_header} GOBITS_VERSION REGEX "^#define GOBITS_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM GOBITS_VERSION REPLACE "[^0-9]" "")
list(JOIN GOBITS_VERSION . GOBITS_VERSION)
