/* The name of every public header. */
#include <gobits.h>
#include <gobits/alloc.h>
#include <gobits/arena.h>
#include <gobits/array.h>
#include <gobits/builder.h>
#include <gobits/gc.h>
#include <gobits/growth.h>
#include <gobits/hash.h>
#include <gobits/inspect.h>
#include <gobits/map.h>
#include <gobits/panic.h>
#include <gobits/set.h>
#include <gobits/slice.h>
#include <gobits/slice_ops.h>
#include <gobits/sort.h>
#include <gobits/str.h>
#include <gobits/str_convert.h>
#include <gobits/str_iter.h>
#include <gobits/str_join.h>
#include <gobits/str_search.h>
#include <gobits/str_split.h>
#include <gobits/strconv.h>
#include <gobits/unicode.h>
#include <gobits/utf8.h>
#include <gobits/vec.h>
#include <gobits/version.h>

#include "expect.h"

int main(void) {
    EXPECT(go_str("abc").len == 3);
}
