/* Telling apart two declarations with GO_EXTERN that have one name. */
#include <gobits/internal/signature.h>
#include <gobits/panic.h>

/* One header reads `_Bool` in C and `bool` in C++, and compilers differ in the spaces they keep. */
static char signature_next_char(const char **text) {
    *text += strspn(*text, " _");
    char next = *(*text)++;
    return (char)(next == 'B' ? 'b' : next);
}

static bool signature_same_text(const char *a, const char *b) {
    if (a == b || !strcmp(a, b))
        return true;
    for (char next; (next = signature_next_char(&a)) == signature_next_char(&b);)
        if (!next)
            return true;
    return false;
}

void go_check_signature_(const char *name, const GoSignature_ *declared,
                         const GoSignature_ *defined) {
    if (memcmp(declared->sizes, defined->sizes, sizeof declared->sizes) != 0 ||
        !signature_same_text(declared->text, defined->text))
        go_panic_(GO_PANIC_MISUSE,
                  "the program has two different types named GO_EXTERN(%s): rename one of them",
                  name);
}
