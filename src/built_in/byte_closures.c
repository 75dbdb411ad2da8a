/* The functions of a slice of bytes that compare by a closure. */
#include <gobits.h>

GO_SLICE_COMPARING_FUNCS_(GoByteSlice, uint8_t, extern)
