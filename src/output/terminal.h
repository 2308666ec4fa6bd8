/* Pictures in a terminal. */
#ifndef OUTPUT_TERMINAL_H
#define OUTPUT_TERMINAL_H

#include "base/sink.h"
#include "scene/scene.h"

/* Writes a raster scene as block characters: in colors of 24 or 8 bits, or for 0 only its lines. */
bool write_terminal(const scene *scene, int color_bits, sink *out, mondrian_error *error);

#endif
