#include "figure/panels/art.h"

#include "base/warnings.h"
#include "figure/art/cells.h"
#include "figure/art/emphasis.h"
#include "figure/art/labels.h"
#include "figure/art/touch_graph.h"
#include "figure/panels/axes.h"
#include "figure/panels/text.h"
#include "figure/styles/styles.h"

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
    if (has_empty_cells(art))
        add_empty_cells(art);
    if (art->grid.border == 0 && !art->page->layout->raster)
        add_traps(art);
    add_tiles(art, style);
    if (settings->grid)
        add_grid(art);
    if (settings->patterns)
        add_patterns(art);
    if (art->grid.border > 0)
        style->add_lines(art);
    add_highlight(art);
    if (art->subject->explained)
        add_fault_marks(art);
    if (settings->graph)
        add_touch_graph(art);
    if (art->labels.count > 0)
        add_labels(art);
}

static box find_reach(const page *page, box bounds)
{
    const double near = 1.5;
    if (page->scene->bleed == 0)
        return bounds;
    box cut = page->trim;
    box edge = page_bleed_box(page);
    return box_between(
        (point){bounds.x < cut.x + near ? edge.x : bounds.x,
                bounds.y < cut.y + near ? edge.y : bounds.y},
        (point){box_right(box_right(bounds) > box_right(cut) - near ? edge : bounds),
                box_bottom(box_bottom(bounds) > box_bottom(cut) - near ? edge : bounds)});
}

static void place_art(const panel *self, point corner)
{
    const art_panel *board = (const art_panel *)self;
    const page *page = board->page;
    const subject *subject = board->subject;
    art art = {page, subject, board->grid, .labels = page->settings->labels,
               .line_ink = ink_named(INK_LINES, subject->painting.scheme.lines)};
    art.grid.corner = (point){round(corner.x), round(corner.y + board->axes.height)};
    art.open = is_open(page, subject);
    art.frameless =
        !art.open && (style_at(page->settings->style)->frameless || art.grid.border == 0);
    art.reach = art.open ? lattice_bounds(&art.grid) : find_reach(page, lattice_bounds(&art.grid));
    if (!art.labels.given
        && (subject->explained || (board->as_step && subject->is_step)
            || (page->settings->graph && !has_dense_graph(&art))))
        art.labels = (label_list){.count = 1, .kinds = {LABEL_LETTER}};
    if (art.grid.hides_tiles && subject->tiling->tiles.count > 0)
        warn_once(page->layout->warnings, "hidden-tiles",
                  "some tiles are too small to show between the lines; try a larger --size or a "
                  "thinner --border");
    find_emphases(&art);
    add_layers(&art);
    add_axes(page, &art.grid, board->axes_type_size);
    free(art.emphases);
}

static art_panel art_without_lattice(const page *page, const subject *subject, double type_size)
{
    type_size = type_size_or(page, type_size);
    return (art_panel){{.place = place_art},
                       page,
                       subject,
                       .axes = axes_room(page, subject->tiling->size, type_size),
                       .axes_type_size = type_size};
}

static art_panel with_lattice(art_panel board, lattice grid)
{
    box bounds = lattice_bounds(&grid);
    board.grid = grid;
    board.panel.size = (extent){bounds.width, board.axes.height + bounds.height};
    return board;
}

art_panel art_to_fit(const page *page, const subject *subject, double axes_type_size, extent room)
{
    art_panel board = art_without_lattice(page, subject, axes_type_size);
    room = (extent){room.width - board.axes.width, room.height - board.axes.height};
    if (fmin(room.width, room.height) < 2)
        return board;
    return with_lattice(board,
                        lattice_to_fit(page, subject->tiling->size, subject->features, room));
}

art_panel art_of_cell(const page *page, const subject *subject, double axes_type_size, double cell)
{
    return with_lattice(art_without_lattice(page, subject, axes_type_size),
                        lattice_of_cell(page, subject->tiling->size, subject->features, cell));
}
