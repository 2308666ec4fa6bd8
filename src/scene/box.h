/* Points, extents and boxes, in pixels from the top left corner of the page. */
#ifndef SCENE_BOX_H
#define SCENE_BOX_H

#include <math.h>
#include <stdbool.h>

typedef struct point {
    double x;
    double y;
} point;

typedef struct extent {
    double width;
    double height;
} extent;

typedef struct box {
    double x;
    double y;
    double width;
    double height;
} box;

static inline box box_inset(box outer, double by)
{
    return (box){outer.x + by, outer.y + by, outer.width - 2 * by, outer.height - 2 * by};
}

static inline point box_center(box area)
{
    return (point){area.x + area.width / 2, area.y + area.height / 2};
}

static inline box box_around(point center, extent sides)
{
    return (box){center.x - sides.width / 2, center.y - sides.height / 2, sides.width,
                 sides.height};
}

static inline double box_right(box area)
{
    return area.x + area.width;
}

static inline double box_bottom(box area)
{
    return area.y + area.height;
}

static inline box box_between(point from, point to)
{
    return (box){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* With x and y swapped, if wanted, so that one piece of code serves both directions. */
static inline box box_transposed(box area, bool wanted)
{
    return wanted ? (box){area.y, area.x, area.height, area.width} : area;
}

static inline bool boxes_overlap(box a, box b)
{
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

/* The part in both. A side of 0 or less means that they don't overlap. */
static inline box box_intersection(box a, box b)
{
    return box_between(
        (point){fmax(a.x, b.x), fmax(a.y, b.y)},
        (point){fmin(box_right(a), box_right(b)), fmin(box_bottom(a), box_bottom(b))});
}

static inline box box_union(box a, box b)
{
    return box_between(
        (point){fmin(a.x, b.x), fmin(a.y, b.y)},
        (point){fmax(box_right(a), box_right(b)), fmax(box_bottom(a), box_bottom(b))});
}

/* The whole pixels that hold a box. */
static inline box box_round_outward(box area)
{
    return box_between((point){floor(area.x), floor(area.y)},
                       (point){ceil(box_right(area)), ceil(box_bottom(area))});
}

/* The whole pixels that a box holds. */
static inline box box_round_inward(box area)
{
    return box_between((point){ceil(area.x), ceil(area.y)},
                       (point){floor(box_right(area)), floor(box_bottom(area))});
}

#endif
