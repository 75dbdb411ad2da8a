/* The edits of a slice of bytes. Its sorts are apart, and linked only if used. */
#include <gobits.h>

GO_SLICE_OTHER_FUNCS_(GoByteSlice, uint8_t, extern)
