/* The functions of gobits::gc and gobits::unicode. */
#include <gobits/gc.h>
#include <gobits/unicode.h>

#include "expect.h"

/* gc.h */
FUNCTION(GoArena *, go_gc_arena, void);
FUNCTION(const GoAlloc *, go_gc_allocator, void);

/* unicode.h */
FUNCTION(int32_t, go_rune_to_upper, int32_t);
FUNCTION(int32_t, go_rune_to_lower, int32_t);
FUNCTION(bool, go_rune_is_print, int32_t);
FUNCTION(GoStr, go_str_to_upper, GoArena *, GoStr);
FUNCTION(bool, go_str_try_to_upper, GoArena *, GoStr, GoStr *);
FUNCTION(GoStr, go_str_to_lower, GoArena *, GoStr);
FUNCTION(bool, go_str_try_to_lower, GoArena *, GoStr, GoStr *);
FUNCTION(bool, go_str_equal_fold, GoStr, GoStr);
FUNCTION(GoStr, go_str_quote, GoArena *, GoStr);
FUNCTION(bool, go_str_try_quote, GoArena *, GoStr, GoStr *);

int main(void) {
    EXPECT(uses_go_rune_to_upper('a') == 'A');
}
