/* An item is one element, with its role as its class. Colors are presentation attributes, which
 * any CSS overrides. */
#include "output/svg.h"

#include "base/decimal.h"
#include "base/numbering.h"
#include "base/random.h"
#include "output/markup.h"
#include "output/output.h"
#include "output/type/shaping.h"
#include "scene/contour.h"

#include <inttypes.h>

enum {
    FLUSH_BYTES = 1 << 16,
    EMOJI_PIXELS = 128
};

typedef struct svg_writer {
    const scene *scene;
    buffer text;
    buffer definitions;
    char prefix[16]; /* of the ids */
    numbering ids;
} svg_writer;

static void put(buffer *out, const char *text)
{
    buffer_append_text(out, text);
}

static void put_number(buffer *out, const char *before, double value)
{
    put(out, before);
    append_decimal(out, round(value * 1000) / 1000);
}

/* `opening` is an attribute's name between a space and its opening quote. */
static void put_attribute(buffer *out, const char *opening, double value)
{
    put_number(out, opening, value);
    put(out, "\"");
}

static void put_box(buffer *out, box area)
{
    put_attribute(out, " x=\"", area.x);
    put_attribute(out, " y=\"", area.y);
    put_attribute(out, " width=\"", area.width);
    put_attribute(out, " height=\"", area.height);
}

static void put_color(buffer *out, const char *opening, rgb color)
{
    char digits[] = "#rrggbb\"";
    for (int i = 0; i < 6; i++)
        digits[6 - i] = "0123456789abcdef"[color >> 4 * i & 15];
    put(out, opening);
    put(out, digits);
}

static void put_step(void *closure, path_verb verb, const point *at)
{
    static const char *const letters[] = {"M", "L", "C", "Z", "M"};
    buffer *out = closure;
    put(out, letters[verb]);
    for (int i = 0; i < (verb == PATH_CURVE ? 3 : verb != PATH_CLOSE); i++) {
        put_number(out, i > 0 ? " " : "", at[i].x);
        put_number(out, " ", at[i].y);
    }
    if (verb == PATH_BOX) {
        put_number(out, "H", at[1].x);
        put_number(out, "V", at[1].y);
        put_number(out, "H", at[0].x);
        put(out, "Z");
    }
}

/* Ids start with a hash of the picture, so that different pictures can stand in one page. Two
 * copies of one define the same things under the same ids, which does no harm. */
static void choose_prefix(svg_writer *writer)
{
    const scene *scene = writer->scene;
    uint64_t hash = hash_bytes(0, scene->boxes.items, scene->boxes.count * sizeof(box));
    hash = hash_bytes(hash, scene->strings.data, scene->strings.length);
    for (size_t i = 0; i < scene->items.count; i++)
        hash = scramble(hash + ink_rgb(scene->items.items[i].ink));
    for (size_t i = 0; i < scene->texts.count; i++)
        hash = hash_bytes(hash, &scene->texts.items[i].ink, sizeof(box));
    snprintf(writer->prefix, sizeof writer->prefix, "m%08" PRIx64 "-", hash >> 32);
}

static void put_id(svg_writer *writer, buffer *out, const char *before, uint64_t key)
{
    if (writer->prefix[0] == '\0')
        choose_prefix(writer);
    put(out, before);
    put_number(out, writer->prefix, number_of(&writer->ids, key));
}

static bool is_defined(svg_writer *writer, uint64_t key)
{
    uint32_t known = writer->ids.count;
    return number_of(&writer->ids, key) < known;
}

static void open_element(svg_writer *writer, const char *tag, const scene_item *item)
{
    buffer *out = &writer->text;
    put(out, tag);
    put(out, " class=\"");
    put(out, role_word(item->role));
    if (item->ink.name == INK_TILE)
        put_number(out, " color-", item->ink.number);
    if (item->tile) {
        put(out, item->role == ROLE_TILE ? "\" data-label=\"" : "\" data-tile=\"");
        append_escaped(out, scene_string(writer->scene, item->tile));
    }
    put(out, "\"");
    stroke pen = item_stroke(item);
    put_color(out, pen.width > 0 ? " fill=\"none\" stroke=\"" : " fill=\"", ink_rgb(item->ink));
    if (pen.width == 0)
        return;
    put_attribute(out, " stroke-width=\"", pen.width);
    put(out, pen.round ? " stroke-linecap=\"round\"" : "");
    if (pen.dashes[0] > 0) {
        put_number(out, " stroke-dasharray=\"", pen.dashes[0]);
        put_attribute(out, " ", pen.dashes[1]);
    }
}

static void put_hatch(svg_writer *writer, const scene_item *item, const box *boxes)
{
    buffer *definitions = &writer->definitions;
    put_id(writer, definitions, "<clipPath id=\"", item->first);
    put(definitions, "\"><path d=\"");
    trace_shapes(item, boxes, item->count, &(tracer){put_step, definitions});
    put(definitions, "\"/></clipPath>\n");
    put_id(writer, &writer->text, " clip-path=\"url(#", item->first);
    put(&writer->text, ")\" d=\"");
    trace_hatch(item, shapes_bounds(item, boxes, item->count), &(tracer){put_step, &writer->text});
}

static void put_shapes(svg_writer *writer, const scene_item *item)
{
    buffer *out = &writer->text;
    const box *boxes = item_boxes(writer->scene, item);
    bool one_box = item->shape == SHAPE_FILL && item->count == 1;
    open_element(writer, one_box ? "<rect" : "<path", item);
    if (one_box) {
        /* Nothing may show beyond the viewBox, where a page gives the picture more room. */
        extent page = writer->scene->extent;
        put_box(out, box_intersection(*boxes, (box){0, 0, page.width, page.height}));
    } else if (item->shape == SHAPE_HATCH) {
        put_hatch(writer, item, boxes);
    } else if (item->role == ROLE_TILE || item->role == ROLE_PIECE) {
        put(out, " fill-rule=\"evenodd\" d=\"");
        out->failed |= !trace_contour(boxes, item->count, &(tracer){put_step, out});
    } else {
        put(out, " d=\"");
        trace_shapes(item, boxes, item->count, &(tracer){put_step, out});
    }
    put(out, one_box ? "/>\n" : "\"/>\n");
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
    return buffer_write(bytes, data, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

static void put_emoji(buffer *out, const glyph *shape)
{
    cairo_surface_t *image = glyph_image(shape, EMOJI_PIXELS, EMOJI_PIXELS);
    buffer png = {0};
    out->failed |= cairo_surface_write_to_png_stream(image, collect, &png) != CAIRO_STATUS_SUCCESS;
    char *digits = g_base64_encode((const guchar *)buffer_text(&png), png.length);
    put_box(out, shape->ink);
    buffer_printf(out, " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,%s",
                  digits);
    g_free(digits);
    buffer_release(&png);
    cairo_surface_destroy(image);
}

static void define_glyph(svg_writer *writer, const glyph *shape)
{
    buffer *out = &writer->definitions;
    put_id(writer, out, shape->outline ? "<path id=\"" : "<image id=\"", shape->key);
    put(out, shape->outline ? "\" d=\"" : "\"");
    if (shape->outline)
        trace_glyph(shape, &(tracer){put_step, out});
    else
        put_emoji(out, shape);
    put(out, "\"/>\n");
}

static void put_outlines(svg_writer *writer, const scene_item *item, const scene_text *text)
{
    buffer *out = &writer->text;
    const shaped_text *shaped = shape_scene_text(writer->scene, text);
    cairo_matrix_t frame = text_matrix(text);
    open_element(writer, "<g", item);
    put(out, " aria-label=\"");
    append_escaped(out, scene_string(writer->scene, text->string));
    put_number(out, "\" transform=\"translate(", frame.x0);
    put_number(out, " ", frame.y0);
    put(out, text->turned ? ") rotate(-90) scale(" : ") scale(");
    append_decimal(out, text->style.size / SHAPED_SIZE);
    put(out, ")\">");
    for (const placed_glyph *each = shaped->glyphs; each < shaped->glyphs + shaped->glyph_count;
         each++) {
        if (!is_defined(writer, each->glyph->key))
            define_glyph(writer, each->glyph);
        put_id(writer, out, "<use xlink:href=\"#", each->glyph->key);
        put_attribute(out, "\" x=\"", each->origin.x);
        put_attribute(out, " y=\"", each->origin.y);
        put(out, "/>");
    }
    put(out, "</g>\n");
}

/* Generic families are keywords. Any other name is quoted, and keeps only what cannot end that. */
static void put_families(buffer *out, const char *font)
{
    char *families = font_families(font);
    char **names = g_strsplit(g_strdelimit(families, "'\\\n", ' '), ",", -1);
    put(out, " font-family=\"");
    for (char **name = names; *name; name++) {
        static const char *const keywords[] = {"serif", "sans-serif", "monospace", NULL};
        const char *quote = g_strv_contains(keywords, g_strstrip(*name)) ? "" : "'";
        put(out, quote);
        append_escaped(out, *name);
        put(out, quote);
        put(out, name[1] ? ", " : "\"");
    }
    g_strfreev(names);
    g_free(families);
}

static void put_words(svg_writer *writer, const scene_item *item, const scene_text *text)
{
    buffer *out = &writer->text;
    const shaped_text *shaped = shape_scene_text(writer->scene, text);
    cairo_matrix_t frame = text_matrix(text);
    for (size_t i = 0; i < shaped->line_count; i++) {
        point at = shaped->lines[i].anchor;
        cairo_matrix_transform_point(&frame, &at.x, &at.y);
        open_element(writer, "<text", item);
        put_attribute(out, " x=\"", at.x);
        put_attribute(out, " y=\"", at.y);
        if (text->turned) {
            put_number(out, " transform=\"rotate(-90 ", at.x);
            put_number(out, " ", at.y);
            put(out, ")\"");
        }
        put_families(out, writer->scene->font);
        put_attribute(out, " font-size=\"", text->style.size);
        put_attribute(out, " font-weight=\"", text->style.weight);
        if (text->style.tracking != 0)
            put_attribute(out, " letter-spacing=\"", text->style.tracking * text->style.size);
        put(out, text->style.centered ? " text-anchor=\"middle\"" : "");
        put(out, strstr(shaped->lines[i].text, "  ") ? " xml:space=\"preserve\">" : ">");
        append_escaped(out, shaped->lines[i].text);
        put(out, "</text>\n");
    }
}

static void put_side(buffer *out, const char *opening, const scene *scene, double pixels)
{
    put(out, opening);
    append_decimal(out, scene->dpi > 0 ? pixels * scene->points_per_pixel * 25.4 / 72 : pixels);
    put(out, scene->dpi > 0 ? "mm\"" : "\"");
}

static void put_head(buffer *out, const scene *scene)
{
    put(out, "<svg xmlns=\"http://www.w3.org/2000/svg\""
             " xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"");
    put_side(out, " width=\"", scene, scene->extent.width);
    put_side(out, " height=\"", scene, scene->extent.height);
    put_number(out, " viewBox=\"0 0 ", scene->extent.width);
    put_number(out, " ", scene->extent.height);
    put(out, "\">\n<title>");
    append_escaped(out, buffer_text(&scene->title));
    put(out, "</title>\n<desc>");
    append_escaped(out, buffer_text(&scene->description));
    put(out, "</desc>\n");
    if (scene->board.length > 0) {
        put(out, "<metadata><board xmlns=\"urn:mondrian:board\">");
        put(out, scene->board.data);
        put(out, "</board></metadata>\n");
    }
}

bool write_svg_element(const scene *scene, bool as_text, sink *out, mondrian_error *error)
{
    svg_writer writer = {.scene = scene};
    put_head(&writer.text, scene);
    for (size_t i = 0; i < scene->items.count && !writer.text.failed && !out->failed; i++) {
        const scene_item *item = &scene->items.items[i];
        if (item->shape == SHAPE_TEXT)
            (as_text ? put_words : put_outlines)(&writer, item, item_text(scene, item));
        else
            put_shapes(&writer, item);
        if (writer.text.length >= FLUSH_BYTES && sink_deliver(out, &writer.text, NULL))
            buffer_truncate(&writer.text, 0);
    }
    if (writer.definitions.length > 0)
        buffer_printf(&writer.text, "<defs>\n%s</defs>\n", writer.definitions.data);
    put(&writer.text, "</svg>\n");
    writer.text.failed |= writer.definitions.failed || writer.ids.failed;
    bool ok = sink_deliver(out, &writer.text, error);
    buffer_release(&writer.text);
    buffer_release(&writer.definitions);
    numbering_release(&writer.ids);
    return ok;
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    return write_svg_element(scene, encoder->settings.svg_text, &encoder->out, error);
}

const output svg_output = {.page = write_page};
