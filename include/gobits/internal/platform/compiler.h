/* Compiler differences, each behind one name. Include this, not its parts. Nothing is public. */
#ifndef GOBITS_INTERNAL_PLATFORM_COMPILER_H
#define GOBITS_INTERNAL_PLATFORM_COMPILER_H

#include <gobits/internal/platform/attributes.h>
#include <gobits/internal/platform/language.h>
#include <gobits/internal/platform/target.h>
#include <gobits/internal/platform/types.h>

#endif
