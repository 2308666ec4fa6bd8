/* The forms that boards are read from. */
#ifndef READ_FORMS_H
#define READ_FORMS_H

#include "read/reader.h"

/* Reads the board that starts at the front line, and leaves the rest of it in the reader's draft.
 * Returns NULL, having taken nothing, when no board of the form starts there; and NULL when the
 * reader's error is set. */
typedef mondrian_tiling *form_reader(mondrian_reader *reader);

form_reader read_bouwkamp;
form_reader read_grid;
form_reader read_json;
form_reader read_moves;
form_reader read_outline;
form_reader read_rects;

/* This one looks at the stream's first bytes, before they are split into lines. */
form_reader read_picture;

typedef struct form {
    mondrian_choice choice;
    form_reader *read;  /* NULL for one that only names an order */
    number_order order; /* what demanding this form says about four bare numbers */
} form;

/* NULL when no form has the name. */
const form *find_form(const char *name);

/* Reads the board at the front line, in the first form that knows it. */
mondrian_tiling *read_any_form(mondrian_reader *reader);

#endif
