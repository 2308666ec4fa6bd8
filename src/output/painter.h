/* Drawing a scene with cairo. */
#ifndef OUTPUT_PAINTER_H
#define OUTPUT_PAINTER_H

#include "output/typesetter.h"

/* Where each pixel boundary of one axis of a raster scene lands on the surface. */
typedef struct axis_map {
    const int *positions; /* from 0 to length */
    int length;
} axis_map;

/* A view of a raster scene in which stretches of equal columns and rows are shrunk. Within the
 * pixel_bounds of anything but a fill, nothing may be shrunk. */
typedef struct lens {
    axis_map across;
    axis_map down;
    box visible; /* in the scene's pixels; what lies outside may be skipped */
} lens;

/* The whole pixels that an item other than a fill may touch. */
box pixel_bounds(const scene_item *item);

/* Moves a position onto an axis. */
static inline int clamp_to_axis(double position, int length)
{
    return position <= 0 ? 0 : position >= length ? length : (int)position;
}

/* Draws through a lens, or, with NULL, as the scene is. */
void paint_scene(cairo_t *cr, const scene *scene, typesetter *setter, const lens *lens);

/* Draws as large as fits, centered, on a context in any state, and restores that state. */
void paint_scene_to_fit(cairo_t *cr, const scene *scene, typesetter *setter, extent room);

/* Fails unless cairo and the typesetter are well. */
bool check_drawing(cairo_status_t status, const typesetter *setter, mondrian_error *error);

#endif
