/* Runs a sample and prints its checksum. */
#include <stdio.h>

#include "sample.h"

int main(void) {
    static const char *const words[] = {"port-limit", "go", "map", "slice", "map", "first", NULL};
    return printf("%ld\n", sample(words)) < 0;
}
