/* A board's art as a whole: its size, its layers and their outline, and its axes. */
#include "figure/art/art.h"
#include "figure/styles/styles.h"
#include "figure/type.h"
#include "figure/words.h"

#include <stdio.h>

static const double AXES_GAP = 0.6;         /* in ems, between the numbers and the art */
static const double MARK_TYPE_SCALE = 1.25; /* to that of the axes */
static const double PREVIEW_SIDE = 44;      /* 22 lines, which leaves room for the prompt */
static const double LEAST_PREVIEW_TILE = 3;
static const double LEAST_ART_SHARE = 0.72; /* of its size, before the words of marks shrink */
static const int MOST_FITTINGS = 50;

static void add_tile(const art *art, const style *style, size_t index)
{
    const tile *shape = &art->tiling->tiles.items[index];
    ink paint = style->ink_of(art, index);
    fill_pieces(art, &art->tiling->pieces.items[shape->first_piece], shape->piece_count, ROLE_TILE,
                paint);
    if (style->add_texture && emphasis_of(art, index) == EMPHASIS_PLAIN && !art->settings->patterns)
        style->add_texture(art, index, paint);
}

/* A white line inside its border sets a faulty tile apart by more than color. The line is drawn on
 * both sides of the border, so the other tiles must come after it. */
static void add_tiles(const art *art, const style *style)
{
    size_t count = art->tiling->tiles.count;
    for (size_t i = 0; art->emphases && i < count; i++)
        if (emphasis_of(art, i) == EMPHASIS_FAULTY)
            add_tile(art, style, i);
    if (art->emphases && art->grid.border >= 3) {
        scene_begin(art->scene, (scene_item){.role = ROLE_FAULT, .ink = art->page->paper});
        add_outlines_of(art, EMPHASIS_FAULTY, floor(art->grid.border / 3));
    }
    for (size_t i = 0; i < count; i++)
        if (emphasis_of(art, i) != EMPHASIS_FAULTY)
            add_tile(art, style, i);
}

static void add_layers(const art *art)
{
    const style *style = style_at(art->settings->style);
    add_ground(art);
    if (art->grid.border == 0 && !art->page->layout->raster)
        add_traps(art);
    add_tiles(art, style);
    if (art->settings->grid && art->grid.least_cell >= LEAST_GRID_CELL)
        add_by_ink(art, art->tiling->pieces.items, art->tiling->pieces.count, add_grid);
    if (art->settings->patterns)
        add_by_ink(art, art->tiling->pieces.items, art->tiling->pieces.count, add_pattern);
    if (art->grid.border > 0)
        style->add_lines(art);
    add_emphasis(art);
    if (art->settings->graph || shows_witness(art->subject))
        add_touch_graph(art);
    if (art->labels.count > 0)
        add_labels(art);
}

/* Clockwise from the top. A lozenge's sides lie 1/√2 of `inset` inside the bounds' own. */
static void find_corners(box bounds, double inset, point corners[4])
{
    point center = box_center(bounds);
    bounds = box_inset(bounds, inset);
    corners[0] = (point){center.x, bounds.y};
    corners[1] = (point){box_right(bounds), center.y};
    corners[2] = (point){center.x, box_bottom(bounds)};
    corners[3] = (point){bounds.x, center.y};
}

/* Half a label would tell something false, so those that the edge would cut are left out. */
static void drop_cut_labels(scene *scene, size_t first, box bounds)
{
    point center = box_center(bounds);
    size_t kept = first;
    for (size_t i = first; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        box area = item->shape == SHAPE_TEXT ? item_text(scene, item)->ink
                                             : (box){center.x, center.y, 0, 0};
        double reach = fmax(center.x - area.x, box_right(area) - center.x)
                       + fmax(center.y - area.y, box_bottom(area) - center.y);
        if (reach <= bounds.width / 2)
            scene->items.items[kept++] = *item;
    }
    scene->items.count = kept;
}

/* Art that is cut to a square on its point. */
static void add_lozenge(const art *art)
{
    scene *scene = art->scene;
    box bounds = lattice_bounds(&art->grid);
    double frame = art->rimless || art->open ? 0 : sqrt(2) * art->grid.border;
    point edge[4];
    find_corners(bounds, 0, edge);
    scene_clip(scene, edge, 4, art->page->paper);
    size_t first = scene->items.count;
    add_layers(art);
    if (!scene->failed)
        drop_cut_labels(scene, first, box_inset(bounds, frame));
    if (frame > 0) {
        /* The frame reaches past the cut, so that no color shows along its edge. */
        point out[4];
        point in[4];
        find_corners(bounds, -frame, out);
        find_corners(bounds, frame, in);
        scene_begin(scene, (scene_item){SHAPE_POLYGONS, ROLE_LINES, .ink = art->line_ink});
        for (int i = 0; i < 4; i++)
            scene_add_polygon(scene, (point[]){out[i], out[(i + 1) % 4], in[(i + 1) % 4], in[i]},
                              4);
    }
    scene_unclip(scene);
}

static box drawn_bounds(const art *art)
{
    return lattice_outside(&art->grid, drawn_cells(art->subject));
}

/* Room for any number below `count`: no digit is much wider than the others. */
static double widest_number(int count, double type_size)
{
    return snprintf(NULL, 0, "%d", max_int(count - 1, 0)) * 0.68 * type_size;
}

/* Numbers stand at every cell, or every 2nd, 5th, 10th, 20th and so on, whichever fits first. They
 * keep outside the bounds of all that is drawn. */
static void add_axes(const art *art)
{
    const lattice *grid = &art->grid;
    box bounds = drawn_bounds(art);
    double em = art->axes_type_size;
    double needed = fmax(widest_number(longer(grid->cells), em) + 0.4 * em, 1.3 * em);
    int step = 1;
    for (int i = 0; step < MAX_SIDE && step * grid->least_cell < needed; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    for (int rows = 0; art->settings->axes && rows <= 1; rows++) {
        for (int i = 0; i < (rows ? grid->cells.height : grid->cells.width); i += step) {
            text_block number =
                set_text(art->page, ROLE_AXIS, art->page->muted, say(art->page, "%d", i),
                         (text_style){em, .weight = WEIGHT_REGULAR});
            box at = box_around(box_center(lattice_outside(grid, (rect){i, i, 1, 1})),
                                number.metrics.extent);
            if (rows && (i == 0 || box_bottom(at) <= box_bottom(bounds)))
                place_text(&number, (point){bounds.x - AXES_GAP * em - at.width, at.y});
            if (!rows && (i == 0 || box_right(at) <= box_right(bounds)))
                place_on_baseline(&number, (point){at.x, bounds.y - AXES_GAP * em});
        }
    }
}

static box find_reach(const page *page, box bounds)
{
    const double near = 1.5;
    if (page->scene->bleed == 0 && !page->fills_room)
        return bounds;
    box cut = page->trim;
    box edge = page_bleed_box(page);
    return box_between(
        (point){bounds.x < cut.x + near ? edge.x : bounds.x,
                bounds.y < cut.y + near ? edge.y : bounds.y},
        (point){box_right(box_right(bounds) > box_right(cut) - near ? edge : bounds),
                box_bottom(box_bottom(bounds) > box_bottom(cut) - near ? edge : bounds)});
}

/* Chooses the labels and the emphases. Free the latter afterward. */
static void start_drawing(art *art)
{
    const subject *subject = art->subject;
    art->rimless = !art->open && (style_at(art->settings->style)->rimless || art->grid.border == 0);
    if (!art->labels.given
        && (subject->explained || (art->as_step && subject->is_step)
            || (art->settings->graph && !has_dense_graph(art))))
        art->labels = (label_list){.count = 1, .kinds = {LABEL_LETTER}};
    art->accented = art->settings->highlight
                    && style_at(art->settings->style)->color_by == COLOR_BY_GROUND
                    && subject->painting.color_count <= 1 && subject->painting.pigment_count > 1
                    && subject->report->valid && !shows_witness(subject) && !art->settings->graph;
    find_emphases(art);
}

void place_art(art art, point corner)
{
    const page *page = art.page;
    box drawn = drawn_bounds(&art);
    art.grid.corner = (point){round(corner.x + art.marks.left - drawn.x),
                              round(corner.y + art.marks.top + art.axes.height - drawn.y)};
    start_drawing(&art);
    const lattice *grid = &art.grid;
    art.reach = art.open ? lattice_bounds(grid) : find_reach(page, lattice_bounds(grid));
    if (grid->hides_tiles && art.tiling->tiles.count > 0)
        warn_once(page->warnings, "hidden-tiles",
                  "some tiles are too small to show between the lines; try a larger --size or a "
                  "thinner --border");
    size_t first_text = page->scene->texts.count;
    scene_add_grid(page->scene, box_center(lattice_outside(grid, (rect){0})),
                   (extent){grid->cell, grid->cell * grid->stretch});
    (page->settings->outline == OUTLINE_LOZENGE ? add_lozenge : add_layers)(&art);
    add_axes(&art);
    if (has_marks(page->settings))
        add_marks(&art, first_text);
    free(art.emphases);
}

/* Draws the words and the marks on a scratch page, to see how far they reach. */
static box try_marks(const art *board)
{
    scene scratch = {0};
    page page = *board->page;
    page.warnings = &(diagnostics){0};
    art trial = *board;
    trial.page = &page;
    trial.scene = page.scene = &scratch;
    start_drawing(&trial);
    if (trial.labels.count > 0)
        add_labels(&trial);
    add_axes(&trial);
    box used = add_marks(&trial, 0);
    board->scene->failed |= scratch.failed;
    free(trial.emphases);
    scene_release(&scratch);
    diagnostics_release(page.warnings);
    return used;
}

/* Moves the margins out to hold the marks, and sets the size. The margins on two opposite sides
 * share their room, which never shrinks. Returns whether it was enough. */
static bool measure_art(art *board, margins least)
{
    box drawn = drawn_bounds(board);
    box used = has_marks(board->settings) && board->grid.cell > 0 ? try_marks(board) : drawn;
    margins old = board->marks;
    margins new = {fmax(least.left, ceil(drawn.x - board->axes.width - used.x)),
                   fmax(least.top, ceil(drawn.y - board->axes.height - used.y)),
                   fmax(least.right, ceil(box_right(used) - box_right(drawn))),
                   fmax(least.bottom, ceil(box_bottom(used) - box_bottom(drawn)))};
    extent spare = {old.left + old.right - new.left - new.right,
                    old.top + old.bottom - new.top - new.bottom};
    extent half = {fmax(0, spare.width) / 2, fmax(0, spare.height) / 2};
    new = (margins){new.left + floor(half.width), new.top + floor(half.height),
                    new.right + ceil(half.width), new.bottom + ceil(half.height)};
    board->marks = new;
    board->size = (extent){drawn.width + new.left + new.right,
                           drawn.height + new.top + board->axes.height + new.bottom};
    return spare.width >= 0 && spare.height >= 0;
}

static art art_without_lattice(const page *page, const subject *subject, double type_size)
{
    type_size = type_size_or(page, type_size);
    art board = {page,
                 page->settings,
                 page->scene,
                 subject,
                 subject->tiling,
                 .axes_type_size = type_size,
                 .labels = page->settings->labels,
                 .open = page->settings->loose || subject->lacks_corners,
                 .line_ink = ink_named(INK_LINES, subject->painting.scheme.lines)};
    board.mark_type_size = type_size_or(page, MARK_TYPE_SCALE * type_size);
    board.solid =
        !board.open && !page->settings->axes && page->settings->outline != OUTLINE_LOZENGE;
    int64_t uncovered = size_area(subject->tiling->size) - subject->tiling->coverage;
    int corners = subject->lacks_corners && subject->report->valid ? 4 : 0;
    board.has_empty_cells = !page->settings->loose && uncovered > corners;
    if (page->settings->axes)
        board.axes = (extent){
            ceil(widest_number(subject->tiling->size.height, type_size) + AXES_GAP * type_size),
            ceil((1 + AXES_GAP) * type_size)};
    /* Marks come and go in an animation, and the board must not move for them. */
    double em = ceil(board.mark_type_size);
    if (has_marks(page->settings) && (subject->is_step || subject->finished))
        board.marks = (margins){5 * em, 3 * em, 5 * em, 3 * em};
    return board;
}

/* Wider margins make smaller art, on which marks may move. Margins only grow, so this settles. If
 * they cost the art too much of its size, it all starts again with smaller words. */
art art_to_fit(const page *page, const subject *subject, double axes_type_size, extent room)
{
    art board = art_without_lattice(page, subject, axes_type_size);
    size cells = subject->tiling->size;
    rect drawn = drawn_cells(subject);
    margins least = board.marks;
    double least_type = type_size_or(page, fmax(LEAST_TYPE_SIZE, board.mark_type_size / 2));
    double wanted_cell = 0;
    for (int i = 0; i < MOST_FITTINGS; i++) {
        margins marks = board.marks;
        extent rest = {room.width - board.axes.width - marks.left - marks.right,
                       room.height - board.axes.height - marks.top - marks.bottom};
        rest = (extent){rest.width * cells.width / drawn.width,
                        rest.height * cells.height / drawn.height};
        bool has_room = fmin(rest.width, rest.height) >= 2;
        board.grid = has_room ? lattice_to_fit(page, cells, subject->features, rest) : (lattice){0};
        wanted_cell = fmax(wanted_cell, LEAST_ART_SHARE * board.grid.least_cell);
        if (board.grid.least_cell < wanted_cell && board.mark_type_size > least_type) {
            board.mark_type_size = fmax(least_type, 0.9 * board.mark_type_size);
            board.marks = least;
        } else if (!has_room) {
            break;
        } else if (measure_art(&board, least)) {
            return board;
        }
    }
    return art_without_lattice(page, subject, axes_type_size);
}

art art_of_cell(const page *page, const subject *subject, double axes_type_size, double cell)
{
    art board = art_without_lattice(page, subject, axes_type_size);
    board.grid = lattice_of_cell(page, subject->tiling->size, subject->features, cell);
    measure_art(&board, board.marks);
    return board;
}

bool lay_out_alone(page *page, art art, mondrian_error *error)
{
    if (art.grid.cell <= 0)
        return scene_finish(page->scene, error) && fail_no_room(error);
    if (!page_open(page, (extent){art_width(&art), art.size.height}, art.solid, error))
        return false;
    place_art(art, (point){art.axes.width, 0});
    return scene_finish(page->scene, error);
}

bool lay_out_preview(const subject *subject, unsigned style, int columns, scene *scene,
                     mondrian_error *error)
{
    const figure_settings plain = {.style = style, .border = {1, UNIT_PIXEL}, .labels.given = true};
    int side = longer(subject->tiling->size);
    double cell = fmax(PREVIEW_SIDE / side, LEAST_PREVIEW_TILE / subject->features.narrowest);
    cell = fmin(cell, (max_int(columns, 2) - 1.0) / side);

    diagnostics unheard = {0};
    layout layout = {&plain, .raster = true, .warnings = &unheard};
    page page = page_new(&layout, &subject->painting.scheme, scene);
    bool ok =
        lay_out_alone(&page, art_of_cell(&page, subject, 0, cell >= 1 ? floor(cell) : cell), error);
    diagnostics_release(&unheard);
    return ok;
}
