/* Drawing a scene with cairo. */
#ifndef OUTPUT_PAINTER_H
#define OUTPUT_PAINTER_H

#include "scene/scene.h"

#include <cairo.h>

/* Draws an item in the current color. `pixels` is NULL, unless the context's units are its pixels:
 * then it is the part of the scene that shows, and what lies outside may be skipped. False when
 * memory runs out. */
bool paint_item(cairo_t *cr, const scene *scene, const scene_item *item, const box *pixels);

/* Draws the items from `first` up to `end` in their colors. */
bool paint_items(cairo_t *cr, const scene *scene, size_t first, size_t end, const box *pixels);

/* Fails unless cairo is well. */
bool check_cairo(cairo_status_t status, mondrian_error *error);

#endif
