/* One tikzpicture with named colors. Words are set in the document's font where plain pdflatex has
 * all their characters, and are drawn as outlines elsewhere, so that every figure compiles. */
#include "base/decimal.h"
#include "base/numbering.h"
#include "base/warnings.h"
#include "output/output.h"
#include "output/type/shaping.h"
#include "scene/contour.h"

#include <inttypes.h>

enum {
    LONGEST_POINTS = 14400, /* TeX's lengths end at 16,383 pt, and hatching reaches past the page */
    SHAPES_IN_A_PATH = 64,  /* TikZ takes quadratic time over a path */
    EMOJI_PIXELS = 24
};

/* What things take of pdflatex's usual memory, in straight steps of a path. It ends near 90,000. */
enum {
    CURVE_LOAD = 2,
    RECTANGLE_LOAD = 3,
    PATH_LOAD = 3,
    NODE_LOAD = 11,
    SAFE_LOAD = 60000
};

typedef struct tikz_writer {
    const scene *scene;
    buffer colors;
    buffer body;
    numbering inks;
    numbering names;
    ARRAY(rgb) first_shades; /* of each name */
    cairo_matrix_t to_page;  /* from what is being traced to points, with y upward */
    size_t steps;
    size_t load;
} tikz_writer;

static void put(tikz_writer *writer, const char *text)
{
    buffer_append_text(&writer->body, text);
}

static void put_number(tikz_writer *writer, const char *before, double value)
{
    put(writer, before);
    append_decimal(&writer->body, round(value * 1000) / 1000);
}

static void put_point(tikz_writer *writer, const char *before, point at)
{
    cairo_matrix_transform_point(&writer->to_page, &at.x, &at.y);
    put(writer, before);
    put_number(writer, "(", at.x);
    put_number(writer, ",", at.y);
    put(writer, ")");
}

static void put_step(void *closure, path_verb verb, const point *at)
{
    tikz_writer *writer = closure;
    put(writer, ++writer->steps % 4 == 0 ? "\n " : "");
    writer->load += verb == PATH_BOX ? RECTANGLE_LOAD : verb == PATH_CURVE ? CURVE_LOAD : 1;
    if (verb == PATH_CLOSE) {
        put(writer, " -- cycle");
    } else if (verb == PATH_CURVE) {
        put_point(writer, " .. controls ", at[0]);
        put_point(writer, " and ", at[1]);
        put_point(writer, " .. ", at[2]);
    } else {
        put_point(writer, verb == PATH_LINE ? " -- " : " ", at[0]);
        if (verb == PATH_BOX)
            put_point(writer, " rectangle ", at[1]);
    }
}

/* An ink is called mondrian-lines, say. Any further shade of that name has its color added. */
static void put_color(tikz_writer *writer, ink given)
{
    uint64_t family = (uint64_t)given.number << 32 | (uint64_t)given.name << 24;
    uint32_t place = number_of(&writer->names, family);
    if (place == writer->first_shades.count)
        writer->body.failed |= !ARRAY_PUSH(&writer->first_shades, given.color);
    size_t start = writer->body.length;
    buffer_printf(&writer->body, "mondrian-%s", ink_word(given));
    if (given.name == INK_TILE)
        put_number(writer, "-", given.number);
    if (!writer->body.failed && writer->first_shades.items[place] != given.color)
        buffer_printf(&writer->body, "-%06" PRIX32, given.color);
    uint32_t known = writer->inks.count;
    if (number_of(&writer->inks, family | given.color) == known && !writer->body.failed)
        buffer_printf(&writer->colors, "\\definecolor{%s}{HTML}{%06" PRIX32 "}\n",
                      writer->body.data + start, given.color);
}

static void put_ink(tikz_writer *writer, ink given)
{
    put_color(writer, given);
    if (given.tint > 0) {
        put_number(writer, "!", 100 - given.tint);
        put(writer, "!");
        put_color(writer, ink_named(INK_SHADE, given.toward));
    }
}

static void open_path(tikz_writer *writer, const scene_item *item, const char *options)
{
    stroke pen = item_stroke(item);
    double scale = writer->scene->points_per_pixel;
    writer->load += PATH_LOAD;
    put(writer, pen.width > 0 ? "\\draw[" : "\\fill[");
    put_ink(writer, item->ink);
    if (pen.width > 0) {
        put_number(writer, ", line width=", pen.width * scale);
        put(writer, pen.round ? "bp, line cap=round" : "bp");
    }
    if (pen.dashes[0] > 0) {
        put_number(writer, ", dash pattern=on ", pen.dashes[0] * scale);
        put_number(writer, "bp off ", pen.dashes[1] * scale);
        put(writer, "bp");
    }
    put(writer, options);
    put(writer, "]");
}

static void put_shapes(tikz_writer *writer, const scene_item *item)
{
    const box *boxes = item_boxes(writer->scene, item);
    const tracer path = {put_step, writer};
    if (item->shape == SHAPE_HATCH) {
        put(writer, "\\begin{scope}\\clip");
        trace_shapes(item, boxes, item->count, &path);
        put(writer, ";\n");
        open_path(writer, item, "");
        trace_hatch(item, shapes_bounds(item, boxes, item->count), &path);
        put(writer, ";\\end{scope}\n");
    } else if (item->role == ROLE_TILE || item->role == ROLE_PIECE) {
        open_path(writer, item, item->count > 1 ? ", even odd rule" : "");
        if (item->count > 1)
            writer->body.failed |= !trace_contour(boxes, item->count, &path);
        else
            trace_shapes(item, boxes, 1, &path);
        /* TeX reads ^^ as a control character, even in a comment. */
        const char *label = scene_string(writer->scene, item->tile);
        buffer_printf(&writer->body, "; %% %s %s\n", role_word(item->role),
                      strchr(label, '^') ? "" : label);
    } else {
        for (size_t done = 0; done < item->count; done += SHAPES_IN_A_PATH) {
            open_path(writer, item, "");
            trace_shapes(item, boxes + done, MIN(item->count - done, SHAPES_IN_A_PATH), &path);
            put(writer, ";\n");
        }
    }
}

/* How to write a character that cannot stand for itself, or NULL. The typewriter font has the
 * ASCII signs that TeX's text font lacks, in any encoding. */
static const char *spelling_of(gunichar character)
{
    static const struct {
        gunichar character;
        const char *spelling;
    } spellings[] = {
        {'#', "\\char35{}"},
        {'$', "\\char36{}"},
        {'%', "\\char37{}"},
        {'&', "\\char38{}"},
        {'"', "{\\ttfamily\\char34}"},
        {'\\', "{\\ttfamily\\char92}"},
        {'^', "{\\ttfamily\\char94}"},
        {'_', "{\\ttfamily\\char95}"},
        {'~', "{\\ttfamily\\char126}"},
        {'{', "{\\ttfamily\\char123}"},
        {'}', "{\\ttfamily\\char125}"},
        {'`', "{\\ttfamily\\char96}"},
        {'<', "$<$"},
        {'>', "$>$"},
        {'|', "$|$"},
        {'-', "-{}"},
        {'\'', "'{}"},
        {0xA0, "~"},
        {0xB7, "$\\cdot$"},
        {0xD7, "$\\times$"},
        {0x2026, "\\ldots{}"},
        {0x2212, "$-$"},
        {0x2264, "$\\le$"},
        {0x2265, "$\\ge$"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (spellings[i].character == character)
            return spellings[i].spelling;
    return NULL;
}

static bool latex_can_set(const char *text)
{
    static const char known[] = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
                                "ĆćČčĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŮůŰűŹźŻżŽž–—‘’“”¡¿";
    for (const char *at = text; *at; at = g_utf8_find_next_char(at, NULL)) {
        gunichar character = g_utf8_get_char(at);
        if (character > '~' && !spelling_of(character) && !g_utf8_strchr(known, -1, character))
            return false;
    }
    return true;
}

static void put_escaped(tikz_writer *writer, const char *text)
{
    for (const char *at = text; *at; at = g_utf8_find_next_char(at, NULL)) {
        const char *spelling = spelling_of(g_utf8_get_char(at));
        if (*at == ' ' && (at == text || at[-1] == ' '))
            put(writer, "\\ ");
        else if (*at == ',' && at[1] == ',')
            put(writer, ",{}");
        else if (spelling)
            put(writer, spelling);
        else
            buffer_append(&writer->body, at, (size_t)(g_utf8_find_next_char(at, NULL) - at));
    }
}

/* A 10 pt font is scaled, since not every font comes in every size. */
static void put_node(tikz_writer *writer, const scene_item *item, const scene_text *text,
                     const shaped_line *line)
{
    cairo_matrix_t frame = text_matrix(text);
    point at = line->anchor;
    cairo_matrix_transform_point(&frame, &at.x, &at.y);
    put(writer, text->style.centered ? "\\node[words, anchor=base, text="
                                     : "\\node[words, anchor=base west, text=");
    put_ink(writer, item->ink);
    put_number(writer, ", scale=", text->style.size * writer->scene->points_per_pixel / 9.9626);
    put_point(writer, text->turned ? ", rotate=90] at " : "] at ", at);
    put(writer, text->style.weight == WEIGHT_BOLD ? " {\\bfseries " : " {");
    put_escaped(writer, line->text);
    put(writer, "};\n");
}

/* TikZ has no images of its own, so a glyph with colors becomes a mosaic. */
static void put_mosaic(tikz_writer *writer, const glyph *shape)
{
    cairo_surface_t *image = glyph_image(shape, EMOJI_PIXELS, EMOJI_PIXELS);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    writer->body.failed |= !pixels;
    extent stone = {shape->ink.width / EMOJI_PIXELS, shape->ink.height / EMOJI_PIXELS};
    for (int i = 0; pixels && i < EMOJI_PIXELS * EMOJI_PIXELS; i++) {
        uint32_t alpha = pixels[i] >> 24;
        int row = i / EMOJI_PIXELS;
        if (alpha < 128)
            continue;
        point from = {shape->ink.x + i % EMOJI_PIXELS * stone.width,
                      shape->ink.y + row * stone.height};
        buffer_printf(&writer->body, "\\fill[fill={rgb,%" PRIu32 ":red,%d;green,%d;blue,%d}]",
                      alpha, rgb_channel(pixels[i], 0), rgb_channel(pixels[i], 1),
                      rgb_channel(pixels[i], 2));
        writer->load += PATH_LOAD;
        /* The stones overlap, so that no viewer shows joints. */
        put_step(writer, PATH_BOX,
                 (point[]){from, {from.x + 1.3 * stone.width, from.y + 1.3 * stone.height}});
        put(writer, ";\n");
    }
    cairo_surface_destroy(image);
}

static void put_glyph(tikz_writer *writer, const scene_item *item, const placed_glyph *placed)
{
    cairo_matrix_t to_page = writer->to_page;
    cairo_matrix_t frame = text_matrix(item_text(writer->scene, item));
    cairo_matrix_translate(&frame, placed->origin.x, placed->origin.y);
    cairo_matrix_multiply(&writer->to_page, &frame, &to_page);
    if (placed->glyph->outline) {
        open_path(writer, item, "");
        trace_glyph(placed->glyph, &(tracer){put_step, writer});
        put(writer, ";\n");
    } else {
        put_mosaic(writer, placed->glyph);
    }
    writer->to_page = to_page;
}

static void put_text(tikz_writer *writer, const scene_item *item)
{
    const scene_text *text = item_text(writer->scene, item);
    const shaped_text *shaped = shape_scene_text(writer->scene, text);
    for (const shaped_line *line = shaped->lines; line < shaped->lines + shaped->line_count;
         line++) {
        writer->load += NODE_LOAD;
        if (latex_can_set(line->text))
            put_node(writer, item, text, line);
        else
            for (size_t i = 0; i < line->glyph_count; i++)
                put_glyph(writer, item, &shaped->glyphs[line->first_glyph + i]);
    }
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    double scale = scene->points_per_pixel;
    extent page = scene->extent;
    if (fmax(page.width, page.height) * scale > LONGEST_POINTS)
        return fail_too_large(error, "the picture is past TeX's limit of 5 m a side");
    tikz_writer writer = {scene, .to_page = {scale, 0, 0, -scale, 0, page.height * scale}};
    put(&writer, "\\useasboundingbox");
    put_step(&writer, PATH_BOX, (point[]){{0, page.height}, {page.width, 0}});
    put(&writer, ";\n");
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        (item->shape == SHAPE_TEXT ? put_text : put_shapes)(&writer, item);
    }
    put(&writer, "\\end{tikzpicture}%\n");
    if (writer.load > SAFE_LOAD)
        warn_once(encoder->warnings, "large-picture",
                  "pdflatex may run out of memory on so many shapes; use lualatex, or a PDF");
    bool ok =
        !(writer.colors.failed || writer.body.failed || writer.inks.failed || writer.names.failed)
        || fail_memory(error);
    if (ok)
        sink_write_text(&encoder->out,
                        "% Needs \\usepackage{tikz}.\n"
                        "\\begin{tikzpicture}[x=1bp, y=1bp, words/.style={inner sep=0pt, "
                        "outer sep=0pt,\n  font=\\fontsize{10}{12}\\upshape\\selectfont"
                        "\\frenchspacing}]\n");
    ok = ok && sink_deliver(&encoder->out, &writer.colors, error)
         && sink_deliver(&encoder->out, &writer.body, error);
    buffer_release(&writer.colors);
    buffer_release(&writer.body);
    numbering_release(&writer.inks);
    numbering_release(&writer.names);
    free(writer.first_shades.items);
    return ok;
}

const output tikz_output = {.page = write_page};
