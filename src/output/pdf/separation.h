/* Finishing a PDF for a press, through libqpdf. */
#ifndef OUTPUT_PDF_SEPARATION_H
#define OUTPUT_PDF_SEPARATION_H

#include "base/sink.h"
#include "output/pdf/press.h"

/* Copies a PDF that paint_plates drew. The copy has its colors in CMYK, and the press's profile as
 * its output intent. */
bool write_separated(const buffer *pdf, const press *press, sink *out, mondrian_error *error);

#endif
