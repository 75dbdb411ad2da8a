/* The functions of a slice of byte slices that compare by a closure. */
#include <gobits.h>

GO_SLICE_COMPARING_FUNCS_(GoByteSlices, GoByteSlice, extern)
