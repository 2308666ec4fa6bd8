/* Turning text into lines of glyphs, through pango. */
#ifndef OUTPUT_TYPE_SHAPING_H
#define OUTPUT_TYPE_SHAPING_H

#include "output/type/glyphs.h"

/* What a shaped text is here. */
typedef struct text_layout {
    shaped_text text;
    uint64_t key;
    PangoLayout *layout;
    point origin; /* of the layout, in the text's frame */
} text_layout;

static inline const text_layout *text_layout_of(const shaped_text *shaped)
{
    return (const text_layout *)shaped;
}

/* What takes the positions of a shaped text to the page. */
cairo_matrix_t text_matrix(const scene_text *text);

#endif
