/* One operation of the trace, and how a replay of it gives its results. trace/ is the Go side. */
#ifndef TESTS_DIFFERENTIAL_REPLAY_H
#define TESTS_DIFFERENTIAL_REPLAY_H

#include "support/testing.h"

enum { VARIABLES = 4, MOST_NUMBERS = 32 };

typedef struct Numbers {
    int64_t at[MOST_NUMBERS];
    int count;
} Numbers;

typedef struct Step {
    GoStr name;
    Numbers operands;
    GoStr texts[3];
} Step;

/* In a replay function, whose parameter is `step`. */
#define IS(literal) go_str_equal(step->name, GO_STR(literal))
#define YIELD(...) yield_all((const int64_t[]){__VA_ARGS__}, GO_COUNT_(int64_t, __VA_ARGS__))

/* Holds everything that an episode makes. */
extern GoArena *episode;

void yield_all(const int64_t *numbers, ptrdiff_t count);
void unknown_operation(const Step *step);

static inline int64_t mix(int64_t digest, int64_t n) {
    uint64_t bits = (uint64_t)digest;
    return (int64_t)((bits + (uint64_t)n + 1) * UINT64_C(0x5851f42d4c957f2d) ^ bits >> 32);
}

int64_t digest_of(GoStr s);
int64_t float_bits(double value);

/* The operations on one kind of variable. `observe` follows each, whether or not it panicked. */
typedef struct Group {
    void (*reset)(void);
    void (*run)(const Step *step);
    void (*observe)(const Step *step);
} Group;

/* An operation on slices or maps names its type in its first operand. */
extern const Group *const slice_groups[4], *const map_groups[4];
extern const Group string_group, number_group, printing_group;

/* For the files that are included once for each type: OF(make) is that type's Name_make. */
#define OF(verb) PASTE(Name, _##verb)
#define PASTE(a, b) PASTE_NOW(a, b)
#define PASTE_NOW(a, b) a##b

#endif
