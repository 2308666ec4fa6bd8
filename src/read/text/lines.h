/* A stream as lines, with as much lookahead as a form asks for. */
#ifndef READ_TEXT_LINES_H
#define READ_TEXT_LINES_H

#include "base/source.h"
#include "read/text/stream.h"

enum {
    MAX_LINE_BYTES = 16 << 20
};

/* A line, one of several rows in a line, or a part of a very long line. It stays where it is until
 * it is dropped. */
typedef struct line {
    substring whole;
    substring prose;   /* without markup, and the spaces at either end */
    substring content; /* without its margin too */
    substring text;    /* the content, or the row that it was narrowed to */
    long number;
    int first_column; /* of `whole` */
    bool has_margin;
    bool is_narrowed;
    bool ascii;
    bool binary; /* it had control characters */
    bool cut;    /* it goes on in the next part; a list is cut between its tokens */
    buffer storage;
} line;

typedef struct line_slot {
    line *line;
} line_slot;

/* Set the stream, and zero the rest. */
typedef struct line_queue {
    stream bytes;
    bool all_have_margins;

    /* Where the next line starts. */
    long finished_lines;
    int finished_columns;
    bool was_cut;
    bool had_margin;
    const char *row_break; /* in a line of several rows, of which `unbroken` bytes are left */
    size_t unbroken;

    ARRAY(line_slot) ring; /* `waiting` lines from `front` on, and then spare ones */
    size_t front;
    size_t waiting;
    size_t dropped;
    size_t narrowed; /* no line from this distance on is */
} line_queue;

static inline line *line_at(const line_queue *lines, size_t ahead)
{
    size_t place = lines->front + ahead;
    return lines->ring.items[place < lines->ring.count ? place : place - lines->ring.count].line;
}

const line *lines_read_ahead(line_queue *lines, size_t ahead);

/* The line at a distance from the front, or NULL past the end. */
static inline const line *lines_peek(line_queue *lines, size_t ahead)
{
    return ahead < lines->waiting ? line_at(lines, ahead) : lines_read_ahead(lines, ahead);
}

/* Whether the line after those that were peeked at is there without waiting, or is among them. */
static inline bool lines_are_ready(const line_queue *lines, size_t ahead)
{
    return ahead < lines->waiting || stream_is_ready(&lines->bytes);
}

/* Drops the front line, which must have been peeked at; or what it has before a place. */
void lines_drop(line_queue *lines);
void lines_drop_until(line_queue *lines, const char *place);

/* Makes a part of a waiting line its text, and gives the lines their content back. */
void lines_narrow(line_queue *lines, size_t ahead, substring text);
void lines_widen(line_queue *lines);

void lines_release(line_queue *lines);

/* Where a part of a line is. */
span line_span(const line *in, substring part);

/* Appends text without what nobody sees: terminal colors, byte-order marks, special spaces. Any
 * other control character becomes a space, and makes the result false. */
bool append_visible(buffer *out, substring text);

/* The same part of a copy of a line. */
static inline substring moved_part(substring part, const line *from, const char *copy)
{
    return (substring){copy + (part.start - from->whole.start),
                       copy + (part.end - from->whole.start)};
}

static inline int indent_of(const line *in)
{
    return in ? (int)(in->text.start - in->whole.start) : 0;
}

static inline bool line_is_blank(const line *in)
{
    return is_empty(in->text);
}

#endif
