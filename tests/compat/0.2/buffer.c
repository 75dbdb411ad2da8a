/* The buffer. */
#include <gobits/buffer.h>

#include "../0.1/expect.h"

FIELD_AT(0, GoBuffer, ptr, char *);
FIELD_AT(WORD, GoBuffer, len, ptrdiff_t);
FIELD(GoBuffer, cap, ptrdiff_t);

FUNCTION(GoBuffer, go_buffer_from, const GoAlloc *, GoStr);
FUNCTION(bool, go_buffer_try_from, const GoAlloc *, GoStr, GoBuffer *);
FUNCTION(GoBuffer, go_buffer_clone, const GoAlloc *, GoBuffer);
FUNCTION(bool, go_buffer_try_clone, const GoAlloc *, GoBuffer, GoBuffer *);
FUNCTION(void, go_buffer_free, GoBuffer *);
FUNCTION(GoStr, go_buffer_str, GoBuffer);
FUNCTION(const char *, go_buffer_cstr, GoBuffer);
FUNCTION(GoByteSlice, go_buffer_bytes, GoBuffer);
FUNCTION(void, go_buffer_truncate, GoBuffer *, ptrdiff_t);
FUNCTION(void, go_buffer_reset, GoBuffer *);
FUNCTION(void, go_buffer_grow, GoBuffer *, ptrdiff_t);
FUNCTION(bool, go_buffer_try_grow, GoBuffer *, ptrdiff_t);
FUNCTION(void, go_buffer_write, GoBuffer *, GoStr);
FUNCTION(bool, go_buffer_try_write, GoBuffer *, GoStr);
FUNCTION(void, go_buffer_write_byte, GoBuffer *, int);
FUNCTION(bool, go_buffer_try_write_byte, GoBuffer *, int);
FUNCTION(void, go_buffer_write_rune, GoBuffer *, int32_t);
FUNCTION(bool, go_buffer_try_write_rune, GoBuffer *, int32_t);
FUNCTION(void, go_buffer_printf, GoBuffer *, const char *, ...);
FUNCTION(bool, go_buffer_try_printf, GoBuffer *, const char *, ...);
FUNCTION(void, go_buffer_vprintf, GoBuffer *, const char *, va_list);
FUNCTION(bool, go_buffer_try_vprintf, GoBuffer *, const char *, va_list);
FUNCTION(GoStr, go_buffer_next, GoBuffer *, ptrdiff_t);
FUNCTION(int, go_buffer_read_byte, GoBuffer *);
FUNCTION(int32_t, go_buffer_read_rune, GoBuffer *, int *);
FUNCTION(bool, go_buffer_read_until, GoBuffer *, int, GoStr *);

int main(void) {
    GoBuffer buffer = {0};
    go_buffer_printf(&buffer, "%d gophers", 12);
    EXPECT(go_str_equal(go_buffer_next(&buffer, 3), GO_STR("12 ")));
    EXPECT(strcmp(go_buffer_cstr(buffer), "gophers") == 0);
    go_buffer_free(&buffer);
    return 0;
}
