/* The edits of a slice of strings. Its sorts are apart, and linked only if used. */
#include <gobits.h>

GO_SLICE_OTHER_FUNCS_(GoStrSlice, GoStr, extern)
