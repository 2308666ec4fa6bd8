/* Rows of labels, as lines or nested lists have them. They go straight into a grid, so a huge one
 * is never stored; narrow rows of numbers are kept too, since they may be rectangles. */
#ifndef READ_TABLE_H
#define READ_TABLE_H

#include "read/state.h"
#include "tiling/grid_builder.h"

enum {
    MAX_LIST_FIELDS = 16
};

typedef struct table_row {
    span at;
    int width;
    uint32_t end; /* of its values */
} table_row;

/* Zeroed, it is empty. */
typedef struct table {
    /* What the text round the rows says. */
    bool is_grid;
    bool is_list;
    bool has_margins; /* blank fields round the board may be no cells */
    bool is_separated;
    bool is_unwrapped; /* the rows were picked out of other text */
    bool has_blank_fields;
    bool has_wide_gap;
    bool has_comment;  /* between two rows */
    bool has_strings;  /* a literal's, which are labels whatever they look like */
    substring wording; /* the first line, if the numbers were picked out of other text */
    size declared;

    grid_builder grid;
    ARRAY(table_row) rows;
    int width;   /* of the unfinished row */
    rect filled; /* round the fields that are not blank */

    /* Each row's fields but the blank ones at its ends, as long as the rows may be a list. */
    bool has_no_values;
    ARRAY(int) values; /* a number, or INT_MIN plus an offset into the names */
    buffer names;
    int blanks; /* since the last value of the unfinished row */
} table;

/* These add cells to the unfinished row, and end it. False when the reader's error is set. */
bool table_add(read_state *reader, table *rows, substring label, int count, span at);
bool table_add_row(read_state *reader, table *rows, const cells *row, const line *in);
bool table_end_row(read_state *reader, table *rows, span at);

/* Adds the last row again, from a line that equals its own. The table must have no values. */
bool table_repeat_row(read_state *reader, table *rows, long line);

/* A row's values, and how many they are. */
const int *table_values(const table *rows, size_t row, size_t *count);

/* The text of a value that is no whole number, or NULL. */
const char *table_name(const table *rows, int value);

/* Whether two neighboring values are those of a rectangle at the origin, which is 0 or 1. */
bool table_has_origin(const table *rows, int origin);

/* Whether the rows, as row, column, height and width, fill a square, going by their areas. */
bool table_covers_square(const table *rows);

/* The width that most rows have. Among equals, one that makes the board square wins. */
int usual_width(const table *rows);

void table_release(table *rows);

#endif
