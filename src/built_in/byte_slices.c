/* The edits of a slice of byte slices. Its sorts are apart, and linked only if used. */
#include <gobits.h>

GO_SLICE_OTHER_FUNCS_(GoByteSlices, GoByteSlice, extern)
