/* Bytes to UTF-8, through iconv. A byte-order mark names the encoding, or else the caller does. */
#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include "base/error.h"

#include <stdio.h>

/* Set the encoding, and zero the rest. */
typedef struct decoder {
    const char *encoding; /* NULL for UTF-8 */
    void *converter;      /* NULL while none is needed */
    buffer pending;       /* the start of a mark or of a character */
    bool has_begun;
} decoder;

/* Fails unless iconv knows an encoding of this name. */
bool check_encoding(const char *name, mondrian_error *error);

/* Appends the text of the next bytes, without its mark. No bytes mean the end. Bytes that are no
 * characters come out as malformed UTF-8, so that the caller can say where they are. */
bool decode(decoder *state, const char *bytes, size_t length, buffer *out, mondrian_error *error);

void decoder_release(decoder *state);

/* The same for a whole text that is UTF-8 or has a mark. */
bool decode_text(const char *bytes, size_t length, buffer *out, mondrian_error *error);

/* The bytes of a file, to be freed; NULL on failure. Closes the file. `most` is a whole number of
 * KiB below one MiB, and of MiB from there on. */
char *read_small_file(FILE *file, const char *verb, const char *path, size_t most, size_t *length,
                      mondrian_error *error);

#endif
