/* How the rows of a block are written, and looking ahead at them. */
#ifndef READ_BLOCKS_ROW_STYLE_H
#define READ_BLOCKS_ROW_STYLE_H

#include "read/state.h"

enum {
    LOOKAHEAD_ROWS = 200
};

typedef struct row_style {
    char separator;
    char frame;          /* what opens each row: a bar, a bracket or a quote; or 0 */
    bool has_margin;     /* as its lines have */
    bool numbered;       /* a row number stands before each row */
    bool numbered_twice; /* and after it */
    bool double_spaced;
    size_t header_lines; /* column numbers and rules above the first row */
    int width;           /* that the first rows agree on, or 0 */
} row_style;

/* The style that one line suggests, given whether it is numbered. */
row_style guess_style(const line *in, bool is_numbered);

/* Takes `3 `, `3: `, `3,`, `[3,]` or `| 3 ` off the front, and leaves a bar that opens a frame. */
bool take_row_number(substring *text, int *number);

/* Splits a line into cells. False when it lacks the frame or row number, or has spaces between
 * packed cells. */
bool split_row(const line *in, const row_style *style, split_line *row);

/* The same without the row's kind, which costs more than the splitting. */
bool split_line_into_cells(const line *in, const row_style *style, split_line *row);

/* Splits a text that has no frame or row number. */
void split_alone(substring text, char separator, split_line *row);

/* A line that may be a row. Only a line of tabs is both blank and that. */
const line *peek_row(read_state *reader, size_t ahead);

/* Steps over a comment, or what the style has between two rows. */
size_t next_row_after(read_state *reader, size_t ahead, const row_style *style);

/* peek_row and split_row in one. */
bool split_ahead(read_state *reader, size_t ahead, const row_style *style, split_line *row);

/* How many rows of the style's width follow each other from a line on. It stops counting at the
 * limit, or at a few hundred, and uses the spare row. */
int count_rows(read_state *reader, size_t ahead, const row_style *style, int limit);

/* Whether a line that could be a separator is a row of the neighbor's grid. */
bool rule_is_row(const read_state *reader, const split_line *rule, const split_line *neighbor);

#endif
