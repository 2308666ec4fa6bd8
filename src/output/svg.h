/* A scene as SVG, for a file of its own or for a web page. */
#ifndef OUTPUT_SVG_H
#define OUTPUT_SVG_H

#include "base/sink.h"
#include "scene/scene.h"

/* Writes the <svg> element. Words are outlines, or else <text>. */
bool write_svg_element(const scene *scene, bool as_text, sink *out, mondrian_error *error);

#endif
