/* Writing boards as text: what the later stages call. */
#ifndef WRITE_WRITE_H
#define WRITE_WRITE_H

#include "base/sink.h"
#include "tiling/tiling.h"

#include <mondrian/text.h>

typedef struct write_settings {
    const char *form;        /* one of the writable forms, or NULL for the grid form */
    const char *empty_label; /* written for `_`, with single spaces between all cells; or NULL */
    bool breaks_rules;       /* and so has no score */
} write_settings;

/* Writes an intact board, or refuses it before any output. */
typedef bool form_writer(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                         mondrian_error *error);

form_writer write_grid;
form_writer write_json;
form_writer write_rects;

/* Appends two texts as one field, in quotes as RFC 4180 has them or without. */
void append_csv_field(buffer *out, const char *prefix, const char *text, bool quoted);

/* Takes cells of one row and one tile, whose label is NULL if they are empty. False stops. */
typedef bool run_visitor(void *closure, const char *label, int column, int count);

/* Visits all cells in reading order, without storing them. False if stopped, or out of memory. */
bool visit_runs(const mondrian_tiling *tiling, run_visitor *visit, void *closure);

/* The form at an index from 0. Past the last one, the name is NULL. */
mondrian_choice writable_form_at(size_t index);

/* mondrian_tiling_write, with settings in place of options. */
bool write_tiling(const mondrian_tiling *tiling, const write_settings *settings, sink *out,
                  mondrian_error *error);

/* Appends a board, a rule set and a title, or NULL for none, as compact text for a picture to
 * carry. The text is printable ASCII and newlines, and needs no escaping in XML. A PNG has it in a
 * tEXt chunk with the keyword `mondrian`, and an SVG in <board xmlns="urn:mondrian:board"> within
 * <metadata>. */
bool pack_tiling(const mondrian_tiling *tiling, const char *rules, const char *title, buffer *out,
                 mondrian_error *error);

#endif
