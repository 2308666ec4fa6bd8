/* The forms that boards are written in. */
#ifndef WRITE_FORMS_H
#define WRITE_FORMS_H

#include "base/sink.h"
#include "tiling/tiling.h"

#include <mondrian/text.h>

typedef struct write_settings {
    const char *form;        /* one of the writable forms, or NULL for the grid form */
    const char *empty_label; /* written for `_`, with single spaces between all cells; or NULL */

    /* Gives the first board of a text, or NULL when memory runs out. The grid form needs it. */
    mondrian_tiling *(*read_back)(mondrian_read_fn read, void *closure, const char *empty_label);
} write_settings;

/* Writes an intact board, or refuses it before any output. */
typedef bool form_writer(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                         mondrian_error *error);

form_writer write_grid;
form_writer write_json;
form_writer write_rects;

/* Appends a number that is not negative, faster than printf does. */
static inline void append_int(buffer *out, int number)
{
    char digits[12];
    size_t start = sizeof digits;
    do
        digits[--start] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    buffer_append(out, digits + start, sizeof digits - start);
}

#endif
