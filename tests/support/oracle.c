#include "support/oracle.h"

#include <stdlib.h>

void oracle_open(Oracle *oracle, const char *name) {
    snprintf(oracle->line, sizeof oracle->line, "%s/%s", ORACLE_DIR, name);
    oracle->file = fopen(oracle->line, "r");
    oracle->rows = 0;
    assert_non_null(oracle->file);
    assert_non_null(fgets(oracle->line, sizeof oracle->line, oracle->file));
}

bool oracle_next(Oracle *oracle) {
    if (!fgets(oracle->line, sizeof oracle->line, oracle->file)) {
        fclose(oracle->file);
        assert_true(oracle->rows > 0);
        return false;
    }
    assert_true(strlen(oracle->line) < sizeof oracle->line - 1);
    for (ptrdiff_t i = 0; i < COUNT_OF(oracle->field); i++)
        oracle->field[i] = strtok(i ? NULL : oracle->line, "\t\r\n");
    oracle->rows++;
    return true;
}

int64_t oracle_int(const Oracle *oracle, int column) {
    char *end;
    int64_t value = strtoll(oracle->field[column], &end, 10);
    assert_int_equal(*end, '\0');
    return value;
}
