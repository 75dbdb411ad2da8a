/* The dialect: C or C++, with or without GNU extensions. */
#ifndef GOBITS_INTERNAL_PLATFORM_LANGUAGE_H
#define GOBITS_INTERNAL_PLATFORM_LANGUAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* 1 under gcc, clang and the compilers that imitate them; 0 under tcc and MSVC. */
#if defined(__GNUC__) || defined(__clang__)
#define GO_GNU_ 1
#else
#define GO_GNU_ 0
#endif

#ifdef __cplusplus
#define GO_BEGIN_C_ extern "C" {
#define GO_END_C_ }
#define GO_STATIC_ASSERT_(condition, message) static_assert(condition, message)
#define GO_ALIGNOF_(T) alignof(T)
#else
#define GO_BEGIN_C_
#define GO_END_C_
#define GO_STATIC_ASSERT_(condition, message) _Static_assert(condition, message)
#define GO_ALIGNOF_(T) _Alignof(T)
#endif

/* Ends a declaring macro, so that the user's semicolon is needed and draws no warning. */
#define GO_END_DECL_ struct GoEndOfDeclaration_

#endif
