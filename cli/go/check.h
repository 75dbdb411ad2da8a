/*
 * The checker. It gives each expression its type, folds constants, binds names, and writes out what
 * Go leaves implied: after it, every `*`, `&` and conversion is a node, a call has one argument for
 * each parameter, and an assignment has one value for each target.
 */
#ifndef CLI_GO_CHECK_H
#define CLI_GO_CHECK_H

#include "type.h"

Program *check_file(Source *source, File file);

#endif
