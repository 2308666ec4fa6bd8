/* A label takes the first of its forms that fits. Where the size of the type is free, it may also
 * shrink. It is left out before it would overflow. */
#include "figure/art/labels.h"

#include "base/utf8.h"
#include "base/warnings.h"
#include "figure/art/touch_graph.h"

#include <inttypes.h>
#include <string.h>

static const double LEAST_TYPE_SIZE = 6;
static const double CAP_HEIGHT = 0.72; /* in ems, near enough for any font */
static const double PADDING = 0.22;    /* in ems, on each side */
static const double TIGHT_PADDING = 0.1;
static const double LEADING = 1.25;
static const double MINOR_SCALE = 0.78;
static const double GAIN_WORTH_TURNING = 1.3;

typedef enum arrangement {
    STACKED, /* a line for each kind, the first in bold */
    JOINED,  /* all on one line */
    FIRST    /* only the first kind */
} arrangement;

typedef struct form {
    arrangement arrangement;
    bool tight; /* without spaces round the signs */
} form;

typedef struct label_line {
    buffer text;
    text_style style;
    text_metrics metrics;
    double middle; /* of its capitals, below that of the first line */
} label_line;

typedef struct label {
    label_line lines[LABEL_KINDS];
    size_t count;
    box body; /* what to keep inside the tile, round the middle of the first line */
} label;

static void say_kind(const art *art, size_t index, label_kind kind, bool tight, buffer *out)
{
    const tile *shape = &art->subject->tiling->tiles.items[index];
    const char *label = tile_label(art->subject->tiling, index);
    size sides = rect_size(shape->box);
    if (kind == LABEL_LETTER)
        utf8_append_clean(out, label, strlen(label));
    else if (kind == LABEL_AREA)
        buffer_printf(out, "%" PRId64, shape->area);
    else if (kind == LABEL_SIDE && sides.height == sides.width && tile_is_rectangle(shape))
        buffer_printf(out, "%d", sides.width);
    else
        buffer_printf(out, tight ? "%d×%d" : "%d × %d", sides.height, sides.width);
}

/* An explanation speaks of tiles by their labels, and of a faulty rectangle by its size. */
static void say_first(const art *art, size_t index, bool tight, buffer *out)
{
    label_kind kind = art->labels.kinds[0];
    emphasis how = emphasis_of(art, index);
    if (art->subject->explained && how != EMPHASIS_FADED && kind != LABEL_LETTER) {
        say_kind(art, index, LABEL_LETTER, tight, out);
        buffer_append_text(out, "  ");
    }
    say_kind(art, index, kind, tight, out);
    if (labels_are(art->labels, LABEL_LETTER) && how == EMPHASIS_FAULTY
        && tile_is_rectangle(&art->subject->tiling->tiles.items[index])) {
        buffer_append_text(out, "  ");
        say_kind(art, index, LABEL_SIZE, tight, out);
    }
}

/* A rectangle's size and area make a sum: "2 × 3 = 6". */
static void say_joined(const art *art, size_t index, bool tight, buffer *out)
{
    bool sum = has_label_kind(art->labels, LABEL_SIZE) && has_label_kind(art->labels, LABEL_AREA)
               && tile_is_rectangle(&art->subject->tiling->tiles.items[index]);
    for (size_t i = 0; i < art->labels.count; i++) {
        label_kind kind = art->labels.kinds[i];
        if (sum && kind == LABEL_AREA)
            continue;
        buffer_append_text(out, out->length > 0 ? " · " : "");
        say_kind(art, index, kind, tight, out);
        if (sum && kind == LABEL_SIZE) {
            buffer_append_text(out, tight ? "=" : " = ");
            say_kind(art, index, LABEL_AREA, tight, out);
        }
    }
}

/* A line's ink, centered on the middle of its capitals. */
static box body_of(const label_line *line)
{
    box ink = line->metrics.ink;
    double capitals = CAP_HEIGHT * line->style.size / 2;
    double middle = line->metrics.baseline - capitals;
    double half = fmax(capitals, fmax(middle - ink.y, box_bottom(ink) - middle));
    return box_around((point){0, line->middle}, (extent){ink.width, 2 * half});
}

static void set_label(const art *art, size_t index, form shape, double type_size, label *out)
{
    bool fixed = art->page->font_size > 0;
    out->count = shape.arrangement == STACKED ? art->labels.count : 1;
    for (size_t i = 0; i < out->count; i++) {
        label_line *line = &out->lines[i];
        buffer_truncate(&line->text, 0);
        if (shape.arrangement == JOINED)
            say_joined(art, index, shape.tight, &line->text);
        else if (i == 0)
            say_first(art, index, shape.tight, &line->text);
        else
            say_kind(art, index, art->labels.kinds[i], shape.tight, &line->text);
        bool leads = art->labels.count > 1 && shape.arrangement != JOINED;
        line->style = (text_style){i > 0 && !fixed ? MINOR_SCALE * type_size : type_size,
                                   i > 0   ? WEIGHT_REGULAR
                                   : leads ? WEIGHT_BOLD
                                           : WEIGHT_MEDIUM,
                                   .centered = true};
        line->metrics = page_measure(art->page, buffer_text(&line->text), &line->style);
        line->middle =
            i == 0 ? 0 : line[-1].middle + LEADING * (line[-1].style.size + line->style.size) / 2;
        out->body = i == 0 ? body_of(line) : box_union(out->body, body_of(line));
    }
    bool last_resort = shape.tight && shape.arrangement == FIRST;
    out->body = box_inset(out->body, -(last_resort ? TIGHT_PADDING : PADDING) * type_size);
}

/* By how much a label must shrink to fit a room; 1 if it need not. */
static double fit_of(const label *words, box room, bool turned)
{
    extent sides = turned ? (extent){room.height, room.width} : (extent){room.width, room.height};
    return fmin(1, fmin(sides.width / words->body.width, sides.height / words->body.height));
}

/* Sets the label, and returns its scale; 0 when no form fits. */
static double choose_form(const art *art, size_t index, box room, double type_size, label *out,
                          bool *turned)
{
    static const form fuller[] = {
        {STACKED, false}, {JOINED, false}, {STACKED, true}, {JOINED, true}};
    bool fixed = art->page->font_size > 0;
    *turned = false;
    for (size_t i = 0; art->labels.count > 1 && i < COUNT_OF(fuller); i++) {
        set_label(art, index, fuller[i], type_size, out);
        if (fit_of(out, room, false) >= (fixed ? 1 : 0.7))
            return fit_of(out, room, false);
    }
    for (int attempt = 0; fixed && attempt < 4; attempt++) {
        *turned = attempt >= 2;
        set_label(art, index, (form){FIRST, attempt % 2 == 1}, type_size, out);
        if (fit_of(out, room, *turned) == 1)
            return 1;
    }
    if (fixed)
        return 0;
    set_label(art, index, (form){FIRST, false}, type_size, out);
    *turned = fit_of(out, room, true) > fit_of(out, room, false) * GAIN_WORTH_TURNING;
    return fit_of(out, room, *turned);
}

static void place_line(const art *art, const label_line *line, scene_item item, point center,
                       double scale, bool turned)
{
    text_style style = line->style;
    style.size *= scale;
    text_metrics metrics = scale_metrics(line->metrics, scale);
    double along = box_center(metrics.ink).x;
    double baseline = (turned ? center.x : center.y) + CAP_HEIGHT * style.size / 2;
    /* On whole pixels, the feet of the letters are sharp. */
    double top = (art->grid.snapped ? round(baseline) : baseline) - metrics.baseline;
    point corner = turned ? (point){top, center.y + along - metrics.extent.width}
                          : (point){center.x - along, top};
    scene_add_text(art->page->scene, item, buffer_text(&line->text), &style, &metrics, corner,
                   turned);
}

/* Returns whether the label has room. */
static bool add_label(const art *art, size_t index, double type_size, label *words)
{
    const figure_settings *settings = art->page->settings;
    bool in_node = settings->graph && labels_are(art->labels, LABEL_LETTER);
    box room = in_node ? box_inset(node_box(art, index), node_box(art, index).width * 0.14)
                       : lattice_inside(&art->grid, roomiest_part(art->subject->tiling, index));
    bool turned = false;
    double scale = fmin(room.width, room.height) >= fmin(LEAST_TYPE_SIZE, CAP_HEIGHT * type_size)
                       ? choose_form(art, index, room, type_size, words, &turned)
                       : 0;
    /* Few sizes of type look calmer than many, and their glyphs are drawn only once. */
    if (scale < 1)
        scale = floor(2 * scale * type_size) / 2 / type_size;
    if (scale < 1 && scale * type_size < LEAST_TYPE_SIZE)
        return false;

    ink ground = in_node ? art->page->paper : tile_ink(art, index);
    extent sides = {words->body.width * scale, words->body.height * scale};
    point center = box_center(room);
    /* A plain ground keeps hatching, grid lines and graph edges out of the letters. */
    if (!in_node && (settings->patterns || settings->grid || settings->graph))
        scene_fill(art->page->scene, ROLE_LABEL_GROUND, ground,
                   box_round_inward(
                       box_around(center, turned ? (extent){sides.height, sides.width} : sides)));
    rgb behind = ink_rgb(ground);
    ink pen = ink_named(INK_TEXT, rgb_readable_on(behind, art->subject->painting.scheme.lines));
    emphasis how = emphasis_of(art, index);
    if (how == EMPHASIS_FADED || how == EMPHASIS_VEILED)
        pen = muted_on(pen, behind);
    uint32_t name = scene_keep_label(art->page->scene, tile_label(art->subject->tiling, index));
    for (size_t i = 0; i < words->count; i++) {
        scene_item item = {.role = ROLE_LABEL, .ink = pen, .tile = name};
        if (i > 0 && pen.tint == 0)
            item.ink = muted_on(pen, behind);
        double drop = (words->lines[i].middle - box_center(words->body).y) * scale;
        place_line(art, &words->lines[i], item_on(item, behind), (point){center.x, center.y + drop},
                   scale, turned);
    }
    return true;
}

void add_labels(const art *art)
{
    const page *page = art->page;
    double scale = art_scale(art);
    double type_size =
        page->font_size > 0 ? page->font_size : fmax(scale * 0.04, fmin(scale * 0.065, 17));
    label words = {.count = 0};
    bool all = true;
    for (size_t i = 0; i < art->subject->tiling->tiles.count; i++)
        all &= add_label(art, i, type_size, &words);
    if (!all && is_set(page->settings->font_size))
        warn_once(page->layout->warnings, "omitted-labels",
                  "some tiles have no room for a label at this --font-size");
    for (size_t i = 0; i < LABEL_KINDS; i++)
        scene_absorb(page->scene, &words.lines[i].text);
}
