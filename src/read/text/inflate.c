/* Undoing compression and base64, through zlib and GLib. */
#include "read/text/lines.h"

#include <glib.h>
#define ZLIB_CONST
#include <zlib.h>

struct inflater {
    z_stream stream;
};

inflater *inflater_new(void)
{
    const int any_header = 32;
    inflater *state = allocate(1, sizeof *state);
    if (state && inflateInit2(&state->stream, any_header + MAX_WBITS) == Z_OK)
        return state;
    free(state);
    return NULL;
}

inflation inflater_run(inflater *state, substring *input, char *out, size_t *length)
{
    z_stream *z = &state->stream;
    z->next_in = (const Bytef *)input->start;
    z->avail_in = (uInt)length_of(*input);
    z->next_out = (Bytef *)out;
    z->avail_out = (uInt)*length;
    int status = inflate(z, Z_SYNC_FLUSH);
    input->start = (const char *)z->next_in;
    *length -= z->avail_out;
    if (status == Z_STREAM_END)
        inflateReset(z);
    return status == Z_STREAM_END                    ? INFLATED
           : status == Z_OK || status == Z_BUF_ERROR ? INFLATING
           : status == Z_MEM_ERROR                   ? INFLATION_NO_MEMORY
                                                     : INFLATION_DAMAGED;
}

void inflater_free(inflater *state)
{
    if (state)
        inflateEnd(&state->stream);
    free(state);
}

void append_base64_decoded(buffer *out, substring text)
{
    gsize length = 0;
    append_substring(out, text);
    buffer_append_text(out, "==");
    if (!out->failed)
        g_base64_decode_inplace(out->data, &length);
    buffer_truncate(out, length);
}
