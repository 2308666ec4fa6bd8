/* One tikzpicture with named colors. Words are set in the document's font where plain pdflatex has
 * all their characters, and are drawn as outlines elsewhere, so that every figure compiles. */
#include "base/ascii.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "output/output.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LONGEST_POINTS = 14400, /* a PDF page's; TeX's own lengths end soon after */
    MOST_TILE_NODES = 1000, /* each takes as much of TeX's memory as five plain tiles */
    EMOJI_PIXELS = 24
};

/* What things take of pdflatex's usual memory, in straight steps of a path. It ends near 90,000. */
enum {
    CURVE_LOAD = 2,
    RECTANGLE_LOAD = 3,
    PATH_LOAD = 3,
    NODE_LOAD = 11,
    SAFE_LOAD = 70000
};

typedef struct tikz_writer {
    const scene *scene;
    const output_settings *settings;
    buffer head; /* with the colors */
    buffer body;
    hash_map names; /* of colors and of nodes */
    size_t tile_nodes;
    char prefix[32];        /* of the names of a board's tiles and cells */
    const scene_text *text; /* while one of its glyphs is traced */
    point glyph_origin;
    size_t steps;
    size_t load;
} tikz_writer;

/* In points, with y upward. */
static void put_point(tikz_writer *writer, const char *before, point at)
{
    double scale = writer->scene->points_per_pixel;
    if (writer->text)
        at = text_point(writer->text,
                        (point){writer->glyph_origin.x + at.x, writer->glyph_origin.y + at.y});
    emit(&writer->body, "%s(%g,%g)", before, at.x * scale,
         (writer->scene->extent.height - at.y) * scale);
}

static void put_step(void *closure, path_verb verb, const point *at)
{
    tikz_writer *writer = closure;
    if (++writer->steps % 4 == 0)
        emit(&writer->body, "\n ");
    writer->load += verb == PATH_BOX ? RECTANGLE_LOAD : verb == PATH_CURVE ? CURVE_LOAD : 1;
    if (verb == PATH_CLOSE) {
        emit(&writer->body, " -- cycle");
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
    buffer *out = &writer->body;
    size_t start = out->length;
    emit(out, "mondrian-%s", ink_word(given));
    if (given.name == INK_TILE)
        emit(out, "-%u", given.number);
    uint64_t family = (uint64_t)given.number << 32 | (uint64_t)given.name << 24;
    if (hash_map_put(&writer->names, (hash){{family, 1}}, given.color) != given.color)
        buffer_printf(out, "-%06" PRIX32, given.color);
    if (hash_map_add(&writer->names, (hash){{family | given.color, 2}}) && !out->failed)
        buffer_printf(&writer->head, "\\definecolor{%s}{HTML}{%06" PRIX32 "}\n", out->data + start,
                      given.color);
}

static void put_ink(tikz_writer *writer, ink given)
{
    if (given.name == INK_OWN)
        emit(&writer->body, "fill={rgb,255:red,%u;green,%u;blue,%u}", rgb_channel(given.color, 0),
             rgb_channel(given.color, 1), rgb_channel(given.color, 2));
    else
        put_color(writer, given);
    if (given.tint > 0) {
        emit(&writer->body, "!%u!", 100U - given.tint);
        put_color(writer, ink_named(INK_SHADE, given.toward));
    }
}

static void open_path(tikz_writer *writer, const scene_item *item, const char *options)
{
    buffer *out = &writer->body;
    stroke pen = item_stroke(item);
    double scale = writer->scene->points_per_pixel;
    writer->load += PATH_LOAD;
    emit(out, pen.width > 0 ? "\\draw[" : "\\fill[");
    put_ink(writer, item->ink);
    if (pen.width > 0)
        emit(out, ", line width=%gbp%s", pen.width * scale, pen.round ? ", line cap=round" : "");
    if (pen.dashes[0] > 0)
        emit(out, ", dash pattern=on %gbp off %gbp", pen.dashes[0] * scale, pen.dashes[1] * scale);
    emit(out, "%s]", options);
}

/* A node round a tile. In its name, a byte that TeX or TikZ might act on is spelled in hex. */
static void put_tile_node(tikz_writer *writer, const char *label, box bounds)
{
    hash name = hash_of_text(writer->prefix);
    hash_text(&name, label);
    if (writer->tile_nodes == MOST_TILE_NODES || !hash_map_add(&writer->names, name))
        return;
    double scale = writer->scene->points_per_pixel;
    writer->tile_nodes++;
    writer->load += NODE_LOAD;
    emit(&writer->body, "\\node[tile={%g}{%g}] (%stile-", bounds.width * scale,
         bounds.height * scale, writer->prefix);
    for (const char *at = label; *at; at++) {
        bool plain = is_letter(*at) || is_digit(*at) || is_one_of(*at, "-_");
        buffer_printf(&writer->body, plain ? "%c" : "+%02X", (unsigned char)*at);
    }
    put_point(writer, ") at ", box_center(bounds));
    emit(&writer->body, " {};\n");
}

/* Makes (cell cs:ROW,COLUMN) the middle of that cell. */
static void put_grid(tikz_writer *writer, size_t index)
{
    const scene *scene = writer->scene;
    scene_grid grid = scene->grids.items[index];
    double scale = scene->points_per_pixel;
    if (scene->grids.count > 1)
        snprintf(writer->prefix, sizeof writer->prefix, "board-%zu-", index + 1);
    emit(&writer->body,
         "\\tikzdeclarecoordinatesystem{%scell}"
         "{\\pgfpoint{(%g+({#1}[1])*%f)*1bp}{(%g-({#1}[0])*%f)*1bp}}\n",
         writer->prefix, (grid.corner.x + grid.cell.width / 2) * scale, grid.cell.width * scale,
         (scene->extent.height - grid.corner.y - grid.cell.height / 2) * scale,
         grid.cell.height * scale);
}

static void put_shapes(tikz_writer *writer, const scene *scene, const scene_item *item)
{
    buffer *out = &writer->body;
    const box *boxes = item_boxes(scene, item);
    const tracer path = {put_step, writer};
    if (item->shape == SHAPE_HATCH || item->shape == SHAPE_CLIP) {
        emit(out, "\\begin{scope}\\clip");
        trace_shapes(item, boxes, item->count, &path);
        emit(out, ";\n");
    }
    if (item->shape == SHAPE_HATCH) {
        open_path(writer, item, "");
        trace_hatch(item, shapes_bounds(item, boxes, item->count), &path);
        emit(out, ";\\end{scope}\n");
    } else if (item->shape == SHAPE_UNCLIP) {
        emit(out, "\\end{scope}\n");
    } else if (is_whole_tile(item)) {
        open_path(writer, item, item->count > 1 ? ", even odd rule" : "");
        if (item->count > 1)
            out->failed |= !trace_contour(boxes, item->count, &path);
        else
            trace_shapes(item, boxes, 1, &path);
        emit(out, "; %% %s\n", role_word(item->role));
        const char *label = tile_name(writer->settings, scene, item);
        if (label && item->role == ROLE_TILE)
            put_tile_node(writer, label, shapes_bounds(item, boxes, item->count));
    } else if (item->shape != SHAPE_CLIP) {
        for (size_t done = 0, count; done < item->count; done += count) {
            count = boxes_in_path(item, boxes, done);
            open_path(writer, item, "");
            trace_shapes(item, boxes + done, count, &path);
            emit(out, ";\n");
        }
    }
}

/* Appends one character as plain pdflatex takes it. False for one that it lacks. */
static bool spell(buffer *out, const char *character)
{
    static const char known[] = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
                                "ĆćČčĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŮůŰűŹźŻżŽž–—‘’“”¡¿";
    static const char *const signs[][2] = {
        {"\u00A0", "~"}, {"·", "$\\cdot$"}, {"×", "$\\times$"}, {"…", "\\ldots{}"},
        {"−", "$-$"},    {"≤", "$\\le$"},   {"≥", "$\\ge$"}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strcmp(character, signs[i][0]) == 0) {
            buffer_append_text(out, signs[i][1]);
            return true;
        }
    if (strchr("#$%&", *character))
        buffer_printf(out, "\\char%d{}", *character);
    else if (strchr("\"\\^_~{}`", *character)) /* only the typewriter font has these everywhere */
        buffer_printf(out, "{\\ttfamily\\char%d}", *character);
    else if (strchr("<>|", *character))
        buffer_printf(out, "$%s$", character);
    else if (strchr("-',", *character)) /* two of a kind would join */
        buffer_printf(out, "%s{}", character);
    else
        buffer_append_text(out, character);
    return character[1] == '\0' || strstr(known, character);
}

/* A 10 pt font is scaled, since not every font comes in every size. False, with nothing written,
 * if pdflatex lacks a character. */
static bool put_node(tikz_writer *writer, const scene_item *item, const shaped_line *line)
{
    buffer *out = &writer->body;
    const scene_text *text = item_text(writer->scene, item);
    size_t start = out->length;
    emit(out, "\\node[words, anchor=base%s, text=", text->style.centered ? "" : " west");
    put_ink(writer, item->ink);
    emit(out, ", scale=%g", text->style.size * writer->scene->points_per_pixel / 9.9626);
    put_point(writer, text->turned ? ", rotate=90] at " : "] at ", text_point(text, line->anchor));
    emit(out, text->style.weight == WEIGHT_BOLD ? " {\\bfseries " : " {");
    for (const char *at = line->text; *at;) {
        char character[5] = "";
        size_t length = utf8_decode(at, strlen(at), &(uint32_t){0});
        strncat(character, at, length);
        if (*at == ' ' && (at == line->text || at[-1] == ' '))
            emit(out, "\\");
        if (length == 0 || !spell(out, character)) {
            buffer_truncate(out, start);
            return false;
        }
        at += length;
    }
    emit(out, "};\n");
    return true;
}

static void put_glyph(tikz_writer *writer, const scene_item *item, const placed_glyph *placed)
{
    const scene_text *text = item_text(writer->scene, item);
    if (placed->glyph->colored) {
        scene mosaic = {0};
        add_mosaic(&mosaic, text, placed, EMOJI_PIXELS);
        writer->body.failed |= mosaic.failed;
        for (size_t i = 0; !mosaic.failed && i < mosaic.items.count; i++)
            put_shapes(writer, &mosaic, &mosaic.items.items[i]);
        scene_release(&mosaic);
        return;
    }
    writer->text = text;
    writer->glyph_origin = placed->origin;
    open_path(writer, item, "");
    trace_glyph(placed->glyph, &(tracer){put_step, writer});
    emit(&writer->body, ";\n");
    writer->text = NULL;
}

static void put_text(tikz_writer *writer, const scene_item *item)
{
    const shaped_text *shaped = shape_scene_text(writer->scene, item_text(writer->scene, item));
    writer->body.failed |= !shaped;
    for (size_t at = 0; shaped && at < shaped->line_count; at++) {
        const shaped_line *line = &shaped->lines[at];
        writer->load += NODE_LOAD;
        if (!put_node(writer, item, line))
            for (size_t i = 0; i < line->glyph_count; i++)
                put_glyph(writer, item, &shaped->glyphs[line->first_glyph + i]);
    }
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    extent page = scene->extent;
    if (fmax(page.width, page.height) * scene->points_per_pixel > LONGEST_POINTS)
        return fail_too_large(error, "the picture is past TeX's limit of 5 m a side");
    tikz_writer writer = {.scene = scene, .settings = &encoder->settings};
    /* The first line tells our files from those that an author wrote, so it never changes. */
    emit(&writer.head, "%% Needs \\usepackage{tikz}.\n");
    if (encoder->settings.stamp)
        emit(&writer.head, "%% " STAMP_PREFIX "%s\n", encoder->settings.stamp);
    emit(&writer.head,
         "\\begin{tikzpicture}[x=1bp, y=1bp, words/.style={inner sep=0pt, outer sep=0pt,\n"
         "  font=\\fontsize{10}{12}\\upshape\\selectfont\\frenchspacing},\n"
         "  tile/.style 2 args={inner sep=0pt, outer sep=0pt, minimum width=#1bp,\n"
         "  minimum height=#2bp}, mondrian/.try]\n");
    emit(&writer.body, "\\useasboundingbox");
    put_step(&writer, PATH_BOX, (point[]){{0, page.height}, {page.width, 0}});
    emit(&writer.body, ";\n");
    for (size_t i = 0, grid = 0; i < scene->items.count; i++) {
        while (grid < scene->grids.count && scene->grids.items[grid].first_item <= i)
            put_grid(&writer, grid++);
        const scene_item *item = &scene->items.items[i];
        if (item->shape == SHAPE_TEXT)
            put_text(&writer, item);
        else
            put_shapes(&writer, scene, item);
    }
    emit(&writer.body, "\\end{tikzpicture}%%\n");
    if (writer.load > SAFE_LOAD)
        warn_once(encoder->warnings, "large-picture",
                  "pdflatex may run out of memory on so many shapes; use lualatex, or a PDF");
    writer.head.failed |= writer.body.failed || writer.names.failed;
    bool ok = sink_deliver(&encoder->out, &writer.head, error)
              && sink_deliver(&encoder->out, &writer.body, error);
    buffer_release(&writer.head);
    buffer_release(&writer.body);
    hash_map_release(&writer.names);
    return ok;
}

const output tikz_output = {.page = write_page};
