/* The contour of a tile that is made of several boxes. */
#ifndef SCENE_CONTOUR_H
#define SCENE_CONTOUR_H

#include "scene/trace.h"

/* Traces the closed rings round boxes that don't overlap, to be filled by the even-odd rule. False
 * when memory runs out. */
bool trace_contour(const box *boxes, size_t count, const tracer *path);

#endif
