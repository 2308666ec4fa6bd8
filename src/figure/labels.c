/* A label in each tile. It shrinks or turns to fit, and is left out before it would overflow. */
#include "base/utf8.h"
#include "figure/art.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_PIECES_TO_COMBINE = 64
};

static const double LEAST_TYPE_SIZE = 6;
static const double CAP_HEIGHT = 0.72; /* in ems, near enough for any font */
static const double PADDING = 0.22;    /* in ems, on each side */
static const double GAIN_WORTH_TURNING = 1.3;

/* Stretches a piece up and down through the pieces of its tile that span it. */
static rect stretch(const piece *pieces, size_t count, size_t start)
{
    rect part = pieces[start].box;
    for (size_t step = 1; step < count; step++) {
        /* First the later pieces in order, then the earlier ones backward. */
        rect other = pieces[start + step < count ? start + step : count - 1 - step].box;
        bool spans = other.column <= part.column && rect_right(other) >= rect_right(part);
        if (spans && (other.row == rect_bottom(part) || rect_bottom(other) == part.row))
            part = rect_union(part, (rect){other.row, part.column, other.height, part.width});
    }
    return part;
}

static bool is_roomier(rect a, rect b)
{
    int gain = shorter(rect_size(a)) - shorter(rect_size(b));
    return gain != 0 ? gain > 0 : rect_area(a) > rect_area(b);
}

rect roomiest_part(const mondrian_tiling *tiling, size_t index)
{
    const tile *shape = &tiling->tiles.items[index];
    if (tile_is_rectangle(shape))
        return shape->box;
    const piece *pieces = &tiling->pieces.items[shape->first_piece];
    rect best = pieces[0].box;
    for (size_t i = 0; i < shape->piece_count; i++) {
        rect part = shape->piece_count <= MOST_PIECES_TO_COMBINE
                        ? stretch(pieces, shape->piece_count, i)
                        : pieces[i].box;
        best = is_roomier(part, best) ? part : best;
    }
    return best;
}

static void say_label(const art *art, size_t index, buffer *out)
{
    const tile *shape = &art->subject->tiling->tiles.items[index];
    bool faulty = emphasis_of(art, index) == EMPHASIS_FAULTY;
    const char *label = tile_label(art->subject->tiling, index);
    /* An explanation speaks of tiles by their labels. */
    bool named = art->subject->explained && emphasis_of(art, index) != EMPHASIS_FADED;
    if (art->labels == LABELS_LETTER || named)
        utf8_append_clean(out, label, strlen(label));
    const char *gap = out->length > 0 ? "  " : "";
    if (art->labels == LABELS_AREA)
        buffer_printf(out, "%s%" PRId64, gap, shape->area);
    else if (art->labels == LABELS_SIZE || (faulty && tile_is_rectangle(shape)))
        buffer_printf(out, "%s%d × %d", gap, shape->box.height, shape->box.width);
}

/* The part of measured text to keep inside a tile: its ink, centered on the capitals' middle. */
static box body_of(const paragraph *words)
{
    box ink = words->metrics.ink;
    double middle = words->metrics.baseline - CAP_HEIGHT * words->style.size / 2;
    double half =
        fmax(CAP_HEIGHT * words->style.size / 2, fmax(middle - ink.y, ink.y + ink.height - middle));
    return box_inset((box){ink.x, middle - half, ink.width, 2 * half},
                     -PADDING * words->style.size);
}

/* Text scales exactly, so measuring once is enough. */
static void shrink(paragraph *words, double by)
{
    text_metrics *metrics = &words->metrics;
    box ink = metrics->ink;
    words->style.size *= by;
    metrics->extent = (extent){metrics->extent.width * by, metrics->extent.height * by};
    metrics->ink = (box){ink.x * by, ink.y * by, ink.width * by, ink.height * by};
    metrics->baseline *= by;
}

/* A plain ground keeps hatching, grid lines and graph edges out of the letters. */
static void add_ground(const art *art, rgb color, box area)
{
    double x = ceil(area.x);
    double y = ceil(area.y);
    scene_fill(art->page->scene, color,
               (box){x, y, floor(area.x + area.width) - x, floor(area.y + area.height) - y});
}

static void place(const art *art, paragraph words, box room, const rgb *ground)
{
    box body = body_of(&words);
    double level = fmin(1, fmin(room.width / body.width, room.height / body.height));
    double upright = fmin(1, fmin(room.height / body.width, room.width / body.height));
    bool turned = upright > level * GAIN_WORTH_TURNING;
    shrink(&words, turned ? upright : level);
    if (words.style.size < LEAST_TYPE_SIZE)
        return;

    body = body_of(&words);
    point middle = box_center(body);
    point center = box_center(room);
    point corner = {center.x - middle.x, center.y - middle.y};
    extent sides = {body.width, body.height};
    if (turned) {
        corner = (point){center.x - middle.y, center.y + middle.x - words.metrics.extent.width};
        sides = (extent){body.height, body.width};
    }
    if (ground)
        add_ground(art, *ground, box_around(center, sides));
    scene_text(art->page->scene, words.text, &words.style, &words.metrics, corner, turned);
}

void add_labels(const art *art)
{
    const figure_settings *settings = art->page->settings;
    const mondrian_tiling *tiling = art->subject->tiling;
    bool in_nodes = settings->graph && art->labels == LABELS_LETTER;
    bool needs_ground = !in_nodes && (settings->patterns || settings->grid || settings->graph);
    double scale = art_scale(art);
    text_style style = {.size = fmax(scale * 0.04, fmin(scale * 0.065, 17)),
                        .weight = WEIGHT_MEDIUM};
    buffer text = {0};
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        box room =
            in_nodes ? node_box(art, i) : lattice_inside(&art->grid, roomiest_part(tiling, i));
        if (in_nodes)
            room = box_inset(room, room.width * 0.14);
        if (fmin(room.width, room.height) < LEAST_TYPE_SIZE)
            continue;
        rgb ground = in_nodes ? art->page->paper : tile_color(art, i);
        style.color = rgb_readable_on(ground, art->subject->paint->palette.ink);
        if (emphasis_of(art, i) == EMPHASIS_FADED)
            style.color = rgb_mix(style.color, ground, 0.4);
        buffer_truncate(&text, 0);
        say_label(art, i, &text);
        place(art, page_measure(art->page, buffer_text(&text), style), room,
              needs_ground ? &ground : NULL);
    }
    scene_absorb(art->page->scene, &text);
}
