/* The forms that boards are read from. */
#ifndef READ_FORMS_FORMS_H
#define READ_FORMS_FORMS_H

#include "read/grid/grid.h"

/* Reads the board that starts at the front line, and leaves what it knows of its origin in the
 * reader. Returns NULL, having taken nothing, when no board of the form starts there; and NULL when
 * the lines turn out to be no board, are refused, or the reader's error is set. */
typedef mondrian_tiling *form_reader(read_state *reader);

form_reader read_arrays;
form_reader read_bouwkamp;
form_reader read_matrix;
form_reader read_moves;
form_reader read_nested;
form_reader read_outline;
form_reader read_rects;
form_reader read_strips;

/* This looks at the stream's bytes, and has them decoded if they are text. */
form_reader read_picture;

/* The text of the line at a distance from the front; empty if there is none. */
static inline substring text_at(read_state *reader, size_t ahead)
{
    const line *found = peek_line(reader, ahead);
    return found ? found->text : substring_of("");
}

/* Reads `0x4;5x2`, `B: 5 x 2 at (0, 4)`, `2x5+4+0` or `B x=4 y=0 w=2 h=5`. True also for a line
 * that only starts like one of them; its fields then make no rectangle. */
bool parse_rect_line(substring text, record *found);

/* Rectangles as one array for each field: all x, then all y, and so on. Zeroed, there are none. */
typedef struct field_arrays {
    buffer values[FIELD_BOARD]; /* each ended by a NUL */
    record named;               /* has each number that has an array */
} field_arrays;

/* The field of an array called `x`, `xs` or `widths`; FIELD_OTHER if it can have none. */
field array_field(substring name);

void add_to_array(read_state *reader, field_arrays *arrays, field which, substring value);
mondrian_tiling *finish_arrays(read_state *reader, const field_arrays *arrays, size declared);
void arrays_release(field_arrays *arrays);

#endif
