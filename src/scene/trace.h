/* Shapes as paths. Every output draws these, so a new shape is written once, here. */
#ifndef SCENE_TRACE_H
#define SCENE_TRACE_H

#include "scene/scene.h"

typedef enum path_verb {
    PATH_MOVE,
    PATH_LINE,
    PATH_CURVE, /* a cubic one, with three points */
    PATH_CLOSE,
    PATH_BOX /* a closed rectangle, between two points */
} path_verb;

/* Receives a path step by step. */
typedef struct tracer {
    void (*step)(void *closure, path_verb verb, const point *points);
    void *closure;
} tracer;

/* How a path is stroked. With a width of 0 it is filled. */
typedef struct stroke {
    double width;
    bool round;       /* its ends and joints */
    double dashes[2]; /* on and off; both 0 for a solid line */
} stroke;

stroke item_stroke(const scene_item *item);

/* The shapes in some of an item's boxes. For a hatch, that is the area to clip to. */
void trace_shapes(const scene_item *item, const box *boxes, size_t count, const tracer *path);

/* How many boxes, from `done` on, to trace as one path. cairo and TeX are slow on a long one. */
size_t boxes_in_path(const scene_item *item, const box *boxes, size_t done);

/* An editable format draws such an item as one contour. */
static inline bool is_whole_tile(const scene_item *item)
{
    return item->shape == SHAPE_FILL && (item->role == ROLE_TILE || item->role == ROLE_PIECE);
}

/* Traces the closed rings round boxes that don't overlap, to be filled by the even-odd rule. False
 * when memory runs out. */
bool trace_contour(const box *boxes, size_t count, const tracer *path);

/* The stripes of a hatch, over at least an area. */
void trace_hatch(const scene_item *item, box area, const tracer *path);

/* A box that holds all of those shapes. */
box shapes_bounds(const scene_item *item, const box *boxes, size_t count);

#endif
