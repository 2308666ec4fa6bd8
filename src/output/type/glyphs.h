/* Single glyphs, as outlines and as pixels. */
#ifndef OUTPUT_TYPE_GLYPHS_H
#define OUTPUT_TYPE_GLYPHS_H

#include "output/type/fonts.h"
#include "scene/trace.h"

/* A glyph at SHAPED_SIZE, with its origin on the baseline. It lasts as long as the thread. */
typedef struct glyph {
    uint64_t key;
    PangoFont *font;
    PangoGlyph index;
    box ink;
    cairo_path_t *outline; /* NULL for a glyph with colors of its own, such as an emoji */
} glyph;

/* NULL for a glyph that shows nothing. */
const glyph *find_glyph(PangoFont *font, const PangoGlyphInfo *info);

void trace_glyph(const glyph *shape, const tracer *path);

/* Draws in the current color. `place` scales the glyph, moves it, and may turn it upward. */
void draw_glyph(cairo_t *cr, const glyph *shape, const cairo_matrix_t *place);

/* A picture of a glyph's ink box, for cairo_surface_destroy. */
cairo_surface_t *glyph_image(const glyph *shape, int width, int height);

/* The same as draw_glyph, but many times as fast, for a context whose units are its pixels. The
 * glyph's origin is rounded to a quarter of a pixel. */
void stamp_glyph(cairo_t *cr, const glyph *shape, const cairo_matrix_t *place);

#endif
