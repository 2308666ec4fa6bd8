/* Printing on a press: the inks that its ICC profile gives, and PDF/X-4 (ISO 15930-7). */
#ifndef OUTPUT_PDF_PRESS_H
#define OUTPUT_PDF_PRESS_H

#include "scene/scene.h"

#include <mondrian/render.h>

typedef enum printing {
    PRINT_KNOCKED_OUT,
    PRINT_OVER,
    PRINT_ON_EVERY_PLATE
} printing;

typedef struct cmyk {
    uint8_t inks[4]; /* each from 0 to 255 */
    printing how;
} cmyk;

typedef struct press {
    buffer profile;
    char name[200];
    int ink_limit; /* 255 for each 100% */
    struct converter *converter;
} press;

/* Fails for a file that is no CMYK profile of a press. */
press *press_open(const char *path, mondrian_error *error);
void press_free(press *press);

/* They keep within the press's limit for all inks together. */
cmyk press_inks(const press *press, const scene *scene, const scene_item *item);

/* cairo would write the current time, and the same input must give the same bytes. */
#define PDF_DATE "2000-01-01T00:00:00Z"

/* Draws a scene without any transparency or image. False when memory runs out. */
bool paint_plates(struct _cairo *cr, const scene *scene, const press *press);

/* Finishes a PDF that paint_plates drew. */
bool make_pdfx(buffer *pdf, const press *press, const char *title, mondrian_error *error);

#endif
