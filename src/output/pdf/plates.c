#include "output/pdf/plates.h"

#include "base/decimal.h"
#include "base/geometry.h"
#include "output/painter.h"
#include "output/type/shaping.h"

#include <math.h>
#include <string.h>

enum {
    MOST_CAST_OF_GRAY = 20, /* between its channels */
    LIGHTEST_BLACK = 0x38,
    LEAST_RICH_TYPE = 72, /* in points */
    MOST_EMOJI_PIXELS = 136
};

static const double CHANNEL_STEPS = 65535;
static const double EMOJI_PIXELS_PER_POINT = 300 / 72.0;

static void use_inks(cairo_t *cr, cmyk color)
{
    cairo_set_source_rgb(cr, (color.inks[0] << 8 | color.inks[1]) / CHANNEL_STEPS,
                         (color.inks[2] << 8 | color.inks[3]) / CHANNEL_STEPS, 0);
}

static void use_every_plate(cairo_t *cr)
{
    cairo_set_source_rgb(cr, 0, 0, 1);
}

/* Plates never lie exactly on each other, so fine black and gray detail is on one plate alone.
 * Black ink alone looks weak on an area, though. */
static cmyk inks_of(const press *press, const scene *scene, const scene_item *item)
{
    rgb color = ink_rgb(item->ink);
    int lightest = 0;
    int darkest = UINT8_MAX;
    for (int i = 0; i < 3; i++) {
        lightest = max_int(lightest, (int)rgb_channel(color, i));
        darkest = min_int(darkest, (int)rgb_channel(color, i));
    }
    bool is_text = item->shape == SHAPE_TEXT;
    bool is_fine =
        is_text ? item_text(scene, item)->style.size * scene->points_per_pixel < LEAST_RICH_TYPE
                : item->role == ROLE_RULE || item->role == ROLE_GRAPH || item->role == ROLE_PATTERN
                      || item->role == ROLE_AXIS;
    if (lightest - darkest > MOST_CAST_OF_GRAY)
        return press_color(press, color);
    if (lightest <= LIGHTEST_BLACK && is_fine)
        return press_gray(press, RGB_BLACK);
    if (lightest <= LIGHTEST_BLACK && (is_text || item->ink.name == INK_LINES))
        return press_rich_black(press);
    return is_fine ? press_gray(press, color) : press_color(press, color);
}

/* The color of a pixel that is at least half opaque. */
static bool solid_color(uint32_t pixel, rgb *color)
{
    uint32_t alpha = pixel >> 24;
    *color = 0;
    for (int i = 0; alpha >= 128 && i < 3; i++)
        *color = *color << 8 | (rgb)min_int(255, (int)(rgb_channel(pixel, i) * 255U / alpha));
    return alpha >= 128;
}

/* Each run of pixels becomes a box. It reaches under its right and lower neighbors, so that no
 * viewer shows seams. */
static void paint_pixels(cairo_t *cr, const uint32_t *pixels, int side, const press *press)
{
    for (int y = 0; y < side; y++) {
        const uint32_t *row = pixels + (ptrdiff_t)y * side;
        for (int x = 0, end = 1; x < side; x = end++) {
            while (end < side && row[end] == row[x])
                end++;
            rgb color;
            if (!solid_color(row[x], &color))
                continue;
            use_inks(cr, press_color(press, color));
            cairo_rectangle(cr, x, y, end - x + 0.5, 1.5);
            cairo_fill(cr);
        }
    }
}

/* cairo would embed an emoji as an RGB image with a soft mask. */
static bool paint_emoji(cairo_t *cr, const glyph *emoji, double points, const press *press)
{
    int side = (int)fmin(MOST_EMOJI_PIXELS, ceil(points * EMOJI_PIXELS_PER_POINT));
    uint32_t *pixels = glyph_pixels(emoji, side);
    if (!pixels)
        return false;
    cairo_translate(cr, emoji->ink.x, emoji->ink.y);
    cairo_scale(cr, emoji->ink.width / side, emoji->ink.height / side);
    paint_pixels(cr, pixels, side, press);
    free(pixels);
    return true;
}

static bool paint_with_emoji(cairo_t *cr, const scene *scene, const scene_text *text,
                             const press *press)
{
    const shaped_text *shaped = shape_scene_text(scene, text);
    cairo_matrix_t frame = text_matrix(text);
    bool ok = true;
    for (size_t i = 0; ok && i < shaped->glyph_count; i++) {
        const glyph *shape = shaped->glyphs[i].glyph;
        cairo_save(cr);
        cairo_transform(cr, &frame);
        cairo_translate(cr, shaped->glyphs[i].origin.x, shaped->glyphs[i].origin.y);
        cairo_move_to(cr, 0, 0);
        if (!shape->colored)
            pango_cairo_show_glyph_string(
                cr, font_glyph_of(shape)->font,
                &(PangoGlyphString){.num_glyphs = 1,
                                    .glyphs =
                                        &(PangoGlyphInfo){.glyph = font_glyph_of(shape)->index}});
        else
            ok = paint_emoji(cr, shape, text->style.size * scene->points_per_pixel, press);
        cairo_new_path(cr);
        cairo_restore(cr);
    }
    return ok;
}

bool paint_plates(cairo_t *cr, const scene *scene, const press *press)
{
    bool ok = true;
    for (size_t i = 0; ok && i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        if (item->ink.name == INK_CROP)
            use_every_plate(cr);
        else
            use_inks(cr, inks_of(press, scene, item));
        const shaped_text *shaped =
            item->shape == SHAPE_TEXT ? shape_scene_text(scene, item_text(scene, item)) : NULL;
        ok = shaped && shaped->metrics.colored
                 ? paint_with_emoji(cr, scene, item_text(scene, item), press)
                 : paint_item(cr, scene, item, NULL);
    }
    return ok;
}

/* Reads "R G B rg" or "R G B RG" and moves past it, if that stands at `*at`. */
static bool spell_out_color(const char **at, buffer *out)
{
    const char *next = *at;
    double channels[3];
    for (size_t i = 0; i < COUNT_OF(channels); i++)
        if (!read_decimal(&next, &channels[i]) || *next++ != ' ')
            return false;
    bool fills = strncmp(next, "rg", 2) == 0;
    if (!fills && strncmp(next, "RG", 2) != 0)
        return false;
    *at = next + 2;
    if (channels[2] > 0) {
        buffer_append_text(out, fills ? EVERY_PLATE " cs 1 scn" : EVERY_PLATE " CS 1 SCN");
        return true;
    }
    for (int i = 0; i < 4; i++) {
        long pair = lround(channels[i / 2] * CHANNEL_STEPS);
        append_decimal(out, (double)(i % 2 == 0 ? pair >> 8 : pair & 0xFF) / 255);
        buffer_append_text(out, " ");
    }
    buffer_append_text(out, fills ? "k" : "K");
    return true;
}

/* A string holds users' words, which may look like a color. cairo escapes its parentheses. */
static size_t token_length(const char *at)
{
    size_t length = 1;
    if (*at != '(')
        return strchr(" \n", *at) ? 1 : strcspn(at, " \n(");
    while (at[length] && at[length] != ')')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length;
}

void spell_out_inks(const char *content, buffer *out)
{
    while (*content)
        if (!spell_out_color(&content, out)) {
            size_t length = token_length(content);
            buffer_append(out, content, length);
            content += length;
        }
}
