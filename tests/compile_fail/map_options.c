/* An option or an addition that does not suit the map, with an error that says what would. */
#include <gobits/set.h>
#include <stdlib.h>

#define SAME(a, b) ((a) == (b))

#if defined(__clang__) || __GNUC__ >= 12
#define REFUSES_CALLS 1
#elif FAULT >= 3 && FAULT <= 5
#error "here the call compiles, and panics: give GO_OWNED a copy function"
#endif

void drop_number(int **number);
void drop_text(char **text);
char *copy_text(const char *text);

GO_MAP(Names, int, GO_OWNED(char *, drop_text));
GO_SET(Seen, int);

#if FAULT == 1 /* takes the address of one value or element|negative */
GO_MAP(Others, int, GO_OWNED(char *, free));
#elif FAULT == 2 /* copy_text must be a function bool|negative */
GO_MAP(Others, int, GO_OWNED(char *, drop_text, copy_text));
#elif FAULT == 3 /* give GO_OWNED a copy function */
#if REFUSES_CALLS
void merge(Names to, Names from) {
    Names_copy(to, from);
}
#endif
#elif FAULT == 4 /* give GO_OWNED a copy function */
#if REFUSES_CALLS
Names twin(Names names) {
    return Names_clone(NULL, names);
}
#endif
#elif FAULT == 5 /* give GO_OWNED a copy function */
#if REFUSES_CALLS
GO_SET(Texts, GO_OWNED(int *, drop_number));
Texts twin(Texts texts) {
    return Texts_clone(NULL, texts);
}
#endif
#elif FAULT == 7  /* Seen is a set, and has Seen_equal already|negative */
GO_MAP_EQUAL(Seen, SAME);
#elif FAULT == 8  /* copies GoStr keys itself|negative */
void drop_string(GoStr *s);
GO_SET(Strings, GO_OWNED(GoStr, drop_string));
#elif FAULT == 9  /* with GO_EXTERN.Names. needs|negative */
GO_MAP_DEFINE(Names);
#elif FAULT == 10 /* GO_MAP_TYPE had GO_OWNED, so this needs it too|negative */
GO_MAP_TYPE(Others, int, GO_OWNED(char *, drop_text));
GO_MAP_FUNCS(Others, int, char *);
#endif
