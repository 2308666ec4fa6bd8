/* Turning text into lines of glyphs, through pango. */
#ifndef OUTPUT_TYPE_SHAPING_H
#define OUTPUT_TYPE_SHAPING_H

#include "output/type/glyphs.h"

/* Positions are at SHAPED_SIZE, from the top left corner of the text's frame. */
typedef struct placed_glyph {
    const glyph *glyph;
    point origin;
} placed_glyph;

typedef struct shaped_line {
    char *text;   /* as it shows, with any ellipsis */
    point anchor; /* on the baseline: its left end, or its middle if the text is centered */
    size_t first_glyph;
    size_t glyph_count;
} shaped_line;

typedef struct shaped_text {
    uint64_t key;
    PangoLayout *layout;
    point layout_origin;
    text_metrics metrics;
    shaped_line *lines;
    size_t line_count;
    placed_glyph *glyphs;
    size_t glyph_count;
} shaped_text;

/* A text of a scene that was laid out on this thread. It lasts until the next is asked for. */
const shaped_text *shape_scene_text(const scene *scene, const scene_text *text);

/* What takes the positions of a shaped text to the page. */
cairo_matrix_t text_matrix(const scene_text *text);

#endif
