/* Pictures in a terminal. */
#ifndef OUTPUT_TERMINAL_H
#define OUTPUT_TERMINAL_H

#include "base/sink.h"
#include "scene/scene.h"

/* Writes a raster scene as block characters: in 24-bit colors, or else only its lines. */
bool write_terminal(const scene *scene, bool colored, sink *out, mondrian_error *error);

#endif
