/* The functions of a slice of runes that compare by a closure. */
#include <gobits.h>

GO_SLICE_COMPARING_FUNCS_(GoRuneSlice, int32_t, extern)
