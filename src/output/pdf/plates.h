/* Drawing in a press's inks with cairo, which knows only RGB. The four inks travel as the bits of
 * the red and the green, and are spelled out again in the page that cairo wrote. */
#ifndef OUTPUT_PDF_PLATES_H
#define OUTPUT_PDF_PLATES_H

#include "output/pdf/press.h"
#include "scene/scene.h"

#include <cairo.h>

/* The color space that prints on every plate, which a page's resources must have. */
#define EVERY_PLATE "/EveryPlate"

/* Draws a scene without any transparency or image. False when memory runs out. */
bool paint_plates(cairo_t *cr, const scene *scene, const press *press);

/* Copies a page's content, with its colors in CMYK. */
void spell_out_inks(const char *content, buffer *out);

#endif
