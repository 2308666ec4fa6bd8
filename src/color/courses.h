/* The courses of a wall: the vertices that start in the same row, or in the same column.
 *
 * Where each course is a chain that touches only the courses next to it, four colors suffice: two
 * for the even courses and two for the odd ones. A search may take very long to come upon that. */
#ifndef COLOR_COURSES_H
#define COLOR_COURSES_H

#include "base/geometry.h"

typedef struct board_layout {
    cell (*corner_of)(const void *board, uint32_t vertex); /* the top left one */
    const void *board;
} board_layout;

/* Tells for each vertex whether its course is an odd one. NULL when memory runs out; else free it.
 */
bool *find_odd_courses(const board_layout *layout, uint32_t vertex_count, bool upright);

#endif
