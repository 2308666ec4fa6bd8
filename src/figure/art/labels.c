/* A picture has two sizes of label. Each label takes the first of its forms that fits at one of
 * them, and is left out before it would overflow. */
#include "figure/art/art.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

static const double CAP_HEIGHT = 0.72; /* in ems, near enough for any font */
static const double PADDING = 0.22;    /* in ems, on each side */
static const double TIGHT_PADDING = 0.1;
static const double LEADING = 1.25;
static const double MINOR_SCALE = 0.78;
static const double LEAST_MINOR_SCALE = 0.6;
static const double LEAST_MINOR_SIZE = 8; /* in pixels */
static const double GAIN_WORTH_TURNING = 1.3;
static const double LEAST_WRAPPED_WIDTH = 4; /* in ems; a shorter label stays on one line */
static const int MOST_LINES = 12;

typedef enum arrangement {
    STACKED, /* a line for each kind, the first in bold */
    JOINED,  /* all on one line */
    FIRST    /* only the first kind */
} arrangement;

typedef struct form {
    arrangement arrangement;
    bool tight;  /* without spaces round the signs */
    double wrap; /* the width of a tile's own label, as a share of that on one line; or 0 */
} form;

/* clang-format off */
static const form forms[] = {
    {STACKED, false, 0}, {JOINED, false, 0}, {STACKED, true, 0}, {JOINED, true, 0},
    {STACKED, false, 0.66}, {STACKED, false, 0.48}, {STACKED, false, 0.36},
    {FIRST, false, 0}, {FIRST, true, 0},
    {FIRST, false, 0.66}, {FIRST, false, 0.48}, {FIRST, false, 0.36}, {FIRST, false, 0.2},
};
/* clang-format on */

typedef struct type_sizes {
    double usual; /* where all tiles have room */
    double large;
    double small;
} type_sizes;

typedef struct label_line {
    buffer text;
    text_style style;
    text_metrics metrics;
    double wrapped; /* the height that wrapping adds */
    double middle;  /* of its capitals, below that of the first line */
} label_line;

typedef struct label {
    const art *art;
    size_t tile;
    bool in_node;
    box room;
    label_line lines[LABEL_KINDS];
    size_t count;
    box body; /* what to keep inside the room, round the middle of the first line */
    bool turned;
} label;

static void say_kind(const label *words, label_kind kind, bool tight, buffer *out)
{
    const mondrian_tiling *tiling = words->art->tiling;
    const tile *shape = &tiling->tiles.items[words->tile];
    const char *name = tile_label(tiling, words->tile);
    size sides = rect_size(shape->box);
    if (kind == LABEL_LETTER)
        utf8_append_clean(out, name, strlen(name));
    else if (kind == LABEL_AREA)
        buffer_printf(out, "%" PRId64, shape->area);
    else if (kind == LABEL_SIDE && sides.height == sides.width && tile_is_rectangle(shape))
        buffer_printf(out, "%d", sides.width);
    else
        buffer_printf(out, tight ? "%d×%d" : "%d × %d", sides.height, sides.width);
}

static bool is_in_rectangle(const label *words)
{
    return tile_is_rectangle(&words->art->tiling->tiles.items[words->tile]);
}

/* An explanation speaks of tiles by their labels, and of a faulty rectangle by its size. */
static void say_first(const label *words, bool tight, buffer *out)
{
    const art *art = words->art;
    label_kind kind = art->labels.kinds[0];
    emphasis how = emphasis_of(art, words->tile);
    if (art->subject->explained && how != EMPHASIS_FADED
        && !has_label_kind(art->labels, LABEL_LETTER)) {
        say_kind(words, LABEL_LETTER, tight, out);
        buffer_append_text(out, "  ");
    }
    say_kind(words, kind, tight, out);
    if (labels_are(art->labels, LABEL_LETTER) && how == EMPHASIS_FAULTY && is_in_rectangle(words)) {
        buffer_append_text(out, "  ");
        say_kind(words, LABEL_SIZE, tight, out);
    }
}

/* A rectangle's size and area make a sum: "2 × 3 = 6". */
static void say_joined(const label *words, bool tight, buffer *out)
{
    label_list kinds = words->art->labels;
    bool sum = has_label_kind(kinds, LABEL_SIZE) && has_label_kind(kinds, LABEL_AREA)
               && is_in_rectangle(words);
    for (size_t i = 0; i < kinds.count; i++) {
        if (sum && kinds.kinds[i] == LABEL_AREA)
            continue;
        buffer_append_text(out, out->length > 0 ? " · " : "");
        say_kind(words, kinds.kinds[i], tight, out);
        if (sum && kinds.kinds[i] == LABEL_SIZE) {
            buffer_append_text(out, tight ? "=" : " = ");
            say_kind(words, LABEL_AREA, tight, out);
        }
    }
}

static double middle_of_capitals(const label_line *line)
{
    return line->metrics.baseline + (line->wrapped - CAP_HEIGHT * line->style.size) / 2;
}

/* A line's ink, centered on the middle of its capitals. */
static box body_of(const label_line *line)
{
    box ink = line->metrics.ink;
    double middle = middle_of_capitals(line);
    double half =
        fmax(CAP_HEIGHT * line->style.size / 2, fmax(middle - ink.y, box_bottom(ink) - middle));
    return box_around((point){0, line->middle}, (extent){ink.width, 2 * half});
}

/* False if the line is too short for that. Only the narrowest form may break within a word. */
static bool wrap_line(const page *page, label_line *line, double share)
{
    extent unbroken = line->metrics.extent;
    if (unbroken.width < LEAST_WRAPPED_WIDTH * line->style.size)
        return false;
    line->style.wrap_width = fmax(share * unbroken.width, LEAST_WRAPPED_WIDTH * line->style.size);
    line->style.most_lines = MOST_LINES;
    line->metrics = page_measure(page, buffer_text(&line->text), &line->style);
    line->wrapped = line->metrics.extent.height - unbroken.height;
    return !line->metrics.shortened
           && (!line->metrics.breaks_word
               || (share == forms[COUNT_OF(forms) - 1].wrap && !strchr(line->text.data, ' ')));
}

/* False if this label has no such form. */
static bool set_label(label *words, form shape, double type_size, double minor_size)
{
    const art *art = words->art;
    label_list kinds = art->labels;
    if (shape.arrangement != FIRST && kinds.count == 1)
        return false;
    bool wrapped = false;
    words->count = shape.arrangement == STACKED ? kinds.count : 1;
    for (size_t i = 0; i < words->count; i++) {
        label_line *line = &words->lines[i];
        buffer_truncate(&line->text, 0);
        if (shape.arrangement == JOINED)
            say_joined(words, shape.tight, &line->text);
        else if (i == 0)
            say_first(words, shape.tight, &line->text);
        else
            say_kind(words, kinds.kinds[i], shape.tight, &line->text);
        weight first = kinds.count > 1 && shape.arrangement != JOINED ? WEIGHT_BOLD : WEIGHT_MEDIUM;
        line->style = (text_style){i > 0 ? minor_size : type_size, i > 0 ? WEIGHT_REGULAR : first,
                                   .centered = true};
        line->metrics = page_measure(art->page, buffer_text(&line->text), &line->style);
        line->wrapped = 0;
        if (shape.wrap > 0 && kinds.kinds[i] == LABEL_LETTER)
            wrapped = wrap_line(art->page, line, shape.wrap);
        line->middle = i == 0 ? 0
                              : line[-1].middle + (line[-1].wrapped + line->wrapped) / 2
                                    + LEADING * (line[-1].style.size + line->style.size) / 2;
        words->body = i == 0 ? body_of(line) : box_union(words->body, body_of(line));
    }
    bool last_resort = shape.tight && shape.arrangement == FIRST;
    words->body = box_inset(words->body, -(last_resort ? TIGHT_PADDING : PADDING) * type_size);
    return wrapped == (shape.wrap > 0);
}

/* How many times larger the label could be. Only a long one turns, and only in a tall tile. */
static double fit_of(const label *words, bool turned)
{
    rect cells = words->art->tiling->tiles.items[words->tile].box;
    box room = box_transposed(words->room, turned);
    if (turned
        && (cells.height * words->art->grid.stretch <= cells.width || room.width <= room.height
            || words->body.width < GAIN_WORTH_TURNING * words->body.height))
        return 0;
    return fmin(room.width / words->body.width, room.height / words->body.height);
}

/* Takes up a tile. False if no label could have room in it. */
static bool start_label(label *words, size_t tile, double least_size)
{
    const art *art = words->art;
    words->tile = tile;
    box node = labels_are(art->labels, LABEL_LETTER) ? node_box(art, tile) : (box){0};
    words->in_node = node.width > 0;
    words->room = words->in_node ? box_inset(node, node.width * 0.14)
                                 : lattice_inside(&art->grid, roomiest_part(art->tiling, tile));
    return fmin(words->room.width, words->room.height) >= CAP_HEIGHT * least_size;
}

/* The largest size up to the usual one at which a label fits. Rather than shrink to less than half
 * of that, it keeps only its first kind, or turns. */
static double largest_size(label *words, double usual)
{
    double best = 0;
    double turned = 0;
    for (const form *shape = forms; best < 1 && shape < forms + COUNT_OF(forms); shape++) {
        bool first = shape->arrangement == FIRST;
        if (first && shape[-1].arrangement != FIRST && best >= 0.5)
            break;
        if (shape->tight || !set_label(words, *shape, usual, usual))
            continue;
        best = fmax(best, fit_of(words, false));
        turned = fmax(turned, first ? fit_of(words, true) : 0);
    }
    return fmin(1, fmin(1, turned) > 2 * best ? turned : best) * usual;
}

/* The small size is the largest that leaves no label out. The large one gains the most over that,
 * for all tiles together. Two sizes that are nearly equal become one. */
static void suit_sizes_to_tiles(label *words, type_sizes *sizes)
{
    const art *art = words->art;
    size_t most = (size_t)sizes->usual;
    size_t *counts = allocate(most + 1, sizeof *counts);
    art->scene->failed |= !counts;
    for (size_t i = 0; counts && i < art->tiling->tiles.count; i++)
        if (start_label(words, i, LEAST_TYPE_SIZE))
            counts[(size_t)largest_size(words, sizes->usual)]++;
    size_t small = LEAST_TYPE_SIZE;
    while (counts && small < most && counts[small] == 0)
        small++;
    size_t large = small;
    double best = 0;
    for (size_t size = most, fitting = 0; counts && size > small; size--) {
        fitting += counts[size];
        double gain = (double)fitting * (1 - (double)small / (double)size);
        if (gain > best && (size <= 2 * small || 2 * size <= most)) {
            large = size;
            best = gain;
        }
    }
    free(counts);
    bool one = (double)small > MINOR_SCALE * (double)large;
    sizes->large = (double)(one ? small : large);
    sizes->small = one ? fmax(LEAST_TYPE_SIZE, floor(MINOR_SCALE * sizes->large)) : (double)small;
}

/* The boards of a sheet and the steps of a game must agree without knowing of each other's tiles.
 */
static type_sizes choose_sizes(label *words)
{
    const art *board = words->art;
    const page *page = board->page;
    const subject *subject = board->subject;
    double side = page->board_side > 0 ? page->board_side : board->grid.side;
    double usual = fmax(side * 0.04, fmin(side * 0.065, 17));
    if (page->font_size > 0 || usual <= LEAST_TYPE_SIZE) {
        usual = page->font_size > 0 ? page->font_size : usual;
        return (type_sizes){usual, usual, usual};
    }
    type_sizes sizes = {floor(usual), fmax(LEAST_TYPE_SIZE, floor(0.8 * usual)), 0.5 * usual};
    if (subject->is_step && page->board_side == 0) {
        sizes.large = sizes.usual;
        sizes.small = fmin(MINOR_SCALE * usual, 0.6 * (board->grid.narrowest - board->grid.border));
    }
    sizes.small = fmax(LEAST_TYPE_SIZE, floor(sizes.small));
    if (subject->is_step || page->board_side > 0)
        return sizes;
    art whole = *board;
    if (whole_of(subject)->tiling != subject->tiling) {
        whole.subject = whole_of(subject);
        whole.tiling = whole.subject->tiling;
        whole.emphases = NULL;
    }
    words->art = &whole;
    suit_sizes_to_tiles(words, &sizes);
    words->art = board;
    return sizes;
}

/* Sets the label in its first form that fits, of those with one kind or of those with all. */
static bool try_forms(label *words, type_sizes sizes, double size, bool first_only, bool turned)
{
    double minor =
        sizes.small >= fmax(LEAST_MINOR_SIZE, LEAST_MINOR_SCALE * size) ? sizes.small : size;
    words->turned = turned;
    for (const form *shape = forms; shape < forms + COUNT_OF(forms); shape++)
        if ((shape->arrangement == FIRST) == first_only && (size == sizes.small || !shape->tight)
            && set_label(words, *shape, size, minor) && fit_of(words, turned) >= 1)
            return true;
    return false;
}

/* A label turns or shrinks before it drops a kind. It turns rather than shrink by much. */
static bool choose_form(label *words, type_sizes sizes, bool first_only)
{
    bool tall = words->room.height > words->room.width;
    bool gains = tall && sizes.large > GAIN_WORTH_TURNING * sizes.small;
    bool shrinks_first = !first_only && 2 * sizes.small + 1 >= sizes.usual;
    return try_forms(words, sizes, sizes.large, first_only, false)
           || (shrinks_first && try_forms(words, sizes, sizes.small, first_only, false))
           || (gains && try_forms(words, sizes, sizes.large, first_only, true))
           || (!shrinks_first && try_forms(words, sizes, sizes.small, first_only, false))
           || (tall && try_forms(words, sizes, sizes.small, first_only, true));
}

static void place_line(const label *words, const label_line *line, scene_item item, point center)
{
    const text_metrics *metrics = &line->metrics;
    double along = box_center(metrics->ink).x;
    double top = (words->turned ? center.x : center.y) - middle_of_capitals(line);
    /* On whole pixels, the feet of the letters are sharp. */
    if (words->art->grid.snapped)
        top = round(top + metrics->baseline) - metrics->baseline;
    point corner = words->turned ? (point){top, center.y + along - metrics->extent.width}
                                 : (point){center.x - along, top};
    scene_add_text(words->art->scene, item, buffer_text(&line->text), &line->style, metrics, corner,
                   words->turned);
}

static void place_label(const label *words)
{
    const art *art = words->art;
    box body = box_transposed(words->body, words->turned);
    body = box_around(box_center(words->room), (extent){body.width, body.height});
    body = clear_of_notes(art, body, words->room);
    ink ground = words->in_node ? art->page->paper : tile_ink(art, words->tile);
    /* A plain ground keeps hatching, grid lines and graph edges out of the letters. */
    if (!words->in_node
        && (art->settings->patterns || art->settings->grid || art->settings->graph
            || art->subject->explained))
        scene_fill(art->scene, ROLE_LABEL_GROUND, ground, box_round_inward(body));
    rgb behind = ink_rgb(ground);
    ink pen = text_ink_on(art, ground);
    if (emphasis_of(art, words->tile) == EMPHASIS_FADED)
        pen = muted_on(pen, behind);
    uint32_t name = scene_keep_label(art->scene, tile_label(art->tiling, words->tile));
    point center = box_center(body);
    for (size_t i = 0; i < words->count; i++) {
        scene_item item = {.role = ROLE_LABEL, .ink = pen, .tile = name};
        if (i > 0 && pen.tint == 0)
            item.ink = muted_on(pen, behind);
        double drop = words->lines[i].middle - box_center(words->body).y;
        point at = {center.x + (words->turned ? drop : 0), center.y + (words->turned ? 0 : drop)};
        place_line(words, &words->lines[i], item_on(item, behind), at);
    }
}

void add_labels(const art *art)
{
    const page *page = art->page;
    label words = {.art = art};
    type_sizes sizes = choose_sizes(&words);
    for (size_t i = 0; i < art->tiling->tiles.count; i++) {
        if (start_label(&words, i, sizes.small)
            && (choose_form(&words, sizes, false) || choose_form(&words, sizes, true)))
            place_label(&words);
        else if (is_set(page->settings->font_size))
            warn_once(page->warnings, "omitted-labels",
                      "some tiles have no room for a label at this --font-size");
    }
    for (size_t i = 0; i < LABEL_KINDS; i++)
        scene_absorb(page->scene, &words.lines[i].text);
}
