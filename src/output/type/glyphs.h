/* Single glyphs, as outlines and as pixels. */
#ifndef OUTPUT_TYPE_GLYPHS_H
#define OUTPUT_TYPE_GLYPHS_H

#include "output/type/fonts.h"

/* What a glyph is here. It lasts as long as the thread. */
typedef struct font_glyph {
    glyph glyph;
    PangoFont *font;
    PangoGlyph index;
    cairo_path_t *outline; /* NULL if it is colored */
} font_glyph;

static inline const font_glyph *font_glyph_of(const glyph *shape)
{
    return (const font_glyph *)shape;
}

/* NULL for a glyph that shows nothing. */
const glyph *find_glyph(PangoFont *font, const PangoGlyphInfo *info);

/* Draws in the current color. `place` scales the glyph, moves it, and may turn it upward. */
void draw_glyph(cairo_t *cr, const glyph *shape, const cairo_matrix_t *place);

/* The same as draw_glyph, but many times as fast, for a context whose units are its pixels. The
 * glyph's origin is rounded to a quarter of a pixel. */
void blit_glyph(cairo_t *cr, const glyph *shape, const cairo_matrix_t *place);

#endif
