/* The words on top of an indexed picture, written straight into its rows. Drawing them in colors
 * and looking those up again would take most of a labeled picture's time. */
#ifndef OUTPUT_RASTER_LETTERING_H
#define OUTPUT_RASTER_LETTERING_H

#include "base/geometry.h"
#include "output/raster/color_table.h"

/* Zeroed, it has no letters. */
typedef struct lettering {
    ARRAY(struct letter) letters; /* by their tops */
    size_t first;                 /* that may reach the next row */
    bool *taken;                  /* of each item, whether its letters are here */
} lettering;

/* Takes the small words that lie on a known ground and under nothing. False when memory runs out.
 * Release the lettering either way. */
bool take_lettering(const scene *scene, const color_table *table, lettering *out);

/* Writes into the rows from the top down. `scratch` is as long as a row. Returns how many rows
 * from this one on are lettered alike. */
int letter_row(lettering *words, int y, int width, uint8_t *row, uint8_t *scratch);

void lettering_release(lettering *words);

#endif
