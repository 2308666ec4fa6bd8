/* The reader as the forms see it: the lines ahead, and the board that is being read. */
#ifndef READ_STATE_H
#define READ_STATE_H

#include "read/lex/fields.h"
#include "read/lex/prose.h"
#include "read/lex/row_kind.h"
#include "read/read.h"
#include "tiling/turn.h"

typedef struct read_state read_state;

/* A form that has more boards to give leaves this behind. */
typedef struct continuation {
    mondrian_tiling *(*next)(read_state *reader, void *closure); /* NULL when there are no more */
    void (*release)(void *closure);
    void *closure;
} continuation;

/* The last grid, which the next may continue. */
typedef struct grid_summary {
    size size;
    long last_line;
    bool is_unwrapped;
    bool is_list;
    bool is_open_list; /* of rectangles that fill no square */
    uint32_t title;    /* its stem */
    uint32_t wording;  /* of its lines, if they were phrases */
    uint64_t labels;   /* a bit for the code of each */
} grid_summary;

struct read_state {
    line_queue lines;
    read_settings settings; /* `form` is the name of the demanded form, or NULL */
    field_list fields;      /* those that are demanded, or none */

    /* What stops the reading. A refusal becomes a last, damaged board; the rest are failures. */
    mondrian_error error;

    preamble above;
    bool follows_prose; /* or a board, with no blank line between */
    long last_phrase;   /* the line up to which phrases are known to be no list */
    grid_summary last_grid;
    unsigned char last_row[MAX_GRID_SIDE]; /* of that, as codes */
    origin origin;                         /* of the board that is being read */
    continuation continuation;

    /* Room to split lines into: two neighbors that are compared, and one to look further ahead. */
    split_line upper;
    split_line lower;
    split_line spare;
};

static inline bool is_going(const read_state *reader)
{
    return reader->error.status == MONDRIAN_OK;
}

static inline bool demands(const read_state *reader, const char *form)
{
    return reader->settings.form && strcmp(reader->settings.form, form) == 0;
}

static inline turning demanded_turning(const read_state *reader)
{
    flip mirror = reader->settings.flip;
    return (turning){reader->settings.turn, mirror == FLIP_HORIZONTAL, mirror == FLIP_VERTICAL};
}

/* The line at a distance from the front. NULL past the end, and for one that is too long or no
 * text. */
static inline const line *peek_line(read_state *reader, size_t ahead)
{
    const line *found = lines_peek(&reader->lines, ahead);
    return found && !found->cut && !found->binary ? found : NULL;
}

/* Makes the front line, or what it has before a place, a part of the board. */
void take_line(read_state *reader);
void take_line_until(read_state *reader, const char *place);
void take_lines(read_state *reader, size_t count);

/* If the front line is no text or too long, this damages the board or ends the reading. */
void refuse_unreadable_line(read_state *reader);
void refuse_long_line(read_state *reader);

/* Adds a fault that damages the board. It gets an excerpt from the taken lines. */
PRINTF_LIKE(3) void damage(read_state *reader, fault fault, const char *format, ...);

/* A board of 0 × 0 cells, for one that is damaged beyond any tiles. */
mondrian_tiling *ruined_board(read_state *reader);

/* Forgets the lines that were taken, since they are no board after all. */
void drop_board(read_state *reader);

/* These fail as too-large past LONGEST_LABEL and MAX_SIDE. */
bool check_label(read_state *reader, substring label);
bool check_board_side(read_state *reader, size board);

/* Whether the settings name this label as the empty one. */
bool is_empty_label(const read_state *reader, substring label);

/* Zeroed room for a form's own state, or NULL with the error set. */
void *allocate_for(read_state *reader, size_t count, size_t item_size);

#endif
