/* Drawings of outlines, made of `+-|`, of `_|` or of box-drawing characters. */
#ifndef READ_FORMS_DRAWING_H
#define READ_FORMS_DRAWING_H

#include "read/state.h"

/* What a character draws, as a set of bits. */
enum {
    STROKE_UP = 1,
    STROKE_DOWN = 2,
    STROKE_LEFT = 4,
    STROKE_RIGHT = 8,
    STROKE_FLOOR = 16, /* the underscore */
    STROKE_TEXT = 32,
    STROKE_WALL = STROKE_UP | STROKE_DOWN,
    STROKE_LEVEL = STROKE_LEFT | STROKE_RIGHT
};

/* The first lines of the text, which stay there until the drawing has been read. */
typedef struct drawing {
    bool floored;       /* with underscores, which lie at the bottom of their line */
    int first_column;   /* of the left edge */
    int right;          /* the right edge, in characters from the left one */
    int bottom;         /* the last line, from 0 */
    size pitch;         /* the lines and characters of one cell */
    int possible_scale; /* by which the board may be larger than it reads, or 0 */
} drawing;

/* False when no drawing starts at the front line, or when the reader's error is set. */
bool find_drawing(read_state *reader, drawing *found);

/* Sets strokes[0] to strokes[right] from a line of the drawing. */
void trace_line(read_state *reader, const drawing *figure, int y, unsigned char *strokes);

#endif
