/* Rectangles as one array for each field: all x, then all y, and so on. */
#ifndef READ_FORMS_ARRAYS_H
#define READ_FORMS_ARRAYS_H

#include "read/state.h"

/* Zeroed, there are none. */
typedef struct field_arrays {
    buffer values[FIELD_BOARD]; /* each ended by a NUL */
    record named;               /* has each number that has an array */
} field_arrays;

/* The field of an array called `x`, `xs` or `widths`; FIELD_OTHER if it can have none. */
field array_field(substring name);

void add_to_array(read_state *reader, field_arrays *arrays, field which, substring value);

bool arrays_make_rects(const field_arrays *arrays);

/* Makes the tiling, and releases the arrays. */
mondrian_tiling *finish_arrays(read_state *reader, field_arrays *arrays, size declared);

void arrays_release(field_arrays *arrays);

#endif
