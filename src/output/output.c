#include "output/output.h"

#include "base/ascii.h"
#include "base/decimal.h"

#include <stdio.h>

/* clang-format off */
static const format formats[] = {
    {{"png", "png", "pixels", .raster = true, .binary = true},
     .output = &png_output, .carries_board = true},
    {{"svg", "svg", "vectors for the web, which CSS can restyle", .raster = false},
     .output = &svg_output, .carries_board = true},
    {{"pdf", "pdf", "vectors for print", .binary = true, .paged = true},
     .output = &pdf_output},
    {{"tikz", "tex", "a tikzpicture for LaTeX, in the document's font", .raster = false},
     .output = &tikz_output, .always_physical = true},
    {{"gif", "gif", "an animation", .raster = true, .binary = true, .paged = true, .animated = true},
     .output = &gif_output},
    {{"html", "html", "a gallery to browse; for sheets only", .paged = true, .gallery = true},
     .output = &gallery_output},
};
/* clang-format on */

const mondrian_format *mondrian_format_at(size_t index)
{
    return index < COUNT_OF(formats) ? &formats[index].shown : NULL;
}

const format *find_format(const char *name, mondrian_error *error)
{
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (equals_in_any_case(name, formats[i].shown.name))
            return &formats[i];
    char names[100] = "";
    for (size_t i = 0, used = 0; i < COUNT_OF(formats); i++, used = strlen(names))
        snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "",
                 formats[i].shown.name);
    set_error(error, MONDRIAN_MISUSE, "misuse", "the format must be one of %s, not '%.40s'", names,
              name ? name : "");
    return NULL;
}

bool encoder_add(encoder *encoder, const scene *scene, mondrian_error *error)
{
    const output *steps = encoder->format->output;
    const mondrian_format *shown = &encoder->format->shown;
    if (encoder->pages > 0 && !shown->paged)
        return fail_misuse(error, "a file in the format %s holds only one picture", shown->name);
    if (!encoder->state) {
        encoder->state = allocate(1, steps->state_size);
        if (!encoder->state)
            return fail_memory(error);
        if (steps->begin && !steps->begin(encoder, scene, error)) {
            encoder_release(encoder);
            return false;
        }
    }
    /* Browsers and Pillow give up at about this size. */
    extent sides = scene->extent;
    if (shown->raster
        && (sides.width * sides.height > 178e6 || fmax(sides.width, sides.height) > 32767))
        warn_once(encoder->warnings, "large-picture",
                  "many viewers cannot open a picture of %.0f × %.0f pixels; a sheet can be split "
                  "with --per-page and {page} in its file's name",
                  sides.width, sides.height);
    bool ok = steps->page(encoder, scene, error);
    encoder->pages += ok;
    return ok && (!encoder->warnings->failed || fail_memory(error));
}

bool encoder_end(encoder *encoder, mondrian_error *error)
{
    const output *steps = encoder->format->output;
    if (encoder->pages == 0)
        return fail_misuse(error, "a book needs at least one page");
    return !steps->end || steps->end(encoder, error);
}

void encoder_release(encoder *encoder)
{
    if (encoder->state && encoder->format->output->release)
        encoder->format->output->release(encoder->state);
    free(encoder->state);
    encoder->state = NULL;
}

void append_shown_text(buffer *out, const scene *scene, const scene_text *text)
{
    const shaped_text *shaped = shape_scene_text(scene, text);
    out->failed |= !shaped;
    if (shaped && !shaped->metrics.shortened)
        buffer_append_text(out, scene_string(scene, text->string));
    for (size_t i = 0; shaped && shaped->metrics.shortened && i < shaped->line_count; i++)
        buffer_printf(out, "%s%s", i > 0 ? " " : "", shaped->lines[i].text);
}

void append_shown_title(buffer *out, const scene *scene)
{
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        if (item->role == ROLE_TITLE && item->shape == SHAPE_TEXT) {
            append_shown_text(out, scene, item_text(scene, item));
            return;
        }
    }
}

void add_mosaic(scene *out, const scene_text *text, const placed_glyph *placed, int side)
{
    uint32_t *pixels = glyph_pixels(placed->glyph, side);
    out->failed |= !pixels;
    box ink = placed->glyph->ink;
    point corner = {placed->origin.x + ink.x, placed->origin.y + ink.y};
    extent unit = {ink.width / side, ink.height / side};
    for (int y = 0; pixels && y < side; y++) {
        const uint32_t *row = pixels + (ptrdiff_t)y * side;
        for (int x = 0, end = 1; x < side; x = end++) {
            while (end < side && row[end] == row[x])
                end++;
            point from = {corner.x + x * unit.width, corner.y + y * unit.height};
            point to = {corner.x + (end + 0.4) * unit.width, from.y + 1.4 * unit.height};
            if (row[x] >> 24 >= 128)
                scene_fill(out, ROLE_ORNAMENT, ink_named(INK_OWN, pixel_color(row[x])),
                           box_between(text_point(text, from), text_point(text, to)));
        }
    }
    free(pixels);
}

void emit(buffer *out, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    for (const char *mark; (mark = strchr(pattern, '%')); pattern = mark + 2) {
        buffer_append(out, pattern, (size_t)(mark - pattern) + (mark[1] == '%'));
        if (mark[1] == 'g' || mark[1] == 'f') {
            double value = va_arg(values, double);
            append_decimal(out, mark[1] == 'g' ? round(value * 1000) / 1000 : value);
        } else if (mark[1] == 's') {
            buffer_append_text(out, va_arg(values, const char *));
        } else if (mark[1] == 'u') {
            buffer_append_number(out, va_arg(values, unsigned));
        } else if (mark[1] == 'x') {
            rgb color = va_arg(values, rgb);
            char digits[6];
            for (int i = 0; i < 6; i++)
                digits[5 - i] = "0123456789abcdef"[color >> 4 * i & 15];
            buffer_append(out, digits, sizeof digits);
        }
    }
    buffer_append_text(out, pattern);
    va_end(values);
}

void append_escaped(buffer *out, const char *text)
{
    static const char special[] = "<>&\"";
    static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;"};
    while (*text) {
        size_t plain = strcspn(text, special);
        buffer_append(out, text, plain);
        text += plain;
        if (*text)
            buffer_append_text(out, entities[strchr(special, *text++) - special]);
    }
}
