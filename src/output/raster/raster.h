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

/* The whole pixels that an item may touch. */
box pixel_bounds(const scene *scene, const scene_item *item);

/* Hands over the stripes from top to bottom, without the items that are `left_out`, if that is not
 * NULL. Fails only if drawing does. */
bool rasterize(const scene *scene, const bool *left_out, stripe_receiver receive, void *closure,
               mondrian_error *error);

#endif
