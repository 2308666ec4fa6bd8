/* Turning a raster scene into rows of pixels, with memory that does not grow with its area. */
#ifndef OUTPUT_RASTER_RASTER_H
#define OUTPUT_RASTER_RASTER_H

#include "output/painter.h"

/* One or more equal rows. Pixel i fills the columns from edges[i] up to edges[i + 1]. */
typedef struct stripe {
    const pixel *pixels;
    const int *edges;
    size_t count;
    int height;
} stripe;

static inline int raster_width(const scene *scene)
{
    return (int)lround(scene->extent.width);
}

static inline int raster_height(const scene *scene)
{
    return (int)lround(scene->extent.height);
}

/* The whole pixels that an item may touch. */
box pixel_bounds(const scene *scene, const scene_item *item);

typedef struct axis {
    int length;
    int *positions; /* where each pixel boundary lands; at first, whether a stretch starts there */
    int *edges;     /* where each stretch starts, and then the length */
    int stretches;
} axis;

/* How far up and down some consecutive items go. A band passes over the groups that miss it, so a
 * sheet of many boards is not walked once for each band. */
typedef struct reach {
    double top;
    double bottom;
} reach;

/* A drawing under way. Without a band, memory has run out. */
typedef struct raster {
    const scene *scene;
    const bool *left_out;
    axis across;
    axis down;
    reach *groups;
    pixel *band;
    int band_rows;
    int next; /* of the stretches down */
    cairo_status_t status;
} raster;

/* Starts on a scene, without the items that are `left_out`, if that is not NULL. */
void raster_open(raster *job, const scene *scene, const bool *left_out);

/* The stripes from top to bottom. False after the last one, or a failure. */
bool raster_next(raster *job, stripe *out);

/* Fails if drawing did. */
bool raster_close(raster *job, mondrian_error *error);

enum {
    MOST_INDEXED = 256
};

typedef struct color_table {
    pixel colors[MOST_INDEXED]; /* in a transparent scene, the first is the transparent one */
    int count;
} color_table;

/* The same picture as the rows of bytes that PNG and GIF store. */
typedef struct row_reader {
    color_table table; /* without colors for RGB */
    int bits;          /* a pixel: 4 or 8 for an index, 24 for RGB, or 32 with alpha */
    size_t length;
    uint8_t *bytes; /* of the row at hand */
    int repeats;
} row_reader;

/* With `as_bytes` a pixel is an index of 8 bits, even if the colors do not fit. NULL when memory
 * runs out; a later failure sticks until rows_close. */
row_reader *rows_open(const scene *scene, bool as_bytes);
bool rows_next(row_reader *rows);
bool rows_close(row_reader *rows, mondrian_error *error);

#endif
