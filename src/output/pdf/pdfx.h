/* PDF/X-4 (ISO 15930-7) in the inks of a press. */
#ifndef OUTPUT_PDF_PDFX_H
#define OUTPUT_PDF_PDFX_H

#include "output/painter.h"
#include "output/pdf/press.h"

/* cairo would write the current time, and the same input must give the same bytes. */
#define PDF_DATE "2000-01-01T00:00:00Z"

/* Draws a scene without any transparency or image. False when memory runs out. */
bool paint_plates(cairo_t *cr, const scene *scene, const press *press);

/* Finishes a PDF that paint_plates drew. */
bool make_pdfx(buffer *pdf, const press *press, const char *title, mondrian_error *error);

#endif
