/* The forms that boards are read from. */
#ifndef READ_FORMS_FORMS_H
#define READ_FORMS_FORMS_H

#include "read/state.h"

/* Reads the board that starts at the front line, and leaves what it knows of its origin in the
 * reader. Returns NULL, having taken nothing, when no board of the form starts there; and NULL when
 * the lines turn out to be no board, or the reader's error is set. */
typedef mondrian_tiling *form_reader(read_state *reader);

form_reader read_arrays;
form_reader read_bouwkamp;
form_reader read_matrix;
form_reader read_moves;
form_reader read_nested;
form_reader read_outline;
form_reader read_phrases;
form_reader read_rects;
form_reader read_rows;
form_reader read_strips;

/* This one looks at the stream's first bytes, and has them decoded if they are text. */
form_reader read_picture;

#endif
