/* An owning vec never copies shallowly, and never takes the wrong function for its drop. */
#include <gobits/vec.h>
#include <stdlib.h>

static void drop_text(char **text) {
    free(*text);
}

GO_SLICE(Texts, char *);
GO_VEC(Names, GO_OWNED(Texts, drop_text));

#if FAULT == 1 /* give GO_OWNED a copy function */
#if defined(__clang__) || __GNUC__ >= 12
Names twin(Names names) {
    return Names_clone(NULL, names);
}
#else
#error "here the call compiles, and panics: give GO_OWNED a copy function"
#endif
#elif FAULT == 2 /* takes the address of one value or element|negative */
GO_VEC(Others, GO_OWNED(Texts, free));
#elif FAULT == 3 /* needs the GO_OWNED that GO_VEC_TYPE was given|negative */
GO_VEC_TYPE(Others, GO_OWNED(Texts, drop_text));
GO_VEC_FUNCS(Others, Texts);
#elif FAULT == 4 /* give GO_OWNED a copy function */
#if defined(__clang__) || __GNUC__ >= 12
void add(Names *names, Texts more) {
    Names_extend(names, more);
}
#else
#error "here the call compiles, and panics: give GO_OWNED a copy function"
#endif
#endif
