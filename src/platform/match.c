/* The table behind go_four_times_nonzero_. */
#include <gobits/internal/platform/match.h>

#ifdef GO_SSE2_
/* clang-format off */
#define RAISED_HEX4_(h, l) 0x##h##l##h##l##h##l##h##l
#define RAISED_HEX_1_TO_F_(h)                                                                          \
    RAISED_HEX4_(h, 1), RAISED_HEX4_(h, 2), RAISED_HEX4_(h, 3), RAISED_HEX4_(h, 4), RAISED_HEX4_(h, 5),                \
    RAISED_HEX4_(h, 6), RAISED_HEX4_(h, 7), RAISED_HEX4_(h, 8), RAISED_HEX4_(h, 9), RAISED_HEX4_(h, a),                \
    RAISED_HEX4_(h, b), RAISED_HEX4_(h, c), RAISED_HEX4_(h, d), RAISED_HEX4_(h, e), RAISED_HEX4_(h, f)
#define RAISED_HEX_ROW_(h) RAISED_HEX4_(h, 0), RAISED_HEX_1_TO_F_(h)
const GoFourTimes_ go_raised_bytes_[256] = {
    RAISED_HEX4_(0, 1), RAISED_HEX_1_TO_F_(0), RAISED_HEX_ROW_(1), RAISED_HEX_ROW_(2), RAISED_HEX_ROW_(3),
    RAISED_HEX_ROW_(4), RAISED_HEX_ROW_(5), RAISED_HEX_ROW_(6), RAISED_HEX_ROW_(7),
    RAISED_HEX_ROW_(8), RAISED_HEX_ROW_(9), RAISED_HEX_ROW_(a), RAISED_HEX_ROW_(b),
    RAISED_HEX_ROW_(c), RAISED_HEX_ROW_(d), RAISED_HEX_ROW_(e), RAISED_HEX_ROW_(f)};
/* clang-format on */
#endif
