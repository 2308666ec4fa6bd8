/* Turning a raster scene into rows of pixels, with memory that does not grow with its area. */
#ifndef OUTPUT_RASTER_RASTER_H
#define OUTPUT_RASTER_RASTER_H

#include "scene/scene.h"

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

/* Returning false stops the drawing; the receiver knows why. */
typedef bool (*stripe_receiver)(void *closure, const stripe *stripe);

/* Hands over the stripes from top to bottom. Fails only if drawing does. */
bool rasterize(const scene *scene, stripe_receiver receive, void *closure, mondrian_error *error);

#endif
