/* The colors of an indexed picture, which are known before it is drawn: those of the fills, and for
 * each smooth shape some steps between its ink and its ground. */
#ifndef OUTPUT_RASTER_COLOR_TABLE_H
#define OUTPUT_RASTER_COLOR_TABLE_H

#include "base/hash.h"
#include "output/raster/raster.h"

enum {
    MOST_INDEXED = 256,
    MOST_RAMPS = 120
};

/* The colors along the edge of a smooth shape. */
typedef struct ramp {
    pixel ground;
    pixel ink;
} ramp;

typedef struct color_table {
    pixel colors[MOST_INDEXED]; /* in a transparent scene, the first is the transparent one */
    int count;
    bool faithful; /* the eye cannot tell it from all the colors */
    ramp ramps[MOST_RAMPS];
    int ramp_count;
    uint8_t shades[MOST_RAMPS][256]; /* each ramp's index for each coverage */
    hash_map seen;                   /* each pixel's index; it has failed if memory ever ran out */
} color_table;

/* Fills a zeroed table. With `only_faithful`, one that would not be so is left without colors. */
void choose_colors(color_table *out, const scene *scene, bool only_faithful);

/* The shades of an item that has a ground, in a faithful table. */
const uint8_t *shades_of(const color_table *table, const scene_item *item);

/* A stripe as the bytes of one row, with `bits` a pixel: 4 or 8 for the index of the nearest color,
 * 24 for RGB, or 32 for RGB and alpha. */
void pack_scanline(const stripe *stripe, int bits, color_table *table, uint8_t *bytes);

#endif
