/* Reads the tables in tests/oracle, a row at a time. */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include <stdio.h>

#include "support/testing.h"

GO_BEGIN_C_

typedef struct Oracle {
    FILE *file;
    int rows; /* read so far, the header not counted */
    const char *field[8];
    char line[4096];
} Oracle;

void oracle_open(Oracle *oracle, const char *name);

/* Reads a row into `field`. At the end it closes the file, and fails if there were no rows. */
bool oracle_next(Oracle *oracle);

int64_t oracle_int(const Oracle *oracle, int column);

GO_END_C_

#endif
