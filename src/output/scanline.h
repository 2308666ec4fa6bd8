/* The bytes of a PNG's rows: indexed where the scene has few colors, and RGB otherwise. */
#ifndef OUTPUT_SCANLINE_H
#define OUTPUT_SCANLINE_H

#include "output/raster.h"

enum {
    MOST_INDEXED = 256
};

typedef struct pixel_format {
    rgb colors[MOST_INDEXED];
    int color_count; /* 0 for RGB */
    int bits;        /* a pixel: 4, 8 or 24 */
    size_t row_bytes;
} pixel_format;

pixel_format choose_pixel_format(const scene *scene);

void pack_scanline(const pixel_format *format, const stripe *stripe, uint8_t *bytes);

#endif
