/* From the bytes that editors and shells save to UTF-8: ICU detects, and iconv converts. */
#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include "base/buffer.h"
#include "base/error.h"

#include <iconv.h>

/* Zeroed, it is ready for the first bytes of a text. */
typedef struct decoder {
    size_t unit;       /* the bytes of a code unit, or 0 while the encoding is unknown */
    iconv_t converter; /* or NULL while none is needed */
    buffer pending;    /* the start of a character */
    bool has_begun;
} decoder;

/* Appends the whole characters among the bytes so far, without a byte-order mark. No bytes mean
 * the end. Bytes that are no UTF-8 count as Windows-1252, and what is no character becomes NUL. */
bool decode(decoder *state, const char *bytes, size_t length, buffer *out, mondrian_error *error);

void decoder_release(decoder *state);

/* The same for a whole text. */
bool decode_text(const char *bytes, size_t length, buffer *out, mondrian_error *error);

#endif
