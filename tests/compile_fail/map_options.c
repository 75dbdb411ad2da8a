/* An option or an addition that does not suit the map, with an error that says what would. */
#include <gobits/set.h>
#include <stdlib.h>

#define SAME(a, b) ((a) == (b))

void drop_text(char **text);
char *copy_text(const char *text);

GO_MAP(Names, int, GO_OWNED(char *, drop_text));
GO_SET(Seen, int);

#if FAULT == 1 /* takes the address of one value or element|negative */
GO_MAP(Others, int, GO_OWNED(char *, free));
#elif FAULT == 2 /* copy_text must be a function bool|negative */
GO_MAP(Others, int, GO_OWNED(char *, drop_text, copy_text));
#elif FAULT == 3 /* give GO_OWNED a copy function|negative */
GO_MAP_COPY(Names);
#elif FAULT == 4 /* give GO_OWNED a copy function */
#if defined(__clang__) || __GNUC__ >= 12
Names twin(Names names) {
    return Names_clone(NULL, names);
}
#else
#error "here the call compiles, and panics: give GO_OWNED a copy function"
#endif
#elif FAULT == 5  /* Seen is a set: use GO_SET_BATCH|negative */
GO_MAP_BATCH(Seen);
#elif FAULT == 6  /* Names is a map: use GO_MAP_BATCH|negative */
GO_SET_BATCH(Names);
#elif FAULT == 7  /* Seen is a set: use GO_SET_EQUAL|negative */
GO_MAP_EQUAL(Seen, SAME);
#elif FAULT == 8  /* Names is a map: use GO_MAP_EQUAL|negative */
GO_SET_EQUAL(Names);
#elif FAULT == 9  /* with GO_EXTERN.Names. needs|negative */
GO_MAP_DEFINE(Names);
#elif FAULT == 10 /* GO_MAP_TYPE had GO_OWNED, so this needs it too|negative */
GO_MAP_TYPE(Others, int, GO_OWNED(char *, drop_text));
GO_MAP_FUNCS(Others, int, char *);
#endif
