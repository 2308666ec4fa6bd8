/* Each mark tries a row of places, near ones first, and takes the one of least cost. The row goes
 * on past the board's edge, where there is always room; the picture then grows to hold the mark.
 * Leaders and extension lines are drawn last, and leave gaps for whatever is in their way. */
#include "base/sort.h"
#include "figure/art/art.h"
#include "figure/type.h"
#include "figure/words.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_MARKS = 50, /* of each kind */
    MOST_DISTANCES = 300
};

/* In ems. */
static const double PEN = 0.075;
static const double GAP = 0.85;
static const double CLEARANCE = 0.22;
static const double DOT = 0.5;
static const double HEAD = 0.62;
static const double FLANK = 0.3;    /* the room on each side of a line */
static const double WORD_GAP = 0.6; /* keeps two texts from reading as one; more in a tile */
static const double NOTE_WIDTH = 14;
static const double LONGEST_LEVEL_WORDS = 3.8; /* of a height; longer ones run along its arrow */

/* Costs, where 1 is about as bad as a leader that is four ems longer. */
static const double COLLISION = 1000;
static const double CROSSING = 1.5;
static const double THROUGH_WORDS = 30; /* of a line, which then has a gap there */
static const double ON_A_BORDER = 200;

/* What lies under a box, if not one tile. */
enum {
    ON_SEVERAL = -1,
    ON_EMPTY_CELLS = -2, /* from here down, nothing is in the way */
    ON_PAPER = -3
};

typedef struct note {
    rect cell;
    const char *text;
    size_t length;
} note;

typedef enum stroke_kind {
    STROKE_DOT,
    STROKE_ARROW,
    STROKE_LEADER, /* from here on, a stroke may have gaps */
    STROKE_EXTENSION
} stroke_kind;

/* Like all lines here, its line is a box from one end to the other. A dot's has no length. */
typedef struct stroke {
    stroke_kind kind;
    box line;
} stroke;

/* A place for a mark: a leader, or an arrow with or without its extension lines. */
typedef struct place {
    box words;
    double cost;
    size_t count;
    stroke strokes[3];
} place;

typedef struct marker {
    const art *art;
    size_t first_text;
    double em;
    ARRAY(stroke) strokes; /* of the marks so far */
    box bounds;
    text_block words; /* of the mark that is being placed */
} marker;

/* Takes a line off a list of notes. False at its end, or if the line is no note. */
static bool next_note(const char **list, note *out)
{
    int length = 0;
    out->cell = (rect){0, 0, 1, 1};
    if (!*list || sscanf(*list, "%6d ,%6d =%n", &out->cell.row, &out->cell.column, &length) < 2
        || length == 0 || out->cell.row < 0 || out->cell.column < 0)
        return false;
    out->text = *list + length + strspn(*list + length, " ");
    out->length = strcspn(out->text, "\n");
    *list = out->text + out->length + (out->text[out->length] == '\n');
    return true;
}

bool check_marks(const figure_settings *settings, mondrian_error *error)
{
    const char *rest = settings->notes;
    int count = 0;
    for (note each; next_note(&rest, &each);)
        count++;
    if (rest && rest[0] != '\0')
        return fail_misuse(error, "--note takes ROW,COLUMN=TEXT, such as '3,2=start', not '%.*s'",
                           min_int((int)strcspn(rest, "\n"), 60), rest);
    if (count > MOST_MARKS)
        return fail_misuse(error, "a picture holds at most %d notes, not %d", MOST_MARKS, count);
    const char *words = settings->measure_words;
    return !words || (strchr(words, ',') && strchr(words, ',') == strrchr(words, ','))
           || fail_misuse(error, "--measure-words takes the words for the height, one comma, and "
                                 "those for the width, such as 'h = {height},w = {width}'");
}

static box dot_at(point center, double em)
{
    return box_around(center, (extent){DOT * em, DOT * em});
}

box clear_of_notes(const art *art, box label, box room)
{
    const char *list = art->settings->notes;
    for (note each; next_note(&list, &each);) {
        box dot = dot_at(box_center(lattice_inside(&art->grid, each.cell)), art->grid.side / 20);
        const box moved[] = {label,
                             {label.x, box_bottom(dot), label.width, label.height},
                             {label.x, dot.y - label.height, label.width, label.height},
                             {box_right(dot), label.y, label.width, label.height},
                             {dot.x - label.width, label.y, label.width, label.height}};
        for (size_t i = COUNT_OF(moved) - 1; i > 0 && boxes_overlap(moved[0], dot); i--)
            if (moved[i].x >= room.x && moved[i].y >= room.y
                && box_right(moved[i]) <= box_right(room)
                && box_bottom(moved[i]) <= box_bottom(room))
                label = moved[i];
    }
    return label;
}

/* Cells count from the middle of the lines. A point far off the board is brought near. */
static rect cell_at(const lattice *grid, point at)
{
    point first = box_center(lattice_outside(grid, (rect){0}));
    double row = floor((at.y - first.y) / (grid->cell * grid->stretch));
    double column = floor((at.x - first.x) / grid->cell);
    return (rect){(int)fmax(-1, fmin(MAX_SIDE, row)), (int)fmax(-1, fmin(MAX_SIDE, column)), 1, 1};
}

static long ground_under(const art *art, box area)
{
    const lattice *grid = &art->grid;
    /* A line belongs to the cells on both its sides. */
    area = box_inset(area, -grid->border / 2);
    rect cells = rect_union(cell_at(grid, (point){area.x, area.y}),
                            cell_at(grid, (point){box_right(area), box_bottom(area)}));
    if (!rects_overlap(cells, lattice_cells(grid)))
        return ON_PAPER;
    bool loose = art->settings->loose;
    if (!loose && !rect_is_inside(cells, grid->cells))
        return ON_SEVERAL;
    long tile = mondrian_tiling_tile_at(art->tiling, cells.row, cells.column);
    if (tile >= 0) {
        rect shared = rect_intersection(cells, roomiest_part(art->tiling, (size_t)tile));
        return same_size(rect_size(shared), rect_size(cells)) ? tile : ON_SEVERAL;
    }
    for (size_t i = 0; i < art->tiling->pieces.count; i++)
        if (rects_overlap(art->tiling->pieces.items[i].box, cells))
            return ON_SEVERAL;
    return loose ? ON_PAPER : ON_EMPTY_CELLS;
}

/* The ink that shows at a point. */
static ink pen_at(const art *art, point at)
{
    rect cell = cell_at(&art->grid, at);
    long tile = mondrian_tiling_tile_at(art->tiling, cell.row, cell.column);
    return tile >= 0 ? text_ink_on(art, tile_ink(art, (size_t)tile)) : art->page->text;
}

static point along(box line, double share)
{
    return (point){line.x + share * line.width, line.y + share * line.height};
}

static box bounds_of_line(box line)
{
    return box_around(along(line, 0.5), (extent){fabs(line.width), fabs(line.height)});
}

static bool line_meets(box line, box area)
{
    point center = box_center(area);
    double aside = (center.x - line.x) * line.height - (center.y - line.y) * line.width;
    return boxes_overlap(bounds_of_line(line), area)
           && 2 * fabs(aside) <= fabs(area.width * line.height) + fabs(area.height * line.width);
}

static bool meets_text(const marker *marks, box line, double reach)
{
    const scene *scene = marks->art->scene;
    for (size_t i = marks->first_text; i < scene->texts.count; i++)
        if (line_meets(line, box_inset(scene->texts.items[i].ink, -reach)))
            return true;
    return false;
}

/* A line with room on its sides. It stops just short of the ends, where lines may meet. */
static box flanked(box line, double by)
{
    extent sides = {line.width == 0 ? 2 * by : fabs(line.width) * (1 - 1e-6),
                    line.height == 0 ? 2 * by : fabs(line.height) * (1 - 1e-6)};
    return box_around(along(line, 0.5), sides);
}

/* As the notes on one cell do. */
static bool share_start(stroke a, stroke b)
{
    return a.kind != STROKE_ARROW && a.line.x == b.line.x && a.line.y == b.line.y;
}

static double cost_of_stroke(const marker *marks, stroke tried)
{
    const double reaches[] = {DOT / 2, 2 * FLANK, CLEARANCE, CLEARANCE};
    const double costs[] = {COLLISION, COLLISION, THROUGH_WORDS, THROUGH_WORDS / 6};
    double flank = FLANK * marks->em;
    box line = tried.line;
    double cost = meets_text(marks, line, reaches[tried.kind] * marks->em) ? costs[tried.kind] : 0;
    for (size_t i = 0; i < marks->strokes.count; i++) {
        stroke other = marks->strokes.items[i];
        double skew = fabs(other.line.width * line.height - other.line.height * line.width);
        bool both_extend = tried.kind == STROKE_EXTENSION && other.kind == STROKE_EXTENSION;
        if (share_start(tried, other))
            continue;
        if (tried.kind < STROKE_LEADER && other.kind < STROKE_LEADER)
            cost += boxes_overlap(flanked(line, flank), flanked(other.line, flank)) ? COLLISION : 0;
        else if (line_meets(line, flanked(other.line, flank)))
            cost += skew > 1e-6 ? CROSSING : both_extend ? 0 : THROUGH_WORDS;
    }
    return cost;
}

static double cost_of_collisions(const marker *marks, place tried)
{
    box words = box_inset(tried.words, -CLEARANCE * marks->em);
    double gap = (ground_under(marks->art, tried.words) >= 0 ? 3 : 1) * WORD_GAP * marks->em;
    box wide = {words.x - gap, words.y, words.width + 2 * gap, words.height};
    double cost = 0;
    for (size_t i = marks->first_text; i < marks->art->scene->texts.count; i++)
        cost += boxes_overlap(wide, marks->art->scene->texts.items[i].ink) ? COLLISION : 0;
    for (size_t i = 0; i < marks->strokes.count; i++)
        cost += line_meets(marks->strokes.items[i].line, words) ? COLLISION : 0;
    for (size_t i = 0; i < tried.count; i++)
        cost += cost_of_stroke(marks, tried.strokes[i]);
    return cost;
}

static void consider(const marker *marks, place tried, place *best)
{
    if (tried.cost < best->cost)
        tried.cost += cost_of_collisions(marks, tried);
    if (tried.cost < best->cost)
        *best = tried;
}

/* An extension line passes behind the whole of a tile whose label it would meet, since dashes on
 * both sides of a label would read as a part of it. */
static bool has_gap_at(const marker *marks, const stroke *own, point at)
{
    const art *art = marks->art;
    box spot = {at.x, at.y, 0, 0};
    box near = box_inset(spot, -1.5 * FLANK * marks->em);
    for (size_t i = 0; i < marks->strokes.count && own->kind >= STROKE_LEADER; i++) {
        const stroke *other = &marks->strokes.items[i];
        bool in_the_way = other->kind == STROKE_ARROW
                              ? line_meets(own->line, flanked(other->line, FLANK * marks->em))
                              : other < own;
        if (in_the_way && !share_start(*own, *other) && line_meets(other->line, near))
            return true;
    }
    long tile = own->kind == STROKE_EXTENSION ? ground_under(art, spot) : ON_PAPER;
    if (tile >= 0)
        spot = box_intersection(bounds_of_line(own->line),
                                lattice_cover(&art->grid, art->tiling->tiles.items[tile].box));
    return meets_text(marks, spot, CLEARANCE * marks->em);
}

/* Some of a stroke's line, which changes its ink with its ground. */
static void add_line(marker *marks, const stroke *own, box line)
{
    scene *scene = marks->art->scene;
    int steps = (int)ceil(fmin(hypot(line.width, line.height) / (0.1 * marks->em), 4000));
    role role = own->kind == STROKE_LEADER ? ROLE_NOTE : ROLE_MEASURE;
    scene_item item = {SHAPE_LINES, role, .pen = PEN * marks->em};
    for (int i = 0, start = 0; i <= steps && steps > 0; i++) {
        point at = along(line, (double)i / steps);
        ink pen = pen_at(marks->art, at);
        bool shows = i < steps && (own->kind != STROKE_EXTENSION || i % 6 < 3)
                     && !has_gap_at(marks, own, at);
        if (i > start && (!shows || pen.color != item.ink.color)) {
            scene_begin(scene, item);
            scene_add(scene, box_between(along(line, (double)start / steps), at));
            start = i;
        }
        start += !shows;
        item.ink = pen;
    }
    marks->bounds = box_union(marks->bounds, box_inset(bounds_of_line(line), -DOT * marks->em));
}

/* Sets the words of the next mark, and gives the room that they take. */
static extent set_words(marker *marks, role role, const char *text)
{
    text_style style = {marks->em, WEIGHT_MEDIUM, 0, NOTE_WIDTH * marks->em, 100, .centered = true};
    marks->words = set_text(marks->art->page, role, marks->art->page->text, text, style);
    return (extent){marks->words.metrics.ink.width + 2 * CLEARANCE * marks->em,
                    marks->words.metrics.extent.height};
}

/* The words stand on a plain ground, which keeps grid lines and textures out of them. */
static void add_words(marker *marks, place chosen, bool turned)
{
    const art *art = marks->art;
    const page *page = art->page;
    const text_block *words = &marks->words;
    if (chosen.cost >= COLLISION || words->metrics.shortened)
        warn_once(page->warnings, "crowded-marks",
                  "some measures or notes have no room of their own; try fewer, or a smaller "
                  "--font-size");
    for (size_t i = 0; i < chosen.count; i++)
        page->scene->failed |= !ARRAY_PUSH(&marks->strokes, chosen.strokes[i]);
    long under = ground_under(art, chosen.words);
    ink ground = under >= 0 ? tile_ink(art, (size_t)under)
                 : under == ON_EMPTY_CELLS
                     ? ink_named(INK_EMPTY, art->subject->painting.scheme.empty)
                     : page->paper;
    scene_item item = {.role = words->role, .ink = text_ink_on(art, ground)};
    if (under != ON_PAPER && words->text[0] != '\0') {
        scene_fill(page->scene, ROLE_LABEL_GROUND, ground, box_round_inward(chosen.words));
        item = item_on(item, ink_rgb(ground));
    }
    point middle = box_center(chosen.words);
    point corner = turned ? (point){chosen.words.x, middle.y - words->metrics.extent.width / 2}
                          : (point){middle.x - box_center(words->metrics.ink).x, chosen.words.y};
    scene_add_text(page->scene, item, words->text, &words->style, &words->metrics, corner, turned);
    marks->bounds = box_union(marks->bounds, chosen.words);
}

/* From here to add_dimension, a height is placed as a width is, with x and y swapped. */
typedef struct dimension {
    size_t tile;
    rect cells;
    bool upright;
    extent words;
} dimension;

/* A line across `span` at `y`, with its words on a side (-1 or 1) or on it (0), a share of the way
 * along. */
static place dimension_at(dimension wanted, box span, double y, int side, double share)
{
    point center = {span.x + share * span.width, y + side * 0.5 * wanted.words.height};
    center.y += side * 0.2 * fmin(wanted.words.width, wanted.words.height);
    stroke arrow = {STROKE_ARROW, box_transposed((box){span.x, y, span.width, 0}, wanted.upright)};
    box words = box_transposed(box_around(center, wanted.words), wanted.upright);
    return (place){words, (side < 0 ? 0.1 : 0) + fabs(share - 0.5), 1, {arrow}};
}

static double edge_of(box area, int side)
{
    return side > 0 ? box_bottom(area) : area.y;
}

/* Beside the tile where nothing else is, or else within it, where the words interrupt the line. */
static void try_at_tile(const marker *marks, dimension wanted, int side, place *best)
{
    const art *art = marks->art;
    box inside = box_transposed(lattice_inside(&art->grid, wanted.cells), wanted.upright);
    double beside = edge_of(inside, side) + side * (art->grid.border + GAP * marks->em);
    double depth = fmin(inside.height / 2, wanted.words.height / 2 + GAP * marks->em);
    for (int quarter = 1; quarter <= 3 && inside.width > GAP * marks->em; quarter++) {
        double share = quarter / 4.0;
        place tried = dimension_at(wanted, inside, beside, side, share);
        box line = tried.strokes[0].line;
        line = flanked(box_between(along(line, 0.1), along(line, 0.9)), 2 * FLANK * marks->em);
        if (ground_under(art, line) < ON_SEVERAL && ground_under(art, tried.words) < ON_SEVERAL)
            consider(marks, tried, best);
        tried = dimension_at(wanted, inside, edge_of(inside, side) - side * depth, 0, share);
        tried.cost += side > 0 ? 1 : 1.3;
        line = box_between(along(tried.strokes[0].line, 0.02), along(tried.strokes[0].line, 0.98));
        if (fmin(share, 1 - share) * inside.width >= wanted.words.width / 2 + GAP * marks->em
            && ground_under(art, box_union(line, tried.words)) == (long)wanted.tile)
            consider(marks, tried, best);
    }
}

/* Extension lines lead from the tile to an arrow that is far from it. */
static void try_beyond_board(const marker *marks, dimension wanted, int side, place *best)
{
    const art *art = marks->art;
    box span = box_transposed(lattice_cover(&art->grid, wanted.cells), wanted.upright);
    box board = box_transposed(lattice_bounds(&art->grid), wanted.upright);
    double edge = edge_of(span, side);
    for (int lane = 0; lane < MOST_DISTANCES; lane++) {
        double y = edge_of(board, side) + side * (GAP + 0.5 * lane) * marks->em;
        place tried = dimension_at(wanted, span, y, side, 0.5);
        tried.cost += 3 + 0.1 * fabs(y - edge) / marks->em;
        box line = {span.x, edge, 0, y + side * CLEARANCE * marks->em - edge};
        for (; tried.count < COUNT_OF(tried.strokes); line.x += span.width)
            tried.strokes[tried.count++] =
                (stroke){STROKE_EXTENSION, box_transposed(line, wanted.upright)};
        consider(marks, tried, best);
    }
}

static void add_arrowhead(marker *marks, point tip, point toward)
{
    scene *scene = marks->art->scene;
    point back = {toward.x - tip.x, toward.y - tip.y};
    const point corners[] = {tip,
                             {toward.x - 0.3 * back.y, toward.y + 0.3 * back.x},
                             {toward.x + 0.3 * back.y, toward.y - 0.3 * back.x}};
    scene_begin(scene,
                (scene_item){SHAPE_POLYGONS, ROLE_MEASURE, .ink = pen_at(marks->art, toward)});
    scene_add_polygon(scene, corners, COUNT_OF(corners));
}

/* The words before or after the comma, with the tile's sides filled in. */
static const char *say_dimension(const art *art, size_t tile, bool upright)
{
    const char *words =
        art->settings->measure_words ? art->settings->measure_words : "{height},{width}";
    rect cells = art->tiling->tiles.items[tile].box;
    buffer text = {0};
    for (const char *at = upright ? words : strchr(words, ',') + 1; *at && *at != ','; at++) {
        bool height = strncmp(at, "{height}", strlen("{height}")) == 0;
        if (height || strncmp(at, "{width}", strlen("{width}")) == 0) {
            buffer_printf(&text, "%d", height ? cells.height : cells.width);
            at = strchr(at, '}');
        } else {
            buffer_append(&text, at, 1);
        }
    }
    return scene_keep_text(art->scene, &text);
}

static void add_dimension(marker *marks, size_t tile, bool upright)
{
    extent words = set_words(marks, ROLE_MEASURE, say_dimension(marks->art, tile, upright));
    bool turned = upright && words.width > LONGEST_LEVEL_WORDS * marks->em;
    dimension wanted = {tile, marks->art->tiling->tiles.items[tile].box, upright,
                        upright && !turned ? (extent){words.height, words.width} : words};
    place best = {.cost = INFINITY};
    for (int side = 1; side >= -1; side -= 2) {
        try_at_tile(marks, wanted, side, &best);
        try_beyond_board(marks, wanted, side, &best);
    }
    add_words(marks, best, turned);
    box line = best.strokes[0].line;
    double head = fmin(0.4, HEAD * marks->em / (line.width + line.height));
    add_line(marks, best.strokes, box_between(along(line, head / 2), along(line, 1 - head / 2)));
    add_arrowhead(marks, along(line, 0), along(line, head));
    add_arrowhead(marks, along(line, 1), along(line, 1 - head));
}

/* The short arrows come first, so that they lie nearest and few lines cross them. */
static void add_measures(marker *marks)
{
    const art *art = marks->art;
    uint8_t *chosen = choose_tiles(art, art->settings->measure);
    keyed order[2 * MOST_MARKS]; /* tile i's height has the index 2i, and its width 2i + 1 */
    size_t count = 0;
    for (uint32_t i = 0; chosen && i < 2 * art->tiling->tiles.count; i++) {
        rect cells = art->tiling->tiles.items[i / 2].box;
        if (chosen[i / 2] && count == COUNT_OF(order))
            warn_once(art->page->warnings, "crowded-marks",
                      "--measure marks only the first %d of its tiles", MOST_MARKS);
        else if (chosen[i / 2])
            order[count++] = (keyed){(uint64_t)(i % 2 ? cells.width : cells.height), i};
    }
    art->scene->failed |= !sort_keyed(order, count);
    for (size_t i = 0; i < count; i++)
        add_dimension(marks, order[i].index / 2, order[i].index % 2 == 0);
    free(chosen);
}

/* The middle of a cell, or else a place in it that no label covers. */
static point find_anchor(const marker *marks, rect cell)
{
    static const point shares[] = {{0.5, 0.5}, {0.2, 0.2}, {0.8, 0.2}, {0.2, 0.8}, {0.8, 0.8}};
    box area = lattice_inside(&marks->art->grid, cell);
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        point at = {along(area, shares[i].x).x, along(area, shares[i].y).y};
        if (!meets_text(marks, (box){at.x, at.y, 0, 0}, DOT * marks->em / 2))
            return at;
    }
    return box_center(area);
}

static void add_note(marker *marks, rect cell, const char *text)
{
    static const point headings[] = {{0, -1}, {1, 0},   {0, 1}, {-1, 0},
                                     {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    const art *art = marks->art;
    extent words = set_words(marks, ROLE_NOTE, text);
    point anchor = find_anchor(marks, cell);
    long own = mondrian_tiling_tile_at(art->tiling, cell.row, cell.column);
    place best = {.cost = INFINITY};
    for (int step = 0; step < MOST_DISTANCES; step++) {
        double distance = 1.6 * marks->em + step * fmax(0.5 * marks->em, art->grid.side / 100);
        for (size_t i = 0; i < COUNT_OF(headings) && distance / marks->em / 4 < best.cost; i++) {
            point way = headings[i];
            double scale = distance / hypot(way.x, way.y);
            point end = {anchor.x + way.x * scale, anchor.y + way.y * scale};
            stroke leader = {STROKE_LEADER, box_between(anchor, end)};
            point center = {end.x + way.x * words.width / 2, end.y + way.y * words.height / 2};
            place tried = {box_around(center, words), distance / marks->em / 4, 1, {leader}};
            tried.cost += 0.1 * (double)i;
            long under = ground_under(art, box_inset(tried.words, -0.3 * marks->em));
            tried.cost += under == ON_SEVERAL ? ON_A_BORDER : under < 0 ? 0 : under == own ? 1 : 3;
            tried.cost +=
                (box_union(marks->bounds, tried.words).width - marks->bounds.width) / marks->em / 4;
            consider(marks, tried, &best);
        }
    }
    best.cost += cost_of_stroke(marks, (stroke){STROKE_DOT, box_between(anchor, anchor)});
    scene_begin(art->scene, (scene_item){SHAPE_DISCS, ROLE_NOTE, .ink = pen_at(art, anchor)});
    scene_add(art->scene, dot_at(anchor, marks->em));
    add_words(marks, best, false);
}

box add_marks(const art *art, size_t first_text)
{
    const page *page = art->page;
    marker marks = {art, first_text, art->mark_type_size, .bounds = lattice_bounds(&art->grid)};
    /* The dots come first, for all else to keep off them. */
    const char *list = page->settings->notes;
    for (note each; next_note(&list, &each);) {
        box dot = box_around(find_anchor(&marks, each.cell), (extent){0, 0});
        page->scene->failed |= !ARRAY_PUSH(&marks.strokes, (stroke){STROKE_DOT, dot});
    }
    if (page->settings->measure)
        add_measures(&marks);
    list = page->settings->notes;
    for (note each; next_note(&list, &each);)
        if (rect_is_inside(each.cell, art->grid.cells))
            add_note(&marks, each.cell, say(page, "%.*s", (int)each.length, each.text));
        else
            warn_once(page->warnings, "unknown-cell",
                      "--note points at row %d, column %d, which is not on the board; both count "
                      "from 0",
                      each.cell.row, each.cell.column);
    for (size_t i = 0; i < marks.strokes.count; i++)
        if (marks.strokes.items[i].kind >= STROKE_LEADER)
            add_line(&marks, &marks.strokes.items[i], marks.strokes.items[i].line);
    free(marks.strokes.items);
    return marks.bounds;
}
