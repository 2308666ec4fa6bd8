/* A stream as lines of UTF-8, with as much lookahead as a form asks for. */
#ifndef READ_INPUT_H
#define READ_INPUT_H

#include "base/source.h"
#include "read/encoding.h"

#include <stdio.h>

enum {
    MAX_LINE_BYTES = 16 << 20
};

/* Appends the next bytes of a stream, or none at its end. False, with errno set, if it fails. */
typedef bool (*supplier)(void *closure, buffer *out);

/* The closure is a FILE. This one reads whole blocks, so it suits streams that never wait. */
bool supply_blocks(void *closure, buffer *out);

/* The closure is a FILE. This one reads no further than the end of a line. */
bool supply_lines(void *closure, buffer *out);

/* The closure is a slice, which gets used up. */
bool supply_text(void *closure, buffer *out);

/* A line, or a part of a very long one. It stays where it is until it is dropped. */
typedef struct line {
    slice whole;
    slice text; /* without the spaces at either end and Markdown's quote marks */
    long number;
    int first_column; /* of `whole` */
    bool ascii;
    bool binary; /* it had control characters */
    bool cut;    /* it goes on in the next part */
    buffer storage;
} line;

typedef struct line_slot {
    line *line;
} line_slot;

/* Set the first three members, and zero the rest. */
typedef struct input {
    supplier supply;
    void *closure;
    mondrian_error *error; /* where a failure goes; the stream then seems to end */

    encoding encoding;
    buffer undecoded;
    buffer window; /* UTF-8 that is not in a line yet, from `position` on */
    size_t position;
    bool exhausted;
    long finished_lines;
    int finished_columns; /* of a line that was cut */

    ARRAY(line_slot) ring; /* `waiting` lines from `front` on, and then spare ones */
    size_t front;
    size_t waiting;
    size_t dropped;
} input;

/* The line at a distance from the front, or NULL past the end. */
const line *input_peek(input *in, size_t ahead);

/* Drops the front line, which must have been peeked at. */
void input_drop(input *in);

/* Drops what the front line has before a place in it. */
void input_drop_until(input *in, const char *place);

/* The bytes that are in no line yet: at least `wanted` of them, unless the stream ends first. */
slice input_bytes(input *in, size_t wanted);
void input_drop_bytes(input *in, size_t count);

void input_release(input *in);

/* Where a part of a line is. */
span line_span(const line *in, slice part);

static inline bool line_is_blank(const line *in)
{
    return slice_is_empty(in->text);
}

#endif
