/* The reader, as the forms see it. */
#ifndef READ_READER_H
#define READ_READER_H

#include "read/likeness.h"
#include "read/prose.h"
#include "read/read.h"

enum {
    MAX_LABEL_BYTES = 200
};

/* What four numbers without names mean. */
typedef enum number_order {
    ORDER_UNKNOWN,
    ORDER_CELLS, /* they are a row of a grid */
    ORDER_RECTS, /* row, column, height, width */
    ORDER_XYWH,
    ORDER_CORNERS,
    ORDER_LAST_CELLS /* corners again, but x1 and y1 belong to the rectangle */
} number_order;

/* All that a board has besides its tiles, while it is being read. */
typedef struct draft {
    span at;
    source source;
    diagnostics faults;
    bool damaged;
} draft;

/* A form that has more boards to give leaves this behind. */
typedef struct sequel {
    mondrian_tiling *(*next)(mondrian_reader *reader, void *state); /* NULL ends the sequel */
    void (*release)(void *state);
    void *state;
} sequel;

struct mondrian_reader {
    input input;
    read_settings settings;
    char empty_label[MAX_LABEL_BYTES + 2];
    slice memory;
    mondrian_read_fn read;
    void *closure;
    const struct form *demanded; /* by the settings, or NULL */
    number_order order;

    /* What stops the reading. A limit becomes a last, damaged board; the rest are failures. */
    mondrian_error error;
    bool ended;
    size_t boards;

    preamble above;
    draft draft;
    sequel sequel;
    candidate scratch[3]; /* for the grid form, kept to spare the allocations */
};

/* A reader of any supplier's bytes. */
mondrian_reader *reader_from(supplier supply, void *closure, const read_settings *settings,
                             mondrian_error *error);

static inline bool reader_is_ok(const mondrian_reader *reader)
{
    return reader->error.status == MONDRIAN_OK;
}

/* The line at a distance from the front. NULL past the end, and for one that is too long or no
 * text. */
const line *peek_line(mondrian_reader *reader, size_t ahead);

/* Makes the front line a part of the draft. */
void take_line(mondrian_reader *reader);
void take_line_until(mondrian_reader *reader, const char *place);

/* If the front line is no text or too long, this damages the draft and ends the reading. */
void refuse_unreadable_line(mondrian_reader *reader);
void refuse_long_line(mondrian_reader *reader);

/* Adds a fault that makes the draft a damaged board. It gets an excerpt from the taken lines. */
PRINTF_LIKE(3) void damage(mondrian_reader *reader, fault fault, const char *format, ...);

/* A board of 0 × 0 cells, for a draft that is damaged beyond any tiles. */
mondrian_tiling *ruined_board(mondrian_reader *reader);

/* Fails as too-large past MAX_LABEL_BYTES. */
bool check_label(mondrian_reader *reader, slice label);

/* Whether the settings name this label as the empty one. */
bool is_empty_label(const mondrian_reader *reader, slice label);

void draft_release(draft *draft);

#endif
