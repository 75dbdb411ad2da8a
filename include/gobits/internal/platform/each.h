/* GO_EACH_(F, T, a, b, ...) expands to F(T, 0, a) F(T, 1, b) ..., for up to 16 items. */
#ifndef GOBITS_INTERNAL_PLATFORM_EACH_H
#define GOBITS_INTERNAL_PLATFORM_EACH_H

#define GO_EACH_(F, T, ...)                                                                        \
    GO_EACH_PICK_(__VA_ARGS__, GO_EACH16_, GO_EACH15_, GO_EACH14_, GO_EACH13_, GO_EACH12_,         \
                  GO_EACH11_, GO_EACH10_, GO_EACH9_, GO_EACH8_, GO_EACH7_, GO_EACH6_, GO_EACH5_,   \
                  GO_EACH4_, GO_EACH3_, GO_EACH2_, GO_EACH1_, unused)                              \
    (F, T, 0, __VA_ARGS__)
#define GO_EACH_PICK_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, picked, ...) picked

#define GO_EACH1_(F, T, i, x) F(T, i, x)
#define GO_EACH2_(F, T, i, x, ...) F(T, i, x) GO_EACH1_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH3_(F, T, i, x, ...) F(T, i, x) GO_EACH2_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH4_(F, T, i, x, ...) F(T, i, x) GO_EACH3_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH5_(F, T, i, x, ...) F(T, i, x) GO_EACH4_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH6_(F, T, i, x, ...) F(T, i, x) GO_EACH5_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH7_(F, T, i, x, ...) F(T, i, x) GO_EACH6_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH8_(F, T, i, x, ...) F(T, i, x) GO_EACH7_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH9_(F, T, i, x, ...) F(T, i, x) GO_EACH8_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH10_(F, T, i, x, ...) F(T, i, x) GO_EACH9_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH11_(F, T, i, x, ...) F(T, i, x) GO_EACH10_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH12_(F, T, i, x, ...) F(T, i, x) GO_EACH11_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH13_(F, T, i, x, ...) F(T, i, x) GO_EACH12_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH14_(F, T, i, x, ...) F(T, i, x) GO_EACH13_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH15_(F, T, i, x, ...) F(T, i, x) GO_EACH14_(F, T, i + 1, __VA_ARGS__)
#define GO_EACH16_(F, T, i, x, ...) F(T, i, x) GO_EACH15_(F, T, i + 1, __VA_ARGS__)

#endif
