/* The edits of a slice of runes. Its sorts are apart, and linked only if used. */
#include <gobits.h>

GO_SLICE_OTHER_FUNCS_(GoRuneSlice, int32_t, extern)
