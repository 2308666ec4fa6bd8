/* PDF documents of one or more pages. */
#ifndef OUTPUT_PDF_H
#define OUTPUT_PDF_H

#include "output/draw.h"

/* Set `out`, and zero the rest. It must not move once it has a page. */
typedef struct pdf_document {
    sink *out;
    cairo_surface_t *surface;
    box first_trim;  /* in pixels; empty when the first page is not cut */
    buffer boxes[2]; /* the TrimBox and BleedBox of every page, if they differ from the page */
    buffer held;     /* the bytes, while they wait for those boxes */
} pdf_document;

/* The first page gives the document its title, and all pages their bleed. */
bool pdf_add_page(pdf_document *pdf, const scene *scene, typesetter *setter, mondrian_error *error);

/* Writes the end of a document that has a page. */
bool pdf_finish(pdf_document *pdf, mondrian_error *error);

/* Writes nothing more. */
void pdf_release(pdf_document *pdf);

/* Copies a PDF, and gives each page these boxes, which are in PDF syntax. */
bool add_page_boxes(const buffer *pdf, const char *trim, const char *bleed, sink *out,
                    mondrian_error *error);

#endif
