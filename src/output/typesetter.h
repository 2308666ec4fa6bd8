/* Shaping, measuring and drawing text through pango. */
#ifndef OUTPUT_TYPESETTER_H
#define OUTPUT_TYPESETTER_H

#include "scene/scene.h"

#include <cairo.h>

struct fonts;

/* Set `family`, or leave it NULL, and zero the rest. The font system starts with the first text,
 * so a picture without any does not pay for it. A typesetter stays on one thread. */
typedef struct typesetter {
    const char *family;
    struct fonts *fonts;
    bool failed;
} typesetter;

measurer typesetter_measurer(typesetter *setter);

/* Draws text in the current color, with the top left corner of its box at the origin. */
void typesetter_draw(typesetter *setter, cairo_t *cr, const char *text, const text_style *style);

void typesetter_release(typesetter *setter);

#endif
