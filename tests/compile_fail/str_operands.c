#include <gobits/str_join.h>

GoStr greet(GoArena *arena, GoStr name, const char *cstr) {
#if FAULT == 1 /* GO_STR|expected */
    name = GO_STR(cstr);
#elif FAULT == 2 /* GoStr|aggregate value|struct|cannot cast */
    name = GO_CONCAT(arena, name, "!");
#endif
    return GO_CONCAT(arena, go_str(cstr), name, GO_STR("!"));
}
