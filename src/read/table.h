/* Rows of labels, as lines or nested lists have them, on their way to a tiling. Rows of four
 * numbers may turn out to be rectangles. */
#ifndef READ_TABLE_H
#define READ_TABLE_H

#include "read/number_rows.h"
#include "tiling/grid_builder.h"

typedef struct table_row {
    span at;
    int width;
} table_row;

/* Set the first three members, and zero the rest. */
typedef struct table {
    number_order order;
    bool are_rects; /* the text says so, whatever the order */

    bool has_margins; /* blank fields round the board may be no cells */

    grid_builder grid;
    ARRAY(table_row) rows;
    int width; /* of the unfinished row */
    number_rows numbers;
    rect filled; /* round the fields that are not blank */
} table;

/* These add cells to the unfinished row, and end it. False when the reader's error is set. */
bool table_add(mondrian_reader *reader, table *rows, slice label, int count, span at);
bool table_add_row(mondrian_reader *reader, table *rows, const cells *row, const line *in);
bool table_end_row(mondrian_reader *reader, table *rows, span at);

/* Adds the last row again, from a line that equals its own. The rows must be no rectangles. */
bool table_repeat_row(mondrian_reader *reader, table *rows, long line);

/* Makes the tiling, reports ragged rows, and releases the table. */
mondrian_tiling *table_finish(mondrian_reader *reader, table *rows);

void table_release(table *rows);

#endif
