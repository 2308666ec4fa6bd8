#include "figure/lattice.h"

#include "game/game.h"

static const double MOST_OF_A_TILE = 1.0 / 3;
static const double SLACK = 1e-6; /* keeps floor() from losing a pixel to rounding */

/* No arm of a shape is narrower than the least gap between the lines of its outline. */
static int narrowest_arm(const piece *pieces, size_t count, int narrowest)
{
    seam_list outline = {0};
    if (!find_seams(pieces, count, &outline))
        narrowest = 0;
    for (size_t i = 1; i < outline.count; i++) {
        seam before = outline.items[i - 1];
        seam line = outline.items[i];
        if (line.vertical == before.vertical && line.line != before.line)
            narrowest = min_int(narrowest, line.line - before.line);
    }
    free(outline.items);
    return narrowest;
}

int narrowest_tile(const mondrian_tiling *tiling)
{
    int narrowest = shorter(tiling->size);
    for (size_t i = 0; tiling->origin.frame.game && i < tiling->origin.frame.game->placements.count;
         i++)
        narrowest = min_int(narrowest,
                            shorter(rect_size(tiling->origin.frame.game->placements.items[i].box)));
    for (size_t i = 0; i < tiling->tiles.count && narrowest > 1; i++) {
        const tile *each = &tiling->tiles.items[i];
        narrowest = tile_is_rectangle(each)
                        ? min_int(narrowest, shorter(rect_size(each->box)))
                        : narrowest_arm(&tiling->pieces.items[each->first_piece], each->piece_count,
                                        narrowest);
    }
    return narrowest;
}

/* A vector picture keeps detail that is finer than its pixels; otherwise it matches the PNG. */
static bool snaps(const page *page, double narrowest_pixels)
{
    return page->studio->raster || narrowest_pixels >= 2;
}

static double choose_border(const page *page, bool snapped, double ideal, double most)
{
    if (!is_set(page->settings->border))
        return snapped ? fmax(1, fmin(round(ideal), floor(most + SLACK))) : fmin(ideal, most);
    double given = page_pixels(page, page->settings->border);
    return snapped && given > 0 ? fmax(1, round(given)) : given;
}

static lattice finish(lattice grid, int narrowest)
{
    double pixels = narrowest * grid.cell;
    grid.hides_tiles = (grid.snapped ? floor(pixels + SLACK) : pixels) <= grid.border;
    return grid;
}

static double cell_to_fit(size cells, extent room, double border)
{
    return fmin((room.width - border) / cells.width, (room.height - border) / cells.height);
}

lattice lattice_to_fit(const page *page, size cells, int narrowest, extent room)
{
    room = (extent){floor(room.width + SLACK), floor(room.height + SLACK)};
    lattice grid = {.cells = cells,
                    .snapped = snaps(page, narrowest * cell_to_fit(cells, room, 1))};

    /* The border and the cell depend on each other; both bounds are solved for the cell. */
    double ideal_cells = BORDER_SHARE / (1 - BORDER_SHARE) * longer(cells);
    double most_cells = MOST_OF_A_TILE * narrowest;
    double ideal = ideal_cells
                   * fmin(room.width / (cells.width + ideal_cells),
                          room.height / (cells.height + ideal_cells));
    double most =
        most_cells
        * fmin(room.width / (cells.width + most_cells), room.height / (cells.height + most_cells));
    grid.border = choose_border(page, grid.snapped, ideal, most);
    grid.cell = cell_to_fit(cells, room, grid.border);
    return finish(grid, narrowest);
}

lattice lattice_of_cell(const page *page, size cells, int narrowest, double cell)
{
    lattice grid = {.cells = cells, .cell = cell, .snapped = snaps(page, narrowest * cell)};
    grid.border =
        choose_border(page, grid.snapped, BORDER_SHARE / (1 - BORDER_SHARE) * longer(cells) * cell,
                      MOST_OF_A_TILE * narrowest * cell);
    return finish(grid, narrowest);
}

box lattice_outside(const lattice *grid, rect cells)
{
    double left = lattice_offset(grid, cells.column);
    double top = lattice_offset(grid, cells.row);
    return (box){grid->corner.x + left, grid->corner.y + top,
                 lattice_offset(grid, rect_right(cells)) - left + grid->border,
                 lattice_offset(grid, rect_bottom(cells)) - top + grid->border};
}

box lattice_inside(const lattice *grid, rect cells)
{
    return box_inset(lattice_outside(grid, cells), grid->border);
}

box lattice_cover(const lattice *grid, rect cells)
{
    double half = grid->snapped ? floor(grid->border / 2) : grid->border / 2;
    box outside = lattice_outside(grid, cells);
    return (box){outside.x + half, outside.y + half, outside.width - grid->border,
                 outside.height - grid->border};
}

box lattice_seam(const lattice *grid, seam line)
{
    return lattice_outside(grid, line.vertical ? (rect){line.start, line.line, line.length, 0}
                                               : (rect){line.line, line.start, 0, line.length});
}
