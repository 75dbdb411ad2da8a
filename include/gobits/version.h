/**
 * @file
 * The version of these headers. The build reads it from here.
 *
 * A program that follows the manual keeps working, unless a release breaks it where users gain.
 * That takes a new minor number, the break is loud, and CHANGELOG.md gives the step that mends it.
 * Objects must be rebuilt when the major or minor number changes, since the headers inline the
 * layout of a map.
 */
#ifndef GOBITS_VERSION_H
#define GOBITS_VERSION_H

/** The first number of the version. */
#define GOBITS_VERSION_MAJOR 0
/** The second. */
#define GOBITS_VERSION_MINOR 3
/** The third. */
#define GOBITS_VERSION_PATCH 0

/** The version as a string literal, such as "1.2.3". */
#define GOBITS_VERSION                                                                             \
    GO_VERSION_TEXT_(GOBITS_VERSION_MAJOR, GOBITS_VERSION_MINOR, GOBITS_VERSION_PATCH)

#define GO_VERSION_TEXT_(major, minor, patch) GO_VERSION_QUOTE_(major, minor, patch)
#define GO_VERSION_QUOTE_(major, minor, patch) #major "." #minor "." #patch

#endif
