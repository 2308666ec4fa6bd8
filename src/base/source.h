/* The lines that a board was read from, kept so that messages can quote them. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/buffer.h"
#include "base/memory.h"

/* Characters on one line. Lines and columns count from 1; line 0 is nowhere. */
typedef struct span {
    long line;
    int column;
    int width;
} span;

/* A span to underline: with ^ for the fault itself, or with ~ for what it collides with. */
typedef struct mark {
    span at;
    char symbol;
} mark;

typedef struct source_line {
    long number;
    int first_column;
    size_t offset;
    size_t length;
} source_line;

/* Zeroed, it is empty. */
typedef struct source {
    ARRAY(source_line) lines;
    buffer text;
} source;

/* Keeps a line, or the part of one that starts at `first_column`. Numbers must rise. Only the
 * first quarter megabyte is kept, so later faults get no excerpt. False when memory runs out. */
bool source_keep(source *source, long number, int first_column, const char *text, size_t length);

/* The same for `count` whole lines of one length that lie `stride` bytes apart. */
bool source_keep_lines(source *source, long number, size_t count, const char *text, size_t length,
                       size_t stride);

/* Appends the marked lines, each ended by a newline; nothing if none of them was kept. */
void source_quote(const source *source, const mark *marks, size_t count, buffer *out);

void source_release(source *source);

#endif
