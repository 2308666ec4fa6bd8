/* A raster scene as the rows of bytes that PNG and GIF store. */
#ifndef OUTPUT_RASTER_ROWS_H
#define OUTPUT_RASTER_ROWS_H

#include "output/raster/color_table.h"

typedef struct row_reader {
    color_table table; /* without colors for RGB */
    int bits;          /* a pixel: 4 or 8 for an index, 24 for RGB, or 32 with alpha */
    size_t length;
    uint8_t *bytes; /* of the row at hand */
    int repeats;
    /* The rest is private. */
    raster *raster;
    int y;
    int stripe_end;
    ARRAY(struct letter) letters; /* by their tops */
    size_t first_letter;          /* that may reach the next row */
    bool *lettered;               /* of each item, whether it is among those */
} row_reader;

/* Starts a zeroed reader. With `as_bytes` a pixel is an index of 8 bits, even if the colors do not
 * fit. Any failure sticks until rows_close. */
void rows_open(row_reader *rows, const scene *scene, bool as_bytes);

/* Moves to the next row that may differ. False after the last one. */
bool rows_next(row_reader *rows);

bool rows_close(row_reader *rows, mondrian_error *error);

#endif
