/* Finishing a PDF for a press, through libqpdf. */
#ifndef OUTPUT_PDF_SEPARATION_H
#define OUTPUT_PDF_SEPARATION_H

#include "output/pdf/press.h"

/* Makes PDF/X-4 of a PDF that paint_plates drew. It then has its colors in CMYK, and the press's
 * profile as its output intent. */
bool separate(buffer *pdf, const press *press, const char *title, mondrian_error *error);

#endif
