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

/* The whole pixels that an item may touch. */
box pixel_bounds(const scene *scene, const scene_item *item);

typedef struct raster raster;

/* Starts on a scene, without the items that are `left_out`, if that is not NULL. When memory runs
 * out it gives NULL, which the other two take as a raster that has failed. */
raster *raster_open(const scene *scene, const bool *left_out);

/* The stripes from top to bottom. False after the last one, or a failure. */
bool raster_next(raster *job, stripe *out);

/* Fails if drawing did. */
bool raster_close(raster *job, mondrian_error *error);

#endif
