/* Rows of labels, as lines or nested lists have them, on their way to a tiling. */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include "text/reader.h"
#include "tiling/grid_builder.h"

typedef struct table_row {
    span at;
    int width;
} table_row;

/* Zeroed, it is ready for the first row. */
typedef struct table {
    grid_builder grid;
    ARRAY(table_row) rows;
    int width; /* of the unfinished row */
} table;

/* Adds cells to the unfinished row. Returns false when the reader's error is set, as does the next.
 */
bool table_add(mondrian_reader *reader, table *rows, slice label, int count, span at);
bool table_end_row(mondrian_reader *reader, table *rows, span at);

/* Makes the tiling, reports ragged rows, and releases the table. */
mondrian_tiling *table_finish(mondrian_reader *reader, table *rows);

void table_release(table *rows);

#endif
