/* The functions of a slice of strings that compare by a closure. */
#include <gobits.h>

GO_SLICE_COMPARING_FUNCS_(GoStrSlice, GoStr, extern)
