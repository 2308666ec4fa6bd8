/* An item is one element, with its role as its class. Colors are presentation attributes, which
 * any CSS overrides. */
#include "base/decimal.h"
#include "base/diagnostics.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/utf8.h"
#include "output/output.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    FLUSH_BYTES = 1 << 16,
    EMOJI_PIXELS = 128,
    MOST_REFERENCES = 500000 /* librsvg refuses a file with more */
};

typedef struct svg_writer {
    const scene *scene;
    const output_settings *settings;
    buffer text;
    buffer words; /* the text at hand */
    buffer definitions;
    char prefix[16]; /* of the ids */
    hash_map ids;
    size_t references;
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
    for (size_t i = 0; i < scene->items.count; i++)
        hash = scramble(hash + ink_rgb(scene->items.items[i].ink));
    for (size_t i = 0; i < scene->texts.count; i++) {
        const scene_text *text = &scene->texts.items[i];
        const char *words = scene_string(scene, text->string);
        hash = hash_bytes(hash_bytes(hash, &text->ink, sizeof(box)), words, strlen(words));
    }
    snprintf(writer->prefix, sizeof writer->prefix, "m%08" PRIx64 "-", hash >> 32);
}

static void put_id(svg_writer *writer, buffer *out, const char *before, uint64_t key)
{
    if (writer->prefix[0] == '\0')
        choose_prefix(writer);
    put(out, before);
    put_number(out, writer->prefix, hash_map_index(&writer->ids, key));
}

static void open_element(svg_writer *writer, const char *tag, const scene_item *item)
{
    buffer *out = &writer->text;
    put(out, tag);
    put(out, " class=\"");
    put(out, role_word(item->role));
    if (item->ink.name == INK_TILE)
        put_number(out, " color-", item->ink.number);
    const char *name = tile_name(writer->settings, writer->scene, item);
    if (name) {
        put(out, item->role == ROLE_TILE ? "\" data-label=\"" : "\" data-tile=\"");
        append_escaped(out, name);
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

/* Cuts the open element to an item's shapes. */
static void put_clip(svg_writer *writer, const scene_item *item)
{
    buffer *definitions = &writer->definitions;
    uint64_t key = scramble(item->first);
    put_id(writer, definitions, "<clipPath id=\"", key);
    put(definitions, "\"><path d=\"");
    trace_shapes(item, item_boxes(writer->scene, item), item->count,
                 &(tracer){put_step, definitions});
    put(definitions, "\"/></clipPath>\n");
    put_id(writer, &writer->text, " clip-path=\"url(#", key);
    put(&writer->text, ")\"");
    writer->references++;
}

/* A painting has thousands of sides, and relative ones are half as long. */
static void put_polygons(buffer *out, const box *sides, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool opens = i == 0 || closes_polygon(sides[i - 1]);
        if (opens)
            put_step(out, PATH_MOVE, &(point){sides[i].x, sides[i].y});
        if (closes_polygon(sides[i])) {
            put(out, "Z");
        } else {
            put_number(out, opens ? "l" : " ", sides[i].width);
            put_number(out, " ", sides[i].height);
        }
    }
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
        put_clip(writer, item);
        put(out, " d=\"");
        trace_hatch(item, shapes_bounds(item, boxes, item->count), &(tracer){put_step, out});
    } else if (item->shape == SHAPE_POLYGONS) {
        put(out, " d=\"");
        put_polygons(out, boxes, item->count);
    } else if (item->role == ROLE_TILE || item->role == ROLE_PIECE) {
        put(out, " fill-rule=\"evenodd\" d=\"");
        out->failed |= !trace_contour(boxes, item->count, &(tracer){put_step, out});
    } else {
        put(out, " d=\"");
        trace_shapes(item, boxes, item->count, &(tracer){put_step, out});
    }
    put(out, one_box ? "/>\n" : "\"/>\n");
}

static void define_glyph(svg_writer *writer, const glyph *shape)
{
    buffer *out = &writer->definitions;
    put_id(writer, out, shape->colored ? "<image id=\"" : "<path id=\"", shape->key);
    put(out, shape->colored ? "\"" : "\" d=\"");
    if (shape->colored) {
        put_box(out, shape->ink);
        put(out, " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,");
        append_glyph_png(out, shape, EMOJI_PIXELS);
    } else {
        trace_glyph(shape, &(tracer){put_step, out});
    }
    put(out, "\"/>\n");
}

static void put_outlines(svg_writer *writer, const scene_item *item, const shaped_text *shaped)
{
    buffer *out = &writer->text;
    const scene_text *text = item_text(writer->scene, item);
    point corner = text_point(text, (point){0, 0});
    open_element(writer, "<g", item);
    put(out, " aria-label=\"");
    buffer_truncate(&writer->words, 0);
    append_shown_text(&writer->words, writer->scene, text);
    append_escaped(out, buffer_text(&writer->words));
    put_number(out, "\" transform=\"translate(", corner.x);
    put_number(out, " ", corner.y);
    put(out, text->turned ? ") rotate(-90) scale(" : ") scale(");
    append_decimal(out, text->style.size / SHAPED_SIZE);
    put(out, ")\">");
    for (const placed_glyph *each = shaped->glyphs; each < shaped->glyphs + shaped->glyph_count;
         each++) {
        uint32_t known = writer->ids.count;
        if (hash_map_index(&writer->ids, each->glyph->key) == known)
            define_glyph(writer, each->glyph);
        put_id(writer, out, "<use xlink:href=\"#", each->glyph->key);
        put_attribute(out, "\" x=\"", each->origin.x);
        put_attribute(out, " y=\"", each->origin.y);
        put(out, "/>");
    }
    put(out, "</g>\n");
    writer->references += shaped->glyph_count;
}

/* Generic families are keywords. Any other name is quoted, and keeps only what cannot end that. */
static void put_families(buffer *out, const char *list)
{
    while (*(list += strspn(list, ", "))) {
        size_t length = strcspn(list, ",");
        while (list[length - 1] == ' ')
            length--;
        char name[200];
        snprintf(name, sizeof name, "%.*s",
                 (int)utf8_valid_length(list, length < sizeof name ? length : sizeof name - 1),
                 list);
        for (char *at = name; (at = strpbrk(at, "'\\\n"));)
            *at = ' ';
        bool generic = strcmp(name, "serif") == 0 || strcmp(name, "sans-serif") == 0
                       || strcmp(name, "monospace") == 0;
        put(out, out->failed || out->data[out->length - 1] == '"' ? "" : ", ");
        put(out, generic ? "" : "'");
        append_escaped(out, name);
        put(out, generic ? "" : "'");
        list += length;
    }
}

static void put_words(svg_writer *writer, const scene_item *item, const shaped_text *shaped)
{
    buffer *out = &writer->text;
    const scene_text *text = item_text(writer->scene, item);
    for (const shaped_line *line = shaped->lines; line < shaped->lines + shaped->line_count;
         line++) {
        point at = text_point(text, line->anchor);
        open_element(writer, "<text", item);
        put_attribute(out, " x=\"", at.x);
        put_attribute(out, " y=\"", at.y);
        if (text->turned) {
            put_number(out, " transform=\"rotate(-90 ", at.x);
            put_number(out, " ", at.y);
            put(out, ")\"");
        }
        put(out, " font-family=\"");
        put_families(out, writer->scene->font ? writer->scene->font : "");
        put_families(out, DEFAULT_FAMILIES);
        put_attribute(out, "\" font-size=\"", text->style.size);
        put_attribute(out, " font-weight=\"", text->style.weight);
        if (text->style.tracking != 0 && !line->right_to_left)
            put_attribute(out, " letter-spacing=\"", text->style.tracking * text->style.size);
        put(out, line->right_to_left ? " direction=\"rtl\"" : "");
        if (text->style.centered || line->right_to_left)
            put(out, text->style.centered ? " text-anchor=\"middle\"" : " text-anchor=\"end\"");
        put(out, strstr(line->text, "  ") ? " xml:space=\"preserve\">" : ">");
        append_escaped(out, line->text);
        put(out, "</text>\n");
    }
}

static void put_item(svg_writer *writer, const scene_item *item)
{
    if (item->shape == SHAPE_TEXT) {
        const shaped_text *shaped = shape_scene_text(writer->scene, item_text(writer->scene, item));
        writer->text.failed |= !shaped;
        if (shaped)
            (writer->settings->svg_text ? put_words : put_outlines)(writer, item, shaped);
    } else if (item->shape == SHAPE_CLIP) {
        put(&writer->text, "<g");
        put_clip(writer, item);
        put(&writer->text, ">\n");
    } else if (item->shape == SHAPE_UNCLIP) {
        put(&writer->text, "</g>\n");
    } else {
        put_shapes(writer, item);
    }
}

static void put_side(buffer *out, const char *opening, const scene *scene, double pixels)
{
    put(out, opening);
    append_decimal(out, scene->dpi > 0 ? pixels * scene->points_per_pixel * 25.4 / 72 : pixels);
    put(out, scene->dpi > 0 ? "mm\"" : "\"");
}

static void put_head(svg_writer *writer)
{
    buffer *out = &writer->text;
    const scene *scene = writer->scene;
    put(out, "<svg xmlns=\"http://www.w3.org/2000/svg\""
             " xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"");
    put_side(out, " width=\"", scene, scene->extent.width);
    put_side(out, " height=\"", scene, scene->extent.height);
    put_number(out, " viewBox=\"0 0 ", scene->extent.width);
    put_number(out, " ", scene->extent.height);
    put(out, "\">\n");
    if (writer->settings->stamp)
        buffer_printf(out, "<!--" STAMP_PREFIX "%s-->\n", writer->settings->stamp);
    append_shown_title(&writer->words, scene);
    if (writer->words.length > 0) {
        put(out, "<title>");
        append_escaped(out, writer->words.data);
        put(out, "</title>\n");
    }
    put(out, "<desc>");
    append_escaped(out, buffer_text(&scene->description));
    put(out, "</desc>\n");
    if (scene->board.length > 0) {
        put(out, "<metadata><board xmlns=\"urn:mondrian:board\">");
        put(out, scene->board.data);
        put(out, "</board></metadata>\n");
    }
}

static bool write_element(svg_writer *writer, sink *out, mondrian_error *error)
{
    const scene *scene = writer->scene;
    buffer *text = &writer->text;
    put_head(writer);
    for (size_t i = 0; i < scene->items.count && !text->failed && !out->failed; i++) {
        put_item(writer, &scene->items.items[i]);
        if (text->length >= FLUSH_BYTES && sink_deliver(out, text, NULL))
            buffer_truncate(text, 0);
    }
    if (writer->definitions.length > 0)
        buffer_printf(text, "<defs>\n%s</defs>\n", writer->definitions.data);
    put(text, "</svg>\n");
    text->failed |= writer->definitions.failed || writer->words.failed || writer->ids.failed;
    bool ok = sink_deliver(out, text, error);
    buffer_release(text);
    buffer_release(&writer->words);
    buffer_release(&writer->definitions);
    hash_map_release(&writer->ids);
    return ok;
}

bool write_svg(const scene *scene, const output_settings *settings, sink *out,
               mondrian_error *error)
{
    return write_element(&(svg_writer){.scene = scene, .settings = settings}, out, error);
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    svg_writer writer = {.scene = scene, .settings = &encoder->settings};
    bool ok = write_element(&writer, &encoder->out, error);
    if (writer.references > MOST_REFERENCES)
        warn_once(encoder->warnings, "large-picture",
                  "many viewers cannot open an SVG with %zu letters and patterns; use --svg-text, "
                  "a PDF, or for a sheet --per-page and {page} in the file's name",
                  writer.references);
    return ok;
}

const output svg_output = {.page = write_page};
