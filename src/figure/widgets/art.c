#include "figure/widgets/art.h"

#include "base/diagnostics.h"
#include "figure/art/layers.h"
#include "figure/styles/styles.h"
#include "figure/widgets/text.h"

#include <stdio.h>

static const double AXES_GAP = 0.6;         /* in ems, between the numbers and the art */
static const double MARK_TYPE_SCALE = 1.25; /* to that of the axes */

enum {
    MOST_FITTINGS = 40
};

/* A white line inside its border sets a faulty tile apart by more than color. The line is drawn on
 * both sides of the border, so the other tiles must come after it. */
static void add_tiles(const art *art, const style *style)
{
    size_t count = art->subject->tiling->tiles.count;
    for (size_t i = 0; art->emphases && i < count; i++)
        if (emphasis_of(art, i) == EMPHASIS_FAULTY)
            style->add_tile(art, i);
    if (art->emphases && art->grid.border >= 3) {
        scene_begin(art->page->scene, (scene_item){.role = ROLE_FAULT, .ink = art->page->paper});
        add_outlines_of(art, EMPHASIS_FAULTY, floor(art->grid.border / 3));
    }
    for (size_t i = 0; i < count; i++)
        if (emphasis_of(art, i) != EMPHASIS_FAULTY)
            style->add_tile(art, i);
}

static void add_layers(const art *art)
{
    const figure_settings *settings = art->page->settings;
    const style *style = style_at(settings->style);
    add_ground(art);
    if (art->grid.border == 0 && !art->page->layout->raster)
        add_traps(art);
    add_tiles(art, style);
    if (settings->grid)
        add_grid(art);
    if (settings->patterns)
        add_patterns(art);
    if (art->grid.border > 0)
        style->add_lines(art);
    add_emphasis(art);
    if (settings->graph || shows_witness(art->subject))
        add_touch_graph(art);
    if (art->labels.count > 0)
        add_labels(art);
}

/* Room for any number below `count`: no digit is much wider than the others. */
static double widest_number(int count, double type_size)
{
    return snprintf(NULL, 0, "%d", max_int(count - 1, 0)) * 0.68 * type_size;
}

/* Numbers stand at every cell, or every 2nd, 5th, 10th, 20th and so on, whichever fits first. They
 * keep outside the bounds of all that is drawn. */
static void add_axes(const page *page, const lattice *grid, box bounds, double em)
{
    double needed = fmax(widest_number(longer(grid->cells), em) + 0.4 * em, 1.3 * em);
    int step = 1;
    for (int i = 0; step < MAX_SIDE && step * lattice_least_cell(grid) < needed; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    for (int rows = 0; page->settings->axes && rows <= 1; rows++) {
        for (int i = 0; i < (rows ? grid->cells.height : grid->cells.width); i += step) {
            char text[12];
            snprintf(text, sizeof text, "%d", i);
            text_widget number = set_text(page, ROLE_AXIS, page->muted, text,
                                          (text_style){em, .weight = WEIGHT_REGULAR});
            box at = box_around(box_center(lattice_outside(grid, (rect){i, i, 1, 1})),
                                number.widget.size);
            if (i == 0
                || (rows ? box_bottom(at) <= box_bottom(bounds)
                         : box_right(at) <= box_right(bounds)))
                place(&number.widget,
                      rows ? (point){bounds.x - AXES_GAP * em - at.width, at.y}
                           : (point){at.x, bounds.y - AXES_GAP * em - number.metrics.baseline});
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

/* Free its emphases afterward. */
static art start_art(const art_widget *board, const page *page, point corner)
{
    const subject *subject = board->subject;
    art art = {page, subject, board->grid, .labels = page->settings->labels,
               .line_ink = ink_named(INK_LINES, subject->painting.scheme.lines)};
    art.grid.corner = corner;
    art.open = is_open(page, subject);
    art.rimless = !art.open && (style_at(page->settings->style)->rimless || art.grid.border == 0);
    if (!art.labels.given
        && (subject->explained || (board->as_step && subject->is_step)
            || (page->settings->graph && !has_dense_graph(&art))))
        art.labels = (label_list){.count = 1, .kinds = {LABEL_LETTER}};
    find_emphases(&art);
    return art;
}

static box drawn_bounds(const art_widget *board, const lattice *grid)
{
    return lattice_outside(grid, drawn_cells(board->subject));
}

static double mark_type_size(const art_widget *board)
{
    return type_size_or(board->page, MARK_TYPE_SCALE * board->axes_type_size);
}

static void place_art(const widget *self, point corner)
{
    const art_widget *board = (const art_widget *)self;
    const page *page = board->page;
    box drawn = drawn_bounds(board, &board->grid);
    art art = start_art(board, page,
                        (point){round(corner.x + board->marks.left - drawn.x),
                                round(corner.y + board->marks.top + board->axes.height - drawn.y)});
    const lattice *grid = &art.grid;
    art.reach = art.open ? lattice_bounds(grid) : find_reach(page, lattice_bounds(grid));
    if (grid->hides_tiles && board->subject->tiling->tiles.count > 0)
        warn_once(page->layout->warnings, "hidden-tiles",
                  "some tiles are too small to show between the lines; try a larger --size or a "
                  "thinner --border");
    size_t first_text = page->scene->texts.count;
    scene_add_grid(page->scene, box_center(lattice_outside(grid, (rect){0})),
                   (extent){grid->cell, grid->cell * grid->stretch});
    add_in_outline(&art, add_layers);
    add_axes(page, grid, drawn_bounds(board, grid), board->axes_type_size);
    if (has_marks(page->settings))
        add_marks(&art, first_text, mark_type_size(board));
    free(art.emphases);
}

/* Draws the words and the marks on a scratch page, and widens the margins to hold them. Returns
 * whether those were wide enough already. */
static bool make_room_for_marks(art_widget *board)
{
    if (!has_marks(board->page->settings) || board->grid.cell <= 0)
        return true;
    scene scratch = {0};
    diagnostics unheard = {0};
    layout layout = *board->page->layout;
    layout.warnings = &unheard;
    page page = *board->page;
    page.layout = &layout;
    page.scene = &scratch;
    art art = start_art(board, &page, (point){0, 0});
    box drawn = drawn_bounds(board, &art.grid);
    if (art.labels.count > 0)
        add_labels(&art);
    add_axes(&page, &art.grid, drawn, board->axes_type_size);
    box used = add_marks(&art, 0, mark_type_size(board));
    board->page->scene->failed |= scratch.failed;
    free(art.emphases);
    scene_release(&scratch);
    diagnostics_release(&unheard);

    margins old = board->marks;
    margins *new = &board->marks;
    new->left = fmax(old.left, ceil(drawn.x - board->axes.width - used.x));
    new->top = fmax(old.top, ceil(drawn.y - board->axes.height - used.y));
    new->right = fmax(old.right, ceil(box_right(used) - box_right(drawn)));
    new->bottom = fmax(old.bottom, ceil(box_bottom(used) - box_bottom(drawn)));
    return new->left + new->top + new->right + new->bottom
           == old.left + old.top + old.right + old.bottom;
}

static art_widget art_without_lattice(const page *page, const subject *subject, double type_size)
{
    type_size = type_size_or(page, type_size);
    art_widget board = {{.place = place_art}, page, subject, .axes_type_size = type_size};
    if (page->settings->axes)
        board.axes = (extent){
            ceil(widest_number(subject->tiling->size.height, type_size) + AXES_GAP * type_size),
            ceil((1 + AXES_GAP) * type_size)};
    /* Marks come and go in an animation, and the board must not move for them. */
    double em = ceil(mark_type_size(&board));
    if (has_marks(page->settings) && (subject->is_step || subject->finished))
        board.marks = (margins){5 * em, 3 * em, 5 * em, 3 * em};
    return board;
}

/* All of the widget but what its cells take. */
static extent surround_of(const art_widget *board)
{
    return (extent){board->marks.left + board->marks.right,
                    board->marks.top + board->axes.height + board->marks.bottom};
}

static art_widget with_size(art_widget board)
{
    box drawn = drawn_bounds(&board, &board.grid);
    extent surround = surround_of(&board);
    board.widget.size = (extent){drawn.width + surround.width, drawn.height + surround.height};
    return board;
}

/* Wider margins make smaller art, on which marks may move. Margins only grow, so this settles. */
art_widget art_to_fit(const page *page, const subject *subject, double axes_type_size, extent room)
{
    art_widget board = art_without_lattice(page, subject, axes_type_size);
    size cells = subject->tiling->size;
    rect drawn = drawn_cells(subject);
    for (int i = 0; i < MOST_FITTINGS; i++) {
        extent surround = surround_of(&board);
        extent rest = {(room.width - board.axes.width - surround.width) * cells.width / drawn.width,
                       (room.height - surround.height) * cells.height / drawn.height};
        if (fmin(rest.width, rest.height) < 2)
            break;
        board.grid = lattice_to_fit(page, cells, subject->features, rest);
        if (make_room_for_marks(&board))
            return with_size(board);
    }
    return art_without_lattice(page, subject, axes_type_size);
}

art_widget art_of_cell(const page *page, const subject *subject, double axes_type_size, double cell)
{
    art_widget board = art_without_lattice(page, subject, axes_type_size);
    board.grid = lattice_of_cell(page, subject->tiling->size, subject->features, cell);
    make_room_for_marks(&board);
    return with_size(board);
}
