#include <gobits.h>
#include <gobits/gc.h>
#include <gobits/unicode.h>

#include <gc/gc.h>

int main(void) {
    GoStr loud = go_str_to_upper(go_gc_arena(), GO_STR("caf\xC3\xA9"));
    GC_gcollect();
    printf(GO_STR_FMT " " GOBITS_VERSION "\n", GO_STR_ARG(loud));
}
