/* A scene as SVG, for a file of its own or for a web page. */
#ifndef OUTPUT_SVG_H
#define OUTPUT_SVG_H

#include "output/output.h"

/* Writes the <svg> element. */
bool write_svg(const scene *scene, const output_settings *settings, sink *out,
               mondrian_error *error);

#endif
