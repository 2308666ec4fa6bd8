/* An item is one element, with its role as its class. Colors are presentation attributes, which
 * any CSS overrides. */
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

static void put_box(buffer *out, box area)
{
    emit(out, " x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"", area.x, area.y, area.width,
         area.height);
}

static void put_step(void *out, path_verb verb, const point *at)
{
    if (verb == PATH_CLOSE)
        emit(out, "Z");
    else if (verb == PATH_CURVE)
        emit(out, "C%g %g %g %g %g %g", at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
    else if (verb == PATH_BOX)
        emit(out, "M%g %gH%gV%gH%gZ", at[0].x, at[0].y, at[1].x, at[1].y, at[0].x);
    else
        emit(out, verb == PATH_MOVE ? "M%g %g" : "L%g %g", at->x, at->y);
}

/* Ids start with a hash of the picture, so that different pictures can stand in one page. Two
 * copies of one define the same things under the same ids, which does no harm. */
static const char *id_prefix(svg_writer *writer)
{
    if (writer->prefix[0])
        return writer->prefix;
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
    return writer->prefix;
}

static void open_element(svg_writer *writer, const char *tag, const scene_item *item)
{
    buffer *out = &writer->text;
    emit(out, "<%s class=\"%s", tag, role_word(item->role));
    if (item->ink.name == INK_TILE)
        emit(out, " color-%u", item->ink.number);
    const char *name = tile_name(writer->settings, writer->scene, item);
    if (name) {
        emit(out, item->role == ROLE_TILE ? "\" data-label=\"" : "\" data-tile=\"");
        append_escaped(out, name);
    }
    stroke pen = item_stroke(item);
    if (pen.width == 0)
        emit(out, "\" fill=\"#%x\"", ink_rgb(item->ink));
    else
        emit(out, "\" fill=\"none\" stroke=\"#%x\" stroke-width=\"%g\"%s", ink_rgb(item->ink),
             pen.width, pen.round ? " stroke-linecap=\"round\"" : "");
    if (pen.dashes[0] > 0)
        emit(out, " stroke-dasharray=\"%g %g\"", pen.dashes[0], pen.dashes[1]);
}

/* Cuts the open element to an item's shapes. */
static void put_clip(svg_writer *writer, const scene_item *item)
{
    buffer *definitions = &writer->definitions;
    uint32_t id = hash_map_index(&writer->ids, scramble(item->first));
    emit(definitions, "<clipPath id=\"%s%u\"><path d=\"", id_prefix(writer), id);
    trace_shapes(item, item_boxes(writer->scene, item), item->count,
                 &(tracer){put_step, definitions});
    emit(definitions, "\"/></clipPath>\n");
    emit(&writer->text, " clip-path=\"url(#%s%u)\"", id_prefix(writer), id);
    writer->references++;
}

/* A painting has thousands of sides, and relative ones are half as long. */
static void put_polygons(buffer *out, const box *sides, size_t count)
{
    for (const box *side = sides; side < sides + count; side++) {
        bool opens = side == sides || closes_polygon(side[-1]);
        if (opens)
            emit(out, "M%g %g", side->x, side->y);
        if (closes_polygon(*side))
            emit(out, "Z");
        else
            emit(out, opens ? "l%g %g" : " %g %g", side->width, side->height);
    }
}

static void put_path(svg_writer *writer, const scene_item *item)
{
    buffer *out = &writer->text;
    const box *boxes = item_boxes(writer->scene, item);
    const tracer path = {put_step, out};
    open_element(writer, "path", item);
    if (item->shape == SHAPE_HATCH)
        put_clip(writer, item);
    emit(out, is_whole_tile(item) ? " fill-rule=\"evenodd\" d=\"" : " d=\"");
    if (item->shape == SHAPE_HATCH)
        trace_hatch(item, shapes_bounds(item, boxes, item->count), &path);
    else if (item->shape == SHAPE_POLYGONS)
        put_polygons(out, boxes, item->count);
    else if (is_whole_tile(item))
        out->failed |= !trace_contour(boxes, item->count, &path);
    else
        trace_shapes(item, boxes, item->count, &path);
    emit(out, "\"/>\n");
}

/* Defines a glyph when it is first used, and returns the number in its id. */
static uint32_t glyph_id(svg_writer *writer, const glyph *shape)
{
    buffer *out = &writer->definitions;
    uint32_t known = writer->ids.count;
    uint32_t id = hash_map_index(&writer->ids, shape->key);
    if (id < known)
        return id;
    if (shape->colored) {
        emit(out, "<image id=\"%s%u\"", id_prefix(writer), id);
        put_box(out, shape->ink);
        emit(out, " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,");
        append_glyph_png(out, shape, EMOJI_PIXELS);
    } else {
        emit(out, "<path id=\"%s%u\" d=\"", id_prefix(writer), id);
        trace_glyph(shape, &(tracer){put_step, out});
    }
    emit(out, "\"/>\n");
    return id;
}

static void put_outlines(svg_writer *writer, const scene_item *item, const shaped_text *shaped)
{
    buffer *out = &writer->text;
    const scene_text *text = item_text(writer->scene, item);
    point corner = text_point(text, (point){0, 0});
    open_element(writer, "g", item);
    emit(out, " aria-label=\"");
    buffer_truncate(&writer->words, 0);
    append_shown_text(&writer->words, writer->scene, text);
    append_escaped(out, buffer_text(&writer->words));
    emit(out, "\" transform=\"translate(%g %g)%s scale(%f)\">", corner.x, corner.y,
         text->turned ? " rotate(-90)" : "", text->style.size / SHAPED_SIZE);
    for (size_t i = 0; i < shaped->glyph_count; i++) {
        const placed_glyph *placed = &shaped->glyphs[i];
        emit(out, "<use xlink:href=\"#%s%u\" x=\"%g\" y=\"%g\"/>", id_prefix(writer),
             glyph_id(writer, placed->glyph), placed->origin.x, placed->origin.y);
    }
    emit(out, "</g>\n");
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
        const char *quote = generic ? "" : "'";
        emit(out, "%s%s", out->failed || out->data[out->length - 1] == '"' ? "" : ", ", quote);
        append_escaped(out, name);
        emit(out, "%s", quote);
        list += length;
    }
}

static void put_line(svg_writer *writer, const scene_item *item, const shaped_line *line)
{
    buffer *out = &writer->text;
    const scene_text *text = item_text(writer->scene, item);
    point at = text_point(text, line->anchor);
    open_element(writer, "text", item);
    emit(out, " x=\"%g\" y=\"%g\"", at.x, at.y);
    if (text->turned)
        emit(out, " transform=\"rotate(-90 %g %g)\"", at.x, at.y);
    emit(out, " font-family=\"");
    put_families(out, writer->scene->font ? writer->scene->font : "");
    put_families(out, DEFAULT_FAMILIES);
    emit(out, "\" font-size=\"%g\" font-weight=\"%u\"", text->style.size, text->style.weight);
    if (line->right_to_left)
        emit(out, " direction=\"rtl\"");
    else if (text->style.tracking != 0)
        emit(out, " letter-spacing=\"%g\"", text->style.tracking * text->style.size);
    if (text->style.centered || line->right_to_left)
        emit(out, " text-anchor=\"%s\"", text->style.centered ? "middle" : "end");
    emit(out, strstr(line->text, "  ") ? " xml:space=\"preserve\">" : ">");
    append_escaped(out, line->text);
    emit(out, "</text>\n");
}

static void put_item(svg_writer *writer, const scene_item *item)
{
    buffer *out = &writer->text;
    const scene *scene = writer->scene;
    if (item->shape == SHAPE_TEXT) {
        const shaped_text *shaped = shape_scene_text(scene, item_text(scene, item));
        out->failed |= !shaped;
        if (shaped && !writer->settings->svg_text)
            put_outlines(writer, item, shaped);
        for (size_t i = 0; shaped && writer->settings->svg_text && i < shaped->line_count; i++)
            put_line(writer, item, &shaped->lines[i]);
    } else if (item->shape == SHAPE_CLIP) {
        emit(out, "<g");
        put_clip(writer, item);
        emit(out, ">\n");
    } else if (item->shape == SHAPE_UNCLIP) {
        emit(out, "</g>\n");
    } else if (item->shape == SHAPE_FILL && item->count == 1) {
        /* Nothing may show beyond the viewBox, where a page gives the picture more room. */
        box page = {0, 0, scene->extent.width, scene->extent.height};
        open_element(writer, "rect", item);
        put_box(out, box_intersection(*item_boxes(scene, item), page));
        emit(out, "/>\n");
    } else {
        put_path(writer, item);
    }
}

static void put_head(svg_writer *writer)
{
    buffer *out = &writer->text;
    const scene *scene = writer->scene;
    extent page = scene->extent;
    double scale = scene->dpi > 0 ? scene->points_per_pixel * 25.4 / 72 : 1;
    const char *unit = scene->dpi > 0 ? "mm" : "";
    emit(out,
         "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
         " role=\"img\" width=\"%f%s\" height=\"%f%s\" viewBox=\"0 0 %g %g\">\n",
         page.width * scale, unit, page.height * scale, unit, page.width, page.height);
    if (writer->settings->stamp)
        emit(out, "<!--" STAMP_PREFIX "%s-->\n", writer->settings->stamp);
    append_shown_title(&writer->words, scene);
    if (writer->words.length > 0) {
        emit(out, "<title>");
        append_escaped(out, writer->words.data);
        emit(out, "</title>\n");
    }
    emit(out, "<desc>");
    append_escaped(out, buffer_text(&scene->description));
    emit(out, "</desc>\n");
    if (scene->board.length > 0)
        emit(out, "<metadata><board xmlns=\"urn:mondrian:board\">%s</board></metadata>\n",
             scene->board.data);
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    svg_writer writer = {.scene = scene, .settings = &encoder->settings};
    buffer *text = &writer.text;
    put_head(&writer);
    for (size_t i = 0; i < scene->items.count && !text->failed && !encoder->out.failed; i++) {
        put_item(&writer, &scene->items.items[i]);
        if (text->length >= FLUSH_BYTES && sink_deliver(&encoder->out, text, NULL))
            buffer_truncate(text, 0);
    }
    if (writer.definitions.length > 0)
        emit(text, "<defs>\n%s</defs>\n", writer.definitions.data);
    emit(text, "</svg>\n");
    if (writer.references > MOST_REFERENCES)
        warn_once(encoder->warnings, "large-picture",
                  "many viewers cannot open an SVG with %zu letters and patterns; use --svg-text, "
                  "a PDF, or for a sheet --per-page and {page} in the file's name",
                  writer.references);
    text->failed |= writer.definitions.failed || writer.words.failed || writer.ids.failed;
    bool ok = sink_deliver(&encoder->out, text, error);
    buffer_release(text);
    buffer_release(&writer.words);
    buffer_release(&writer.definitions);
    hash_map_release(&writer.ids);
    return ok;
}

const output svg_output = {.page = write_page};
