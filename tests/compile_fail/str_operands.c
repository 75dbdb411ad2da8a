#include <gobits/strings.h>

GoStr greet(GoArena *arena, GoStr name, const char *cstr) {
#if FAULT == 1 /* GO_STR|expected */
    name = GO_STR(cstr);
#elif FAULT == 2 /* GoStr|aggregate value|struct|cannot cast */
    name = GO_CONCAT(arena, name, "!");
#elif FAULT == 3 /* GO_STR|expected */
    (void)GO_STR_IS(name, cstr);
#endif
    return GO_CONCAT(arena, go_str(cstr), name, GO_STR("!"));
}
