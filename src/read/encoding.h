/* From the bytes that editors and shells save to plain UTF-8. */
#ifndef READ_ENCODING_H
#define READ_ENCODING_H

#include "read/slice.h"

typedef struct encoding {
    size_t unit; /* bytes: 1 for UTF-8, 2 for UTF-16 and 4 for UTF-32 */
    bool big_endian;
} encoding;

/* Judges by the byte-order mark, or without one by the zeros among the first four bytes. */
encoding detect_encoding(slice head);

/* Appends the whole characters of UTF-16 or UTF-32 text, and returns the bytes that they took. */
size_t decode_wide(encoding from, slice bytes, buffer *out);

/* Appends text without what nobody sees: terminal colors, byte-order marks, special spaces. Bytes
 * that are no UTF-8 count as Windows-1252. Any other control character becomes a space, and makes
 * the result false. */
bool append_visible(buffer *out, slice text);

#endif
