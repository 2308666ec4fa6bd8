/* Cells, sizes and rectangles of a grid. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <mondrian/base.h>

typedef mondrian_rect rect;

typedef struct cell {
    int row;
    int column;
} cell;

typedef struct size {
    int height;
    int width;
} size;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int shorter(size sides)
{
    return min_int(sides.height, sides.width);
}

static inline int longer(size sides)
{
    return max_int(sides.height, sides.width);
}

static inline bool same_size(size a, size b)
{
    return a.height == b.height && a.width == b.width;
}

static inline int64_t size_area(size sides)
{
    return (int64_t)sides.height * sides.width;
}

static inline size rect_size(rect box)
{
    return (size){box.height, box.width};
}

static inline int64_t rect_area(rect box)
{
    return size_area(rect_size(box));
}

/* The first row below a rectangle. */
static inline int rect_bottom(rect box)
{
    return box.row + box.height;
}

/* The first column to the right of a rectangle. */
static inline int rect_right(rect box)
{
    return box.column + box.width;
}

/* Whether a rectangle has cells and all of them are on the board. Safe for any numbers. */
static inline bool rect_is_inside(rect box, size board)
{
    return box.row >= 0 && box.column >= 0 && box.height > 0 && box.width > 0
           && box.height <= board.height - box.row && box.width <= board.width - box.column;
}

/* The cells in both. A side of 0 means that they just touch, and one below 0 that they don't. */
static inline rect rect_intersection(rect a, rect b)
{
    int row = max_int(a.row, b.row);
    int column = max_int(a.column, b.column);
    return (rect){row, column, min_int(rect_bottom(a), rect_bottom(b)) - row,
                  min_int(rect_right(a), rect_right(b)) - column};
}

static inline bool rects_overlap(rect a, rect b)
{
    rect shared = rect_intersection(a, b);
    return shared.height > 0 && shared.width > 0;
}

/* The smallest rectangle that holds both. */
static inline rect rect_union(rect a, rect b)
{
    int row = min_int(a.row, b.row);
    int column = min_int(a.column, b.column);
    return (rect){row, column, max_int(rect_bottom(a), rect_bottom(b)) - row,
                  max_int(rect_right(a), rect_right(b)) - column};
}

#endif
