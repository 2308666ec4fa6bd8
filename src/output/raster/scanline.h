/* A stripe as the bytes of one row. */
#ifndef OUTPUT_RASTER_SCANLINE_H
#define OUTPUT_RASTER_SCANLINE_H

#include "output/raster/color_table.h"

/* `bits` a pixel: 4 or 8 for indexes into the table, 24 for RGB, or 32 for RGB and alpha. */
void pack_scanline(const stripe *stripe, int bits, color_table *table, uint8_t *bytes);

/* The same, where the bytes hold the stripe before. Only what differs may be looked at. */
void update_scanline(const stripe *stripe, int bits, color_table *table, uint8_t *bytes);

#endif
