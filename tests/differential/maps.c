/* The key types of trace/maps.go. */
#include <math.h>

#include "differential/replay.h"

enum { BATCH = 24 }; /* as in maps.go */

GO_MAP(ByInt, int64_t, int64_t);
#define Name ByInt
#define KEY(number) ((number) << 20)
#define DIGEST(key) (key)
#include "differential/maps_of_type.h"

static double float_key(int64_t n) {
    const double special[] = {0, -0.0, NAN, INFINITY, -INFINITY};
    return n < COUNT_OF(special) ? special[n] : (double)n / 4;
}

GO_MAP(ByFloat, double, int64_t);
#define Name ByFloat
#define KEY float_key
#define DIGEST float_bits
#include "differential/maps_of_type.h"

/* In a buffer that is overwritten after a batch of calls. */
static GoStr string_key(int64_t n) {
    static char buffers[BATCH][80];
    static unsigned turn;
    char *buffer = buffers[turn++ % BATCH], *end = buffer + sizeof *buffers, *digits = end;
    memset(buffer, 0, sizeof *buffers);
    for (int64_t left = n; left; left /= 10)
        *--digits = (char)('0' + left % 10);
    ptrdiff_t zeros = (ptrdiff_t)(n % 7 * (n % 11));
    return go_str_view(digits - zeros, end - digits + zeros);
}

GO_MAP(ByString, GoStr, int64_t);
#define Name ByString
#define KEY string_key
#define DIGEST digest_of
#include "differential/maps_of_type.h"

typedef struct Compound {
    int8_t small;
    GoStr name;
    float ratio;
} Compound;

GO_MAP_STRUCT(ByStruct, Compound, int64_t, small, name, ratio);
#define Name ByStruct
#define KEY(n) ((Compound){(int8_t)((n) % 2), string_key((n) / 64), (float)float_key((n) / 2 % 32)})
#define DIGEST(key) mix(mix((key).small, digest_of((key).name)), float_bits((key).ratio))
#include "differential/maps_of_type.h"

const Group *const map_groups[] = {&ByInt_group, &ByFloat_group, &ByString_group, &ByStruct_group};
