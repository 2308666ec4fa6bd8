/* Compression and base64, through zlib and GLib. */
#ifndef WRITE_DEFLATE_H
#define WRITE_DEFLATE_H

#include "base/buffer.h"

typedef struct deflater deflater;

/* Adds bytes to a zlib stream, and appends what comes out. Start with `*state` NULL. The last call
 * frees it, and must be made even after a failure, which sticks to `out`. */
void append_deflated(buffer *out, deflater **state, const buffer *bytes, bool is_last);

/* Appends lines of 76 characters. */
void append_base64_lines(buffer *out, const buffer *bytes);

#endif
