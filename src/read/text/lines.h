/* A stream as lines, with as much lookahead as a form asks for. */
#ifndef READ_TEXT_LINES_H
#define READ_TEXT_LINES_H

#include "base/source.h"
#include "read/text/stream.h"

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

/* These take off Markdown's quote marks, a `<br>` and the quotes round a comment in CSV; a margin,
 * unless it is all that a short line has and the line above had none; and a `# comment` at the end.
 */
substring without_markup(substring text);
substring without_margin(substring text, bool above_had_one);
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
