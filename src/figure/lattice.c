#include "figure/lattice.h"

static const double SLACK = 1e-6; /* keeps floor() from losing a pixel to rounding */
static const double BORDER_CELLS = BORDER_SHARE / (1 - BORDER_SHARE); /* for each cell of a side */

/* The most that a default border takes of a tile. Bent ones would drown in their outlines. */
static double most_border(feature_size features)
{
    return features.bent ? 1.0 / 7 : 1.0 / 3;
}

/* A vector picture keeps detail that is finer than its pixels; otherwise it matches the PNG. */
static void choose_border(lattice *grid, const page *page, double narrowest, double ideal,
                          double most)
{
    double given = page_pixels(page, page->border);
    grid->snapped = page->layout->raster || narrowest >= 2;
    if (is_set(page->border))
        grid->border = grid->snapped && given > 0 ? fmax(1, round(given)) : given;
    else
        grid->border =
            grid->snapped ? fmax(1, fmin(round(ideal), floor(most + SLACK))) : fmin(ideal, most);
}

/* Stretching leaves the lines as they are, and only ever widens the cells. */
static lattice finish(lattice grid, const page *page, extent room, size least)
{
    double side = longer(grid.cells) * grid.cell + grid.border;
    bool lozenge = page->settings->outline == OUTLINE_LOZENGE;
    grid.stretch = 1;
    if (grid.cell > 0 && (lozenge || (page->fills_room && room.width > 0))) {
        room = lozenge ? (extent){side, side} : room;
        grid.cell = (room.width - grid.border) / grid.cells.width;
        grid.stretch = (room.height - grid.border) / grid.cells.height / grid.cell;
    }
    box bounds = lattice_bounds(&grid);
    grid.side = fmax(bounds.width, bounds.height);
    grid.least_cell = grid.cell * fmin(1, grid.stretch);
    grid.narrowest = fmin(least.width * grid.cell, least.height * (grid.cell * grid.stretch));
    grid.hides_tiles =
        (grid.snapped ? floor(grid.narrowest + SLACK) : grid.narrowest) <= grid.border;
    return grid;
}

static double cell_to_fit(size cells, extent room, double border)
{
    return fmin((room.width - border) / cells.width, (room.height - border) / cells.height);
}

/* The widest border that is at most a share of a part, once the cells and it fill the room. */
static double border_to_fit(size cells, extent room, size part, double share)
{
    extent most = {share * part.width, share * part.height};
    return fmin(most.width * (room.width / (cells.width + most.width)),
                most.height * (room.height / (cells.height + most.height)));
}

lattice lattice_to_fit(const page *page, size cells, feature_size features, extent room)
{
    room = (extent){floor(room.width + SLACK), floor(room.height + SLACK)};
    if (page->settings->outline == OUTLINE_LOZENGE)
        room.width = room.height = fmin(room.width, room.height);
    lattice grid = {.cells = cells};
    size narrowest = {features.narrowest, features.narrowest};
    size least = page->fills_room && !features.bent ? features.least : narrowest;
    double ideal = border_to_fit(cells, room, (size){longer(cells), longer(cells)}, BORDER_CELLS);
    double kept = page->fills_room ? LEAST_PAGE_ASPECT * fmax(room.width, room.height) : 0;
    choose_border(&grid, page, features.narrowest * cell_to_fit(cells, room, 1),
                  fmax(ideal, BORDER_SHARE * kept),
                  border_to_fit(cells, room, least, most_border(features)));
    grid.cell = cell_to_fit(cells, room, grid.border);
    return finish(grid, page, room, least);
}

lattice lattice_of_cell(const page *page, size cells, feature_size features, double cell)
{
    lattice grid = {.cells = cells, .cell = cell};
    choose_border(&grid, page, features.narrowest * cell, BORDER_CELLS * longer(cells) * cell,
                  features.narrowest * most_border(features) * cell);
    return finish(grid, page, (extent){0, 0}, (size){features.narrowest, features.narrowest});
}

box lattice_outside(const lattice *grid, rect cells)
{
    double left = lattice_snap(grid, cells.column * grid->cell);
    double top = lattice_snap(grid, cells.row * grid->cell * grid->stretch);
    return (box){grid->corner.x + left, grid->corner.y + top,
                 lattice_snap(grid, rect_right(cells) * grid->cell) - left + grid->border,
                 lattice_snap(grid, rect_bottom(cells) * grid->cell * grid->stretch) - top
                     + grid->border};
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
