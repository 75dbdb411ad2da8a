/* Counts the words of standard input. size.sh measures how much of the library that takes. */
#include <gobits.h>

#include <stdio.h>

GO_MAP(Counts, GoStr, int);

int main(void) {
    Counts counts = Counts_make(NULL, 0);
    for (char word[256]; scanf("%255s", word) == 1;)
        ++*Counts_slot(counts, go_str(word));
    for (Counts_iter it = Counts_range(counts); Counts_next(&it);)
        printf("%.*s %d\n", (int)it.key.len, it.key.ptr, it.val);
    Counts_free(&counts);
}
