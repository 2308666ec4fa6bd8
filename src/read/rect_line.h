/* Lines that describe one rectangle each, with no header to explain them. */
#ifndef READ_RECT_LINE_H
#define READ_RECT_LINE_H

#include "read/fields.h"

typedef struct rect_line {
    field_values fields;
    slice label;
    slice board; /* what a column says about the board that it belongs to */
} rect_line;

/* Reads `0x4;5x2`, `B: 5 x 2 at (0, 4)` or `B x=4 y=0 w=2 h=5`. True also for a line that only
 * starts like one of them; its fields then make no rectangle. */
bool parse_rect_line(slice text, rect_line *found);

/* Keeps a value where its field belongs. */
void rect_line_set(rect_line *found, field which, slice value);

#endif
