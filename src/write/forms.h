/* The forms that boards are written in. */
#ifndef WRITE_FORMS_H
#define WRITE_FORMS_H

#include "write/write.h"

/* Writes an intact board, or refuses it before any output. */
typedef bool form_writer(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                         mondrian_error *error);

form_writer write_grid;
form_writer write_json;
form_writer write_rects;

#endif
