/* The reader as the forms see it: the lines ahead, and the board that is being read. */
#ifndef READ_STATE_H
#define READ_STATE_H

#include "read/lex/lex.h"
#include "read/read.h"
#include "tiling/from_rects.h"

typedef struct read_state read_state;

/* A form that has more boards to give leaves this behind. */
typedef struct continuation {
    mondrian_tiling *(*next)(read_state *reader, void *closure); /* NULL when there are no more */
    void (*release)(void *closure);
    void *closure;
} continuation;

/* The last grid, which the next may turn out to continue. */
typedef struct last_grid {
    mondrian_tiling *tiling; /* or NULL */
    row_shape shape;
    long end;    /* the line after it */
    bool is_cut; /* it is made of several parts already */
} last_grid;

struct read_state {
    line_queue lines;
    read_settings settings; /* `form` is the name of the demanded form, or NULL */
    field_list fields;      /* those that are demanded, or none */

    /* What stops the reading. A refusal becomes a last, damaged board; the rest are failures. */
    mondrian_error error;

    preamble above;
    size_t boards;
    long prose_until; /* the last line that is known to be part of no block */
    last_grid last_grid;
    origin origin; /* of the board that is being read */
    continuation continuation;

    row scratch[3]; /* room to split lines into */
};

static inline bool is_going(const read_state *reader)
{
    return reader->error.status == MONDRIAN_OK;
}

static inline bool demands(const read_state *reader, const char *form)
{
    return reader->settings.form && strcmp(reader->settings.form, form) == 0;
}

/* Whether --from asks for the cells of a grid, or for the numbers of rectangles. */
static inline bool demands_cells(const read_state *reader)
{
    return demands(reader, "grid") || demands(reader, "sides");
}

static inline bool demands_list(const read_state *reader)
{
    return reader->settings.form && !demands_cells(reader) && !demands(reader, "json");
}

/* The line at a distance from the front. NULL past the end, and for one that is too long. */
static inline const line *peek_line(read_state *reader, size_t ahead)
{
    const line *found = lines_peek(&reader->lines, ahead);
    return found && !found->cut ? found : NULL;
}

/* Makes the front line, or what it has before a place, a part of the board. */
void take_line_until(read_state *reader, const char *place);
void take_lines(read_state *reader, size_t count);
#define take_line(reader) take_lines(reader, 1)

/* Passes over the front line, which may still give the next board its title or size. */
void skip_line(read_state *reader);

/* Adds a fault that damages the board. It gets an excerpt from the taken lines. */
PRINTF_LIKE(3) void damage(read_state *reader, fault fault, const char *format, ...);

/* The same for a fault at the board's start. A form may then return NULL in place of its tiles. */
#define refuse(reader, code, advice, ...) damage(reader, (fault){code, .hint = advice}, __VA_ARGS__)

/* A board of 0 × 0 cells, for one that is damaged beyond any tiles. */
mondrian_tiling *ruined_board(read_state *reader);

/* These fail as too-large past LONGEST_LABEL and MAX_SIDE. */
bool check_label(read_state *reader, substring label);
bool check_board_side(read_state *reader, size board);

/* Whether the settings name this label as the empty one. */
static inline bool is_empty_label(const read_state *reader, substring label)
{
    const char *empty = reader->settings.empty_label;
    return empty && same_text(label, substring_of(empty));
}

/* Zeroed room for a form's own state, or NULL with the error set. */
void *allocate_for(read_state *reader, size_t count, size_t item_size);

/* Rectangles as a text lists them, on their way to a tiling. Zeroed, it is empty. */
typedef struct rect_list {
    ARRAY(labeled_rect) items; /* without their labels */
    buffer labels;             /* one for each, after a NUL */
    buffer colors;             /* the same */
    size_t last_label;         /* its offset */
    size_t tile_count;         /* neighbors with one label count once, unless they are equal */
    size_t corner_count;       /* of the rectangles that were given by their corners */
    rect bounds;               /* of those that can be on a board, and their area */
    double area;
    size declared; /* the board's size, or 0 × 0 if the rectangles have to tell it */
} rect_list;

/* False when the reader's error is set. A record that is no rectangle is a fault. */
bool add_rect(read_state *reader, rect_list *list, rect box, substring label, span at);
void add_record(read_state *reader, rect_list *list, const record *fields, span at);

typedef enum fit {
    FIT_NONE,    /* rectangles are off the board, or overlap */
    FIT_PARTIAL, /* they leave gaps */
    FIT_COMPLETE
} fit;

/* This moves the rectangles to where they lie on their board. */
fit rect_list_fit(read_state *reader, rect_list *list);

/* Makes the tiling, reports with a hint what keeps the list from being one, and releases it. */
mondrian_tiling *rect_list_finish(read_state *reader, rect_list *list, const char *hint);

void rect_list_release(rect_list *list);

#endif
