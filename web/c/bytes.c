/* Compression, base64, pictures' boards and color names, which the script provides. */
#include "host.h"
#include "paint/color_name.h"
#include "read/forms/forms.h"
#include "read/text/lines.h"
#include "write/deflate.h"

#include <stdlib.h>

/* The script keeps a stream's state under the address of one of these. */
struct inflater {
    char unused;
};

struct deflater {
    char unused;
};

enum {
    MOST_PICTURE_BYTES = 208 << 20
};

/* This gives zlib's status, and moves `*input` and `*length` as inflater_run does. */
int IMPORT(inflate_part)(inflater *state, const char **input, size_t input_length, char *out,
                         size_t *length);
void IMPORT(end_inflating)(inflater *state);
void IMPORT(deflate_part)(buffer *out, deflater *state, const char *bytes, size_t length,
                          bool is_last);
void IMPORT(encode_base64)(buffer *out, const char *bytes, size_t length);
void IMPORT(decode_base64)(buffer *out, const char *digits, size_t length);

/* These give 1 for a board, 0 for none, and -1 for a damaged picture. */
int IMPORT(search_png)(buffer *out, const char *bytes, size_t length);
int IMPORT(search_svg)(buffer *out, const char *bytes, size_t length);

/* 0xRRGGBBAA, or -1. */
double IMPORT(css_color)(const char *text);

/* Lengthens a buffer for the script to fill. NULL when memory runs out. */
char *EXPORT(extend_buffer)(buffer *out, size_t length)
{
    buffer_repeat(out, '\0', length);
    return out->failed ? NULL : out->data + out->length - length;
}

inflater *inflater_new(void)
{
    return malloc(sizeof(inflater));
}

inflation inflater_run(inflater *state, substring *input, char *out, size_t *length)
{
    enum {
        Z_OK = 0,
        Z_STREAM_END = 1,
        Z_BUF_ERROR = -5
    };
    int status = js_inflate_part(state, &input->start, length_of(*input), out, length);
    return status == Z_STREAM_END                    ? INFLATED
           : status == Z_OK || status == Z_BUF_ERROR ? INFLATING
                                                     : INFLATION_DAMAGED;
}

void inflater_free(inflater *state)
{
    js_end_inflating(state);
    free(state);
}

void append_base64_decoded(buffer *out, substring text)
{
    js_decode_base64(out, text.start, length_of(text));
}

void append_deflated(buffer *out, deflater **state, const buffer *bytes, bool is_last)
{
    if (!*state)
        *state = malloc(sizeof(deflater));
    if (*state)
        js_deflate_part(out, *state, bytes->data, bytes->length, is_last);
    else
        out->failed = true;
    if (is_last)
        free(*state);
}

void append_base64_lines(buffer *out, const buffer *bytes)
{
    js_encode_base64(out, bytes->data, bytes->length);
}

static embedding find_board(stream *in, buffer *text, int (*search)(buffer *, const char *, size_t))
{
    substring bytes = stream_peek(in, MOST_PICTURE_BYTES);
    int found = search(text, bytes.start, length_of(bytes));
    return found > 0                                ? EMBEDDING_FOUND
           : found == 0                             ? EMBEDDING_NONE
           : length_of(bytes) >= MOST_PICTURE_BYTES ? EMBEDDING_TOO_LARGE
                                                    : EMBEDDING_DAMAGED;
}

embedding find_png_board(stream *in, buffer *text)
{
    return find_board(in, text, js_search_png);
}

embedding find_svg_board(stream *in, buffer *text)
{
    return find_board(in, text, js_search_svg);
}

bool parse_color_name(const char *text, uint32_t *rgba)
{
    double color = js_css_color(text);
    if (color >= 0)
        *rgba = (uint32_t)color;
    return color >= 0;
}
