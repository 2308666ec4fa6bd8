#include "output/pdf/plates.h"

#include "base/decimal.h"
#include "base/geometry.h"
#include "output/output.h"
#include "output/painter.h"
#include "output/type/fonts.h"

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

typedef enum printing {
    PRINT_KNOCKED_OUT,
    PRINT_OVER,
    PRINT_ON_EVERY_PLATE
} printing;

typedef struct plate_painter {
    cairo_t *cr;
    const press *press;
} plate_painter;

static void use_inks(cairo_t *cr, cmyk color, printing how)
{
    cairo_set_source_rgb(cr, (color.inks[0] << 8 | color.inks[1]) / CHANNEL_STEPS,
                         (color.inks[2] << 8 | color.inks[3]) / CHANNEL_STEPS, (double)how / 2);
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

/* Small black type lies on top of its ground. Cut out of it, it would get a white edge wherever the
 * plates are out of register. */
static printing printing_of(const press *press, const scene_item *item, cmyk color)
{
    static const cmyk black = {{0, 0, 0, UINT8_MAX}};
    if (item->ink.name == INK_CROP)
        return PRINT_ON_EVERY_PLATE;
    return item->shape == SHAPE_TEXT && memcmp(&color, &black, sizeof black) == 0
                   && press_can_overprint(press, item->has_ground ? item->ground : RGB_WHITE)
               ? PRINT_OVER
               : PRINT_KNOCKED_OUT;
}

static void fill_box(void *closure, box area, rgb color)
{
    const plate_painter *painter = closure;
    use_inks(painter->cr, press_color(painter->press, color), PRINT_KNOCKED_OUT);
    cairo_rectangle(painter->cr, area.x, area.y, area.width, area.height);
    cairo_fill(painter->cr);
}

/* cairo would embed an emoji as an RGB image with a soft mask. */
static bool paint_text(plate_painter *painter, const scene *scene, const scene_text *text)
{
    const shaped_text *shaped = shape_scene_text(scene, text);
    if (!shaped)
        return false;
    double points = text->style.size * scene->points_per_pixel;
    int side = (int)fmin(MOST_EMOJI_PIXELS, ceil(points * EMOJI_PIXELS_PER_POINT));
    cairo_matrix_t frame = text_matrix(text, (point){0, 0});
    cairo_save(painter->cr);
    cairo_transform(painter->cr, &frame);
    show_words(painter->cr, shaped, false);
    bool ok = true;
    for (size_t i = 0; ok && i < shaped->glyph_count; i++)
        if (shaped->glyphs[i].glyph->colored)
            ok = trace_mosaic(&shaped->glyphs[i], side, fill_box, painter);
    cairo_restore(painter->cr);
    return ok;
}

bool paint_plates(cairo_t *cr, const scene *scene, const press *press)
{
    bool ok = true;
    for (size_t i = 0; ok && i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        cmyk color = inks_of(press, scene, item);
        use_inks(cr, color, printing_of(press, item, color));
        ok = item->shape == SHAPE_TEXT
                 ? paint_text(&(plate_painter){cr, press}, scene, item_text(scene, item))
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
    long how = lround(channels[2] * 2);
    buffer_append_text(out, how == PRINT_OVER ? OVERPRINT " gs " : KNOCK_OUT " gs ");
    if (how == PRINT_ON_EVERY_PLATE) {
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
