/* Input as bytes, unpacked if they are gzip, and as lines, with as much lookahead as a form needs.
 */
#ifndef READ_TEXT_LINES_H
#define READ_TEXT_LINES_H

#include "base/decode.h"
#include "base/source.h"
#include "read/text/substring.h"

#include <mondrian/text.h>

/* Set the first three members and the decoder's encoding, and zero the rest. */
typedef struct stream {
    mondrian_read_fn read;
    void *closure;
    mondrian_error *error; /* where a failure goes; the stream then seems to end */

    struct gzip_stream *gzip;
    bool is_text;
    decoder decoder;
    buffer bytes; /* the unread ones start at `position` */
    size_t position;
    bool has_more; /* the last read was given all that it asked for */
    bool has_begun;
    bool has_ended;
} stream;

/* The unread bytes: at least `wanted` of them, unless the stream ends first. */
substring stream_peek(stream *in, size_t wanted);

/* From here on the bytes are decoded, and come as UTF-8. */
void stream_decode(stream *in);

void stream_release(stream *in);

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

/* Fills an empty buffer from base64. White space is skipped, and padding is optional. */
void append_base64_decoded(buffer *out, substring text);

enum {
    MAX_LINE_BYTES = 16 << 20
};

/* Why a line is no text. */
typedef enum flaw {
    FLAWLESS,
    FLAW_ENCODING,
    FLAW_CONTROL
} flaw;

/* A line, or a part of a very long one. It stays where it is until it is dropped. */
typedef struct line {
    substring whole;
    substring prose; /* without markup, and the spaces at either end */
    substring text;  /* without its margin too */
    long number;
    int first_column; /* of `whole` */
    bool has_margin;
    bool ascii;
    bool cut; /* it goes on in the next part; a list is cut between its tokens */
    flaw flaw;
    buffer storage;
} line;

/* Set the stream, and zero the rest. */
typedef struct line_queue {
    stream bytes;

    /* Where the next line starts. */
    long finished_lines;
    int finished_columns;
    bool was_cut;
    bool had_margin;
    bool ends_in_line; /* the text has no last line end */

    ARRAY(void *) ring; /* `waiting` lines from `front` on, and then spare ones */
    size_t front;
    size_t waiting;
    size_t dropped;
} line_queue;

/* The line at a distance from the front, or NULL past the end. */
line *lines_peek(line_queue *lines, size_t ahead);

/* Whether the line after those that were peeked at is there without waiting, or is among them. */
static inline bool lines_are_ready(const line_queue *lines, size_t ahead)
{
    const stream *in = &lines->bytes;
    return ahead < lines->waiting || in->has_more || in->has_ended
           || strchr(buffer_text(&in->bytes) + in->position, '\n');
}

/* Drops the front line, which must have been peeked at. */
void lines_drop(line_queue *lines);

void lines_release(line_queue *lines);

/* Where a part of a line is. */
span line_span(const line *in, substring part);

/* Takes off a `# comment` at the end. */
substring without_comment(substring text);

static inline bool is_comment(substring text)
{
    return first_byte(text) == '#' && (length_of(text) == 1 || is_space(text.start[1]));
}

static inline bool line_is_blank(const line *in)
{
    return is_empty(in->text);
}

#endif
