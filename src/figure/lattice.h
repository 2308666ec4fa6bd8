/* Where a board's grid lines lie on the page. Line i covers [corner + i·cell, ... + border). */
#ifndef FIGURE_LATTICE_H
#define FIGURE_LATTICE_H

#include "figure/page.h"

/* The default border, as a share of the art's longer side. */
#define BORDER_SHARE 0.024

/* Art that is stretched over a longer page keeps the lines of a page of this shape. */
#define LEAST_PAGE_ASPECT (9.0 / 16)

typedef struct lattice {
    size cells;
    point corner;
    double cell;    /* a cell's width */
    double stretch; /* a cell's height over its width; 1 unless the art has another shape */
    double border;
    double least_cell; /* the shorter side of a cell */
    double side;       /* the longer one of the art, which scales what is drawn over it */
    double narrowest;  /* the width of the narrowest tile, or of the narrowest arm of one */
    bool snapped;      /* every line lies on whole pixels */
    bool hides_tiles;  /* the lines leave nothing of the narrowest tile */
} lattice;

/* The largest lattice that fits the room, or fills it if the page says so. Its corner is at the
 * origin. A lozenge's is square. */
lattice lattice_to_fit(const page *page, size cells, feature_size features, extent room);

/* The lattice with cells of a given size. */
lattice lattice_of_cell(const page *page, size cells, feature_size features, double cell);

static inline double lattice_snap(const lattice *grid, double position)
{
    return grid->snapped ? round(position) : position;
}

/* Some cells, with the lines round them. */
box lattice_outside(const lattice *grid, rect cells);

/* Some cells, without the lines round them. */
box lattice_inside(const lattice *grid, rect cells);

/* Some cells, up to the middle of the lines round them, so that neighbors meet without a gap. */
box lattice_cover(const lattice *grid, rect cells);

/* A seam as cells with no width, or no height. */
static inline rect seam_cells(seam line)
{
    return line.vertical ? (rect){line.start, line.line, line.length, 0}
                         : (rect){line.line, line.start, 0, line.length};
}

static inline rect lattice_cells(const lattice *grid)
{
    return (rect){0, 0, grid->cells.height, grid->cells.width};
}

/* The whole art. */
static inline box lattice_bounds(const lattice *grid)
{
    return lattice_outside(grid, lattice_cells(grid));
}

#endif
