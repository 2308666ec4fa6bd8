/* A shortcut for the puzzle's own format. A square of letters of one case with a blank line below
 * it is a grid by every rule, so it is built straight from the stream's bytes. */
#include "read/grid/grid.h"

enum {
    LEAST_SIDE = 8, /* no margin is as long */
    MOST_SIDE = 400 /* whose text is still kept whole for messages */
};

/* The side of the square of bytes at the front of the stream, or 0. `stride` includes a row's line
 * end. It waits only for bytes that a block would need too. */
static size_t measure_square(stream *in, size_t *stride)
{
    const char *text = stream_peek(in, 1).start;
    size_t side = strcspn(text, "\r\n");
    size_t end = text[side] == '\r' && text[side + 1] == '\n' ? 2 : text[side] == '\n';
    if (side < LEAST_SIDE || side > MOST_SIDE || end == 0 || !(is_letter(*text) || *text == '_')
        || has_any((substring){text, text + side}, " ,;\t"))
        return 0;
    *stride = side + end;
    substring bytes = stream_peek(in, 0);
    for (size_t row = 1, at = *stride; row <= side; row++, at += *stride) {
        size_t length = row < side ? *stride : end;
        while (length_of(bytes) < at + length && !in->has_ended
               && !has_byte((substring){bytes.start + at, bytes.end}, '\n'))
            bytes = stream_peek(in, length_of(bytes) + 1);
        const char *next = bytes.start + at;
        if (row == side && next == bytes.end)
            break;
        if (length_of(bytes) < at + length || memchr(next, '\n', length) != next + length - 1
            || (end == 2 && next[length - 2] != '\r'))
            return 0;
    }
    return side;
}

mondrian_tiling *read_letter_square(read_state *reader)
{
    line_queue *lines = &reader->lines;
    size_t stride;
    if (lines->waiting > 0 || lines->was_cut || reader->settings.form
        || reader->settings.empty_label)
        return NULL;
    size_t side = measure_square(&lines->bytes, &stride);
    if (side == 0)
        return NULL;
    const char *text = stream_peek(&lines->bytes, 0).start;
    long first = lines->finished_lines + 1;
    mondrian_tiling *tiling = tiling_from_letters(text, (int)side, (ptrdiff_t)stride, first);
    if (!tiling)
        return NULL;
    if (!source_keep_lines(&reader->origin.source, first, side, text, side, stride))
        fail_memory(&reader->error);
    if (reader->origin.at.line == 0)
        reader->origin.at = (span){first, 1, (int)side};
    lines->bytes.position += side * stride;
    lines->finished_lines += (long)side;
    lines->had_margin = false;
    check_cut(reader, tiling, (row_shape){(int)side, .separator = PACKED}, first + (long)side);
    return tiling;
}
