/* Undoing compression and base64, through zlib and GLib. */
#ifndef READ_TEXT_INFLATE_H
#define READ_TEXT_INFLATE_H

#include "read/text/substring.h"

typedef struct inflater inflater;

typedef enum inflation {
    INFLATING,
    INFLATED, /* a stream has ended; any further input starts another */
    INFLATION_DAMAGED,
    INFLATION_NO_MEMORY
} inflation;

/* For gzip streams and zlib streams. NULL when memory runs out. */
inflater *inflater_new(void);

/* Takes bytes off the input, and stores up to `*length` at `out`; then sets it to their number. */
inflation inflater_run(inflater *state, substring *input, char *out, size_t *length);

/* NULL is ignored. */
void inflater_free(inflater *state);

/* Appends the bytes that base64 stands for. White space is skipped, and padding is optional. */
void append_base64_decoded(buffer *out, substring text);

#endif
