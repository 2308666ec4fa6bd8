/* The TrimBox and BleedBox, which cairo cannot write. */
#ifndef OUTPUT_PDF_BOXES_H
#define OUTPUT_PDF_BOXES_H

#include "base/sink.h"

/* Copies a PDF, and gives each page these boxes, which are in PDF syntax. */
bool add_page_boxes(const buffer *pdf, const char *trim, const char *bleed, sink *out,
                    mondrian_error *error);

#endif
