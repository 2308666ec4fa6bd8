#include "figure/lattice.h"

static const double SLACK = 1e-6; /* keeps floor() from losing a pixel to rounding */

/* The thickest default border, in cells. Bent tiles have long outlines, which would drown them. */
static double most_border(feature_size features)
{
    return features.narrowest * (features.bent ? 1.0 / 7 : 1.0 / 3);
}

/* A vector picture keeps detail that is finer than its pixels; otherwise it matches the PNG. */
static bool snaps(const page *page, double narrowest_pixels)
{
    return page->layout->raster || narrowest_pixels >= 2;
}

static double choose_border(const page *page, bool snapped, double ideal, double most)
{
    if (!is_set(page->border))
        return snapped ? fmax(1, fmin(round(ideal), floor(most + SLACK))) : fmin(ideal, most);
    double given = page_pixels(page, page->border);
    return snapped && given > 0 ? fmax(1, round(given)) : given;
}

/* Stretching leaves the lines as they are, and only ever widens the cells. */
static lattice finish(lattice grid, const page *page, extent room, int narrowest)
{
    double side = longer(grid.cells) * grid.cell + grid.border;
    bool lozenge = page->settings->outline == OUTLINE_LOZENGE;
    grid.stretch = 1;
    if (grid.cell > 0 && (lozenge || (page->fills_room && room.width > 0))) {
        room = lozenge ? (extent){side, side} : room;
        grid.cell = (room.width - grid.border) / grid.cells.width;
        grid.stretch = (room.height - grid.border) / grid.cells.height / grid.cell;
    }
    double pixels = narrowest * lattice_least_cell(&grid);
    grid.hides_tiles = (grid.snapped ? floor(pixels + SLACK) : pixels) <= grid.border;
    return grid;
}

static double cell_to_fit(size cells, extent room, double border)
{
    return fmin((room.width - border) / cells.width, (room.height - border) / cells.height);
}

lattice lattice_to_fit(const page *page, size cells, feature_size features, extent room)
{
    room = (extent){floor(room.width + SLACK), floor(room.height + SLACK)};
    if (page->settings->outline == OUTLINE_LOZENGE)
        room.width = room.height = fmin(room.width, room.height);
    lattice grid = {.cells = cells,
                    .snapped = snaps(page, features.narrowest * cell_to_fit(cells, room, 1))};

    /* The border and the cell depend on each other; both bounds are solved for the cell. */
    double ideal_cells = BORDER_SHARE / (1 - BORDER_SHARE) * longer(cells);
    double most_cells = most_border(features);
    double ideal = ideal_cells
                   * fmin(room.width / (cells.width + ideal_cells),
                          room.height / (cells.height + ideal_cells));
    double most =
        most_cells
        * fmin(room.width / (cells.width + most_cells), room.height / (cells.height + most_cells));
    grid.border = choose_border(page, grid.snapped, ideal, most);
    grid.cell = cell_to_fit(cells, room, grid.border);
    return finish(grid, page, room, features.narrowest);
}

lattice lattice_of_cell(const page *page, size cells, feature_size features, double cell)
{
    lattice grid = {
        .cells = cells, .cell = cell, .snapped = snaps(page, features.narrowest * cell)};
    grid.border =
        choose_border(page, grid.snapped, BORDER_SHARE / (1 - BORDER_SHARE) * longer(cells) * cell,
                      most_border(features) * cell);
    return finish(grid, page, (extent){0, 0}, features.narrowest);
}

box lattice_outside(const lattice *grid, rect cells)
{
    double left = lattice_offset(grid, cells.column);
    double top = lattice_row_offset(grid, cells.row);
    return (box){grid->corner.x + left, grid->corner.y + top,
                 lattice_offset(grid, rect_right(cells)) - left + grid->border,
                 lattice_row_offset(grid, rect_bottom(cells)) - top + grid->border};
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
    return lattice_outside(grid, seam_cells(line));
}
