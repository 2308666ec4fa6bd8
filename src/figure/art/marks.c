/* Each mark tries a row of places, near ones first, and takes the one of least cost. The row goes
 * on past the board's edge, where there is always room; the picture then grows to hold the mark. */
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
static const double NOTE_WIDTH = 14;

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

/* A place for a mark. Like all lines here, its line is a box from one end to the other. */
typedef struct place {
    box line;
    box words;
    double cost;
} place;

typedef struct marker {
    const art *art;
    size_t first_text;
    double em;
    ARRAY(box) lines; /* of the marks so far */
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

/* The cell at a point, counted from the middle of the lines. One far off the board is brought near.
 */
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

static double cost_of_collisions(const marker *marks, place tried)
{
    const scene *scene = marks->art->scene;
    double clearance = CLEARANCE * marks->em;
    double cost = meets_text(marks, tried.line, clearance) ? THROUGH_WORDS : 0;
    for (size_t i = marks->first_text; i < scene->texts.count; i++) {
        box other = scene->texts.items[i].ink;
        cost += boxes_overlap(box_inset(tried.words, -clearance), other)   ? COLLISION
                : boxes_overlap(box_inset(tried.words, -marks->em), other) ? CROSSING / 2
                                                                           : 0;
    }
    /* Lines may meet end to end, so only the middle of this one counts. */
    box middle = box_between(along(tried.line, 0.04), along(tried.line, 0.96));
    point beside = {tried.line.height != 0 ? 2 * clearance : 0,
                    tried.line.width != 0 ? 2 * clearance : 0};
    for (size_t i = 0; i < marks->lines.count; i++) {
        box other = marks->lines.items[i];
        box near = bounds_of_line(other);
        near = (box){near.x - beside.x, near.y - beside.y, near.width + 2 * beside.x,
                     near.height + 2 * beside.y};
        bool parallel = fabs(other.width * middle.height - other.height * middle.width) < 1e-6;
        cost += line_meets(other, box_inset(tried.words, -clearance)) ? COLLISION : 0;
        cost += !line_meets(middle, near) ? 0 : parallel ? COLLISION : CROSSING;
    }
    return cost;
}

static void consider(const marker *marks, place tried, place *best)
{
    if (tried.cost < best->cost)
        tried.cost += cost_of_collisions(marks, tried);
    if (tried.cost < best->cost)
        *best = tried;
}

/* A line changes its ink with its ground, and leaves a gap for any text in its way. */
static void add_line(marker *marks, box line, bool dashed)
{
    scene *scene = marks->art->scene;
    int steps = (int)ceil(fmin(hypot(line.width, line.height) / (0.1 * marks->em), 4000));
    scene_item item = {SHAPE_LINES, marks->words.role, .pen = PEN * marks->em};
    for (int i = 0, start = 0; i <= steps && steps > 0; i++) {
        point at = along(line, (double)i / steps);
        ink pen = pen_at(marks->art, at);
        bool shows = i < steps && (!dashed || i % 6 < 3)
                     && !meets_text(marks, (box){at.x, at.y, 0, 0}, CLEARANCE * marks->em);
        if (i > start && (!shows || pen.color != item.ink.color)) {
            scene_begin(scene, item);
            scene_add(scene, box_between(along(line, (double)start / steps), at));
            start = i;
        }
        start += !shows;
        item.ink = pen;
    }
    scene->failed |= !ARRAY_PUSH(&marks->lines, line);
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
static void add_words(marker *marks, place chosen)
{
    const art *art = marks->art;
    const page *page = art->page;
    const text_block *words = &marks->words;
    if (chosen.cost >= COLLISION || words->metrics.shortened)
        warn_once(page->warnings, "crowded-marks",
                  "some measures or notes have no room of their own; try fewer, or a smaller "
                  "--font-size");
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
    point corner = {box_center(chosen.words).x - box_center(words->metrics.ink).x, chosen.words.y};
    scene_add_text(page->scene, item, words->text, &words->style, &words->metrics, corner, false);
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
    return (place){box_transposed((box){span.x, y, span.width, 0}, wanted.upright),
                   box_transposed(box_around(center, wanted.words), wanted.upright),
                   (side < 0 ? 0.1 : 0) + fabs(share - 0.5)};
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
        box line = box_between(along(tried.line, 0.1), along(tried.line, 0.9));
        if (ground_under(art, line) < ON_SEVERAL && ground_under(art, tried.words) < ON_SEVERAL)
            consider(marks, tried, best);
        tried = dimension_at(wanted, inside, edge_of(inside, side) - side * depth, 0, share);
        tried.cost += side > 0 ? 1 : 1.3;
        line = box_between(along(tried.line, 0.02), along(tried.line, 0.98));
        if (fmin(share, 1 - share) * inside.width >= wanted.words.width / 2 + GAP * marks->em
            && ground_under(art, box_union(line, tried.words)) == (long)wanted.tile)
            consider(marks, tried, best);
    }
}

static void try_beyond_board(const marker *marks, dimension wanted, int side, place *best)
{
    const art *art = marks->art;
    box span = box_transposed(lattice_cover(&art->grid, wanted.cells), wanted.upright);
    box board = box_transposed(lattice_bounds(&art->grid), wanted.upright);
    for (int lane = 0; lane < MOST_DISTANCES; lane++) {
        double y = edge_of(board, side) + side * (GAP + 0.5 * lane) * marks->em;
        place tried = dimension_at(wanted, span, y, side, 0.5);
        tried.cost += 3 + 0.1 * fabs(y - edge_of(span, side)) / marks->em;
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

static void add_dimension(marker *marks, size_t tile, bool upright, const char *text)
{
    const lattice *grid = &marks->art->grid;
    extent words = set_words(marks, ROLE_MEASURE, text);
    rect cells = marks->art->tiling->tiles.items[tile].box;
    dimension wanted = {tile, cells, upright,
                        upright ? (extent){words.height, words.width} : words};
    place best = {.cost = INFINITY};
    for (int side = 1; side >= -1; side -= 2)
        try_at_tile(marks, wanted, side, &best);
    double cost_at_tile = best.cost;
    for (int side = 1; side >= -1; side -= 2)
        try_beyond_board(marks, wanted, side, &best);
    add_words(marks, best);
    double head = fmin(0.4, HEAD * marks->em / (best.line.width + best.line.height));
    add_line(marks, box_between(along(best.line, head / 2), along(best.line, 1 - head / 2)), false);
    add_arrowhead(marks, along(best.line, 0), along(best.line, head));
    add_arrowhead(marks, along(best.line, 1), along(best.line, 1 - head));

    /* Extension lines lead from the tile to a dimension that is far from it. */
    box span = box_transposed(lattice_cover(grid, cells), upright);
    double y = box_transposed(best.line, upright).y;
    int side = y > span.y ? 1 : -1;
    double reach = y + side * CLEARANCE * marks->em - edge_of(span, side);
    for (int end = 0; end < 2 && best.cost < cost_at_tile; end++) {
        box line = {span.x + end * span.width, edge_of(span, side), 0, reach};
        add_line(marks, box_transposed(line, upright), true);
    }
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

static void add_measures(marker *marks)
{
    const art *art = marks->art;
    uint8_t *chosen = choose_tiles(art, art->settings->measure);
    for (size_t i = 0, count = 0; chosen && i < art->tiling->tiles.count; i++) {
        count += chosen[i];
        if (count > MOST_MARKS)
            warn_once(art->page->warnings, "crowded-marks",
                      "--measure marks only the first %d of its tiles", MOST_MARKS);
        for (int upright = 1; chosen[i] && count <= MOST_MARKS && upright >= 0; upright--)
            add_dimension(marks, i, upright, say_dimension(art, i, upright));
    }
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
            box leader = box_between(anchor, end);
            point center = {end.x + way.x * words.width / 2, end.y + way.y * words.height / 2};
            place tried = {box_between(along(leader, marks->em / distance), end),
                           box_around(center, words), distance / marks->em / 4 + 0.1 * (double)i};
            long under = ground_under(art, box_inset(tried.words, -0.3 * marks->em));
            tried.cost += under == ON_SEVERAL ? ON_A_BORDER : under < 0 ? 0 : under == own ? 1 : 3;
            tried.cost +=
                (box_union(marks->bounds, tried.words).width - marks->bounds.width) / marks->em / 4;
            consider(marks, tried, &best);
        }
    }
    add_line(marks, box_between(anchor, along(best.line, 1)), false);
    scene_begin(art->scene, (scene_item){SHAPE_DISCS, ROLE_NOTE, .ink = pen_at(art, anchor)});
    scene_add(art->scene, dot_at(anchor, marks->em));
    add_words(marks, best);
}

box add_marks(const art *art, size_t first_text)
{
    const page *page = art->page;
    marker marks = {art, first_text, art->mark_type_size, .bounds = lattice_bounds(&art->grid)};
    /* The dots come first, as lines of no length, for all else to keep off them. */
    const char *list = page->settings->notes;
    for (note each; next_note(&list, &each);) {
        point at = find_anchor(&marks, each.cell);
        page->scene->failed |= !ARRAY_PUSH(&marks.lines, box_between(at, at));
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
    free(marks.lines.items);
    return marks.bounds;
}
