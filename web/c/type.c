/* The font system. The script shapes a text, and hands the result over piece by piece. */
#include "output/type/type.h"

#include "host.h"

void IMPORT(set_text)(const char *font, const char *text, int weight, double tracking, double width,
                      int most_lines, bool centered, double leading);
void IMPORT(trace_outline)(uint32_t key, const tracer *path);
void IMPORT(fill_glyph_pixels)(uint32_t key, int side, uint32_t *pixels);
void IMPORT(encode_glyph_png)(buffer *out, uint32_t key, int side);
bool IMPORT(has_font)(const char *font);

/* The text that was shaped last. */
static ARRAY(shaped_line) lines;
static ARRAY(placed_glyph) places;
static ARRAY(glyph) glyphs;
static shaped_text shaped;
static bool failed;

void EXPORT(give_metrics)(double width, double height, double baseline, bool shortened,
                          bool breaks_word)
{
    shaped.metrics.extent = (extent){width, height};
    shaped.metrics.baseline = baseline;
    shaped.metrics.shortened = shortened;
    shaped.metrics.breaks_word = breaks_word;
}

void EXPORT(give_ink)(double x, double y, double width, double height)
{
    shaped.metrics.ink = (box){x, y, width, height};
}

/* Takes the text over. The line's glyphs follow. */
void EXPORT(give_line)(char *text, double x, double y, bool right_to_left)
{
    if (ARRAY_PUSH(&lines, (shaped_line){text, {x, y}, places.count, 0, right_to_left}))
        return;
    free(text);
    failed = true;
}

void EXPORT(give_glyph)(uint32_t key, bool colored, double x, double y, double ink_x, double ink_y,
                        double ink_width, double ink_height)
{
    failed = failed
             || !ARRAY_PUSH(&glyphs, (glyph){key, {ink_x, ink_y, ink_width, ink_height}, colored})
             || !ARRAY_PUSH(&places, (placed_glyph){.origin = {x, y}});
    if (!failed)
        lines.items[lines.count - 1].glyph_count++;
    shaped.metrics.colored |= colored;
}

const shaped_text *shape_text(const char *font, const char *text, const text_style *style)
{
    while (lines.count > 0)
        free(lines.items[--lines.count].text);
    places.count = glyphs.count = 0;
    shaped = (shaped_text){0};
    failed = false;
    double width = style->wrap_width > 0 ? style->wrap_width / style->size * SHAPED_SIZE : INFINITY;
    js_set_text(font, text, (int)style->weight, style->tracking * SHAPED_SIZE, width,
                style->most_lines, style->centered, style->leading);
    for (size_t i = 0; i < places.count; i++)
        places.items[i].glyph = &glyphs.items[i];
    shaped = (shaped_text){shaped.metrics, lines.items, lines.count, places.items, places.count};
    return failed ? NULL : &shaped;
}

/* The verb is one of SVG's letters. */
void EXPORT(give_step)(const tracer *path, char verb, double x1, double y1, double x2, double y2,
                       double x3, double y3)
{
    path_verb known = verb == 'M'   ? PATH_MOVE
                      : verb == 'L' ? PATH_LINE
                      : verb == 'C' ? PATH_CURVE
                                    : PATH_CLOSE;
    path->step(path->closure, known, (point[]){{x1, y1}, {x2, y2}, {x3, y3}});
}

void trace_glyph(const glyph *shape, const tracer *path)
{
    js_trace_outline((uint32_t)shape->key, path);
}

uint32_t *glyph_pixels(const glyph *shape, int side)
{
    uint32_t *pixels = allocate((size_t)side * (size_t)side, sizeof *pixels);
    if (pixels)
        js_fill_glyph_pixels((uint32_t)shape->key, side, pixels);
    return pixels;
}

void append_glyph_png(buffer *out, const glyph *shape, int side)
{
    js_encode_glyph_png(out, (uint32_t)shape->key, side);
}

bool look_for_font(const char *font, bool *installed)
{
    *installed = js_has_font(font);
    return true;
}
