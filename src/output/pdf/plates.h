/* Drawing in a press's inks with cairo, which knows only RGB. The four inks travel as the bits of
 * the red and the green, and the way to print them as the blue. They are spelled out again in the
 * page that cairo wrote. */
#ifndef OUTPUT_PDF_PLATES_H
#define OUTPUT_PDF_PLATES_H

#include "output/pdf/press.h"
#include "scene/scene.h"

#include <cairo.h>

/* What a page's resources must have: a color space that prints on every plate, and the graphics
 * states that turn overprinting on and off. */
#define EVERY_PLATE "/EveryPlate"
#define OVERPRINT "/Overprint"
#define KNOCK_OUT "/KnockOut"

/* cairo would write the current time, and the same input must give the same bytes. */
#define PDF_DATE "2000-01-01T00:00:00Z"

/* Draws a scene without any transparency or image. False when memory runs out. */
bool paint_plates(cairo_t *cr, const scene *scene, const press *press);

/* Copies a page's content, with its colors in CMYK. */
void spell_out_inks(const char *content, buffer *out);

/* Makes PDF/X-4 of a PDF that paint_plates drew, through libqpdf. */
bool make_pdfx(buffer *pdf, const press *press, const char *title, mondrian_error *error);

#endif
