/* How the rows of a grid are written, and looking ahead at them. */
#ifndef READ_GRID_LAYOUT_H
#define READ_GRID_LAYOUT_H

#include "read/reader.h"

enum {
    LOOKAHEAD_ROWS = 200
};

typedef struct grid_layout {
    char separator;
    char frame;          /* what opens each row: a bar, a bracket or a quote; or 0 */
    bool numbered;       /* a row number stands before each row */
    bool numbered_twice; /* and after it */
    size_t header_lines; /* column numbers and rules above the first row */
    int width;           /* that the first rows agree on */
} grid_layout;

/* The layout that one line suggests, without a width. */
grid_layout guess_layout(const line *in, bool numbered);

/* Takes `3 `, `3: `, `3,`, `"3",` or `| 3 ` off the front, and leaves a bar that opens a frame. */
bool take_row_number(slice *text, int *number);

/* Splits a line into cells. False when it lacks the layout's frame or row number, or has spaces
 * between packed cells. */
bool split_row(const line *text, const grid_layout *layout, candidate *row);

/* A line that may be a row. Only a line of tabs is both blank and that. */
const line *peek_row(mondrian_reader *reader, size_t ahead);

/* Steps over the rule that a table has between two rows, and over comments. */
size_t next_row_after(mondrian_reader *reader, size_t ahead, const grid_layout *layout);

/* peek_row and split_row in one. */
bool split_ahead(mondrian_reader *reader, size_t ahead, const grid_layout *layout, candidate *row);

/* How many rows of the layout's width follow each other from a line on. It stops counting at the
 * limit, or at a few hundred, and uses the last scratch row. */
int count_rows(mondrian_reader *reader, size_t ahead, const grid_layout *layout, int limit);

/* Whether a line that could be a separator is a row of the neighbor's grid. */
bool rule_is_row(const mondrian_reader *reader, const candidate *rule, const candidate *neighbor);

#endif
