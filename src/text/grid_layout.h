/* Where a grid starts, and how its rows are written. */
#ifndef TEXT_GRID_LAYOUT_H
#define TEXT_GRID_LAYOUT_H

#include "text/reader.h"

typedef struct grid_layout {
    char separator;
    char frame;          /* what opens each row: a bar, a bracket or a quote; or 0 */
    bool numbered;       /* a row number stands before each row */
    bool numbered_twice; /* and after it */
    size_t header_lines; /* column numbers and rules above the first row */
    int width;           /* that the first rows agree on */
} grid_layout;

/* False when no grid starts at the front line. */
bool find_grid(mondrian_reader *reader, grid_layout *layout);

/* Splits a line into cells. False when it lacks the layout's frame or row number, or has spaces
 * between packed cells. */
bool split_row(const line *text, const grid_layout *layout, candidate *row);

/* How many rows of the layout's width follow each other from a line on. It stops counting at the
 * limit, or at a few hundred, and uses the last scratch row. */
int count_rows(mondrian_reader *reader, size_t ahead, const grid_layout *layout, int limit);

/* Whether a line that could be a separator is a row of the neighbor's grid. */
bool rule_is_row(const mondrian_reader *reader, const candidate *rule, const candidate *neighbor);

/* Whether a line numbers or letters a grid's columns. It is split into `scratch`. */
bool is_column_axis(const line *text, const grid_layout *layout, candidate *scratch);

#endif
