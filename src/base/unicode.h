/* What needs Unicode's tables or its encoding rules. GLib provides these, and nothing else in the
 * library's core knows GLib's Unicode functions. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/buffer.h"

/* Each is one bit, so that the kinds in a text make a set. */
typedef enum character_kind {
    NO_LETTER_OR_DIGIT = 0,
    CAPITAL_LETTER = 1,
    SMALL_LETTER = 2,
    CASELESS_LETTER = 4,
    DIGIT = 8
} character_kind;

/* Decodes the first character, and returns its length in bytes; 0 if it is malformed or cut off. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

void utf8_append(buffer *out, uint32_t character);

/* Appends text with U+FFFD in place of malformed bytes. */
void utf8_append_repaired(buffer *out, const char *text, size_t length);

/* The columns that a character takes in a terminal: 0, 1 or 2. */
int unicode_width(uint32_t character);

character_kind unicode_kind(uint32_t character);

#endif
