/* Reading boards from text: what the later stages call. */
#ifndef READ_READ_H
#define READ_READ_H

#include "tiling/tiling.h"

#include <mondrian/text.h>

/* Zeroed, these are the defaults. The strings must outlive the reader. */
typedef struct read_settings {
    const char *form;        /* one of the readable forms, or NULL to detect it */
    const char *empty_label; /* a further label that means an empty cell, or NULL */
    bool steps;              /* a move list gives a frame for each step */
} read_settings;

/* The form at an index from 0. Past the last one, the name is NULL. */
mondrian_choice readable_form_at(size_t index);

/* mondrian_reader_new, with settings in place of options. */
mondrian_reader *reader_new(FILE *stream, const read_settings *settings, mondrian_error *error);

#endif
