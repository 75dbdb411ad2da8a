/* Keys, values and elements as short texts. */
#ifndef GOBITS_SRC_INSPECT_FORMAT_H
#define GOBITS_SRC_INSPECT_FORMAT_H

#include <gobits/inspect.h>

/* Always terminated. What does not fit is dropped, and the text then ends in "...". */
typedef struct GoItemText_ {
    char text[512];
    size_t len;
} GoItemText_;

/* One item of a GO_KIND_, or a key by its fields. */
GoItemText_ go_item_text_(const void *item, size_t size, unsigned kind);
GoItemText_ go_key_text_(const void *key, const GoField_ *fields, size_t count);
/* What a user's formatter makes of an item. */
GoItemText_ go_formatted_text_(GoFormatter format, const void *item, void *ctx);
/* A byte of a string: itself if it is visible, else two hexadecimal digits. */
GoItemText_ go_byte_text_(uint8_t byte, bool visible_as_itself);

static inline const char *go_plural_(ptrdiff_t n) {
    return n == 1 ? "" : "s";
}

#endif
