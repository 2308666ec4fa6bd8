/* All that layout and the SVG and TikZ writers need of a font system. It takes only libc, so that
 * the web page can provide these five functions in its own way. Here Pango and cairo do. */
#ifndef OUTPUT_TYPE_TYPE_H
#define OUTPUT_TYPE_TYPE_H

#include "scene/trace.h"

/* All text is shaped at this size, without hinting, and then scaled. So it wraps and measures the
 * same at every size and in every format. */
#define SHAPED_SIZE 64.0

/* The families that follow the one that is asked for. */
#define DEFAULT_FAMILIES "Inter,sans-serif"

/* A glyph at SHAPED_SIZE, with its origin on the baseline and y downward. */
typedef struct glyph {
    uint64_t key; /* no other glyph has it */
    box ink;
    bool colored; /* it has colors of its own, as an emoji does, and no outline */
} glyph;

/* Positions are at SHAPED_SIZE, from the top left corner of the text's lines. */
typedef struct placed_glyph {
    const glyph *glyph;
    point origin;
} placed_glyph;

typedef struct shaped_line {
    char *text;   /* as it shows, with any ellipsis */
    point anchor; /* on the baseline: its left end, or its middle if the text is centered */
    size_t first_glyph;
    size_t glyph_count;
    bool right_to_left;
} shaped_line;

typedef struct shaped_text {
    text_metrics metrics; /* at SHAPED_SIZE */
    shaped_line *lines;
    size_t line_count;
    placed_glyph *glyphs; /* without those that show nothing */
    size_t glyph_count;
} shaped_text;

/* Shapes valid UTF-8 in a list of families, or in the default for NULL. The result lasts until the
 * thread's next call. NULL when memory runs out. */
const shaped_text *shape_text(const char *font, const char *text, const text_style *style);

/* The outline of a glyph that is not colored, to be filled by the nonzero rule. */
void trace_glyph(const glyph *shape, const tracer *path);

/* A colored glyph's ink box as side × side pixels of 0xAARRGGBB, with the colors multiplied by the
 * alpha, for free(). NULL when memory runs out. */
uint32_t *glyph_pixels(const glyph *shape, int side);

/* The same as a PNG file in base64. */
void append_glyph_png(buffer *out, const glyph *shape, int side);

/* Tells whether one of a list of families, such as "Futura,serif", is installed. False when memory
 * runs out. */
bool look_for_font(const char *font, bool *installed);

/* A text_measurer. */
static inline bool measure_text(const char *font, const char *text, const text_style *style,
                                text_metrics *out)
{
    const shaped_text *shaped = shape_text(font, text, style);
    if (shaped)
        *out = scale_metrics(shaped->metrics, style->size / SHAPED_SIZE);
    return shaped != NULL;
}

static inline const shaped_text *shape_scene_text(const scene *scene, const scene_text *text)
{
    return shape_text(scene->font, scene_string(scene, text->string), &text->style);
}

/* Where a position in a shaped text lies on the page. */
static inline point text_point(const scene_text *text, point at)
{
    double scale = text->style.size / SHAPED_SIZE;
    return text->turned
               ? (point){text->lines.x + at.y * scale, box_bottom(text->lines) - at.x * scale}
               : (point){text->lines.x + at.x * scale, text->lines.y + at.y * scale};
}

#endif
