#include "write/deflate.h"

#include "base/memory.h"

#include <glib.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    LINE_BYTES = 57
};

struct deflater {
    z_stream stream;
};

void append_deflated(buffer *out, deflater **state, const buffer *bytes, bool is_last)
{
    /* A text that comes in several parts is large, so speed counts more than size. */
    if (!*state && !out->failed)
        out->failed = !(*state = allocate(1, sizeof **state))
                      || deflateInit(&(*state)->stream, is_last ? 6 : 2) != Z_OK;
    if (!*state)
        return;
    z_stream *z = &(*state)->stream;
    z->next_in = (const Bytef *)bytes->data;
    z->avail_in = (uInt)bytes->length;
    for (bool full = true; full && !out->failed; full = z->avail_out == 0) {
        Bytef block[4096];
        z->next_out = block;
        z->avail_out = sizeof block;
        deflate(z, is_last ? Z_FINISH : Z_NO_FLUSH);
        buffer_append(out, block, sizeof block - z->avail_out);
    }
    if (is_last) {
        deflateEnd(z);
        free(*state);
    }
}

void append_base64_lines(buffer *out, const buffer *bytes)
{
    for (size_t at = 0; at < bytes->length; at += LINE_BYTES) {
        char digits[2 * LINE_BYTES];
        gint state = 0;
        gint bits = 0;
        gsize length =
            g_base64_encode_step((const guchar *)bytes->data + at,
                                 MIN(bytes->length - at, LINE_BYTES), FALSE, digits, &state, &bits);
        length += g_base64_encode_close(FALSE, digits + length, &state, &bits);
        digits[length++] = '\n';
        buffer_append(out, digits, length);
    }
}
