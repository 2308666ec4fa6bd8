/* sRGB colors. */
#ifndef BASE_RGB_H
#define BASE_RGB_H

#include <stdint.h>

/* 0xRRGGBB */
typedef uint32_t rgb;

enum {
    RGB_WHITE = 0xFFFFFF,
    RGB_BLACK = 0x000000
};

/* Channel 0 is red, 1 green and 2 blue. */
static inline uint8_t rgb_channel(rgb color, int channel)
{
    return (uint8_t)(color >> (16 - 8 * channel));
}

/* 0xAARRGGBB, with the colors multiplied by the alpha, as cairo has them. */
typedef uint32_t pixel;

static inline pixel opaque(rgb color)
{
    return 0xFF000000 | color;
}

/* Byte 0 is blue, and 3 the alpha. */
static inline int pixel_byte(pixel color, int index)
{
    return (int)(color >> 8 * index & 0xFF);
}

/* The index of the most similar of some pixels. */
int nearest_pixel(const pixel *choices, int count, pixel color);

/* A pixel's color without the alpha in it. */
rgb pixel_color(pixel color);

/* `from` at a share of 0, and `to` at 1. */
rgb rgb_mix(rgb from, rgb to, double share);

/* The WCAG contrast ratio, from 1 to 21. */
double rgb_contrast(rgb a, rgb b);

/* A color for text: the preferred one if that is readable on the ground, or else white or black. */
rgb rgb_readable_on(rgb ground, rgb preferred);

#endif
