/* Walking through a tiling row by row, without storing its cells. */
#ifndef WRITE_ROW_SCAN_H
#define WRITE_ROW_SCAN_H

#include "base/sort.h"
#include "tiling/tiling.h"

typedef struct row_scan {
    const mondrian_tiling *tiling;
    keyed *order; /* the pieces, by their first row */
    size_t next_piece;
    int next_row;
    uint32_t *tiles; /* of the current row's cells; NO_TILE for an empty one */
    int *bottoms;    /* the row where each of those tiles ends */
} row_scan;

/* False when memory runs out. Release the scan either way. */
bool row_scan_start(row_scan *scan, const mondrian_tiling *tiling);

/* Moves to the first row, and then to each next one. False after the last. */
bool row_scan_next(row_scan *scan);

/* How many cells of the current row, from a column on, have the same tile. */
int row_scan_run(const row_scan *scan, int column);

void row_scan_release(row_scan *scan);

#endif
