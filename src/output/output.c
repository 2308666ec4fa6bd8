#include "output/output.h"

#include "base/diagnostics.h"

/* Browsers and Pillow give up at about this size. */
static void warn_of_pixels(extent sides, diagnostics *warnings)
{
    if (sides.width * sides.height > 178e6 || fmax(sides.width, sides.height) > 32767)
        warn_once(warnings, "large-picture",
                  "many viewers cannot open a picture of %.0f × %.0f pixels; a sheet can be split "
                  "with --per-page and {page} in its file's name",
                  sides.width, sides.height);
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
    if (shown->raster)
        warn_of_pixels(scene->extent, encoder->warnings);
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

bool trace_mosaic(const placed_glyph *placed, int side,
                  void (*fill)(void *closure, box area, rgb color), void *closure)
{
    uint32_t *pixels = glyph_pixels(placed->glyph, side);
    box ink = placed->glyph->ink;
    point corner = {placed->origin.x + ink.x, placed->origin.y + ink.y};
    extent unit = {ink.width / side, ink.height / side};
    for (int y = 0; pixels && y < side; y++) {
        const uint32_t *row = pixels + (ptrdiff_t)y * side;
        for (int x = 0, end = 1; x < side; x = end++) {
            while (end < side && row[end] == row[x])
                end++;
            box run = {corner.x + x * unit.width, corner.y + y * unit.height,
                       (end - x + 0.4) * unit.width, 1.4 * unit.height};
            if (row[x] >> 24 >= 128)
                fill(closure, run, pixel_color(row[x]));
        }
    }
    bool ok = pixels != NULL;
    free(pixels);
    return ok;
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
