/* The art: one board's tiles and lines, and what is drawn over and beside them. */
#ifndef FIGURE_ART_H
#define FIGURE_ART_H

#include "figure/lattice.h"

/* How a tile stands out. */
typedef enum emphasis {
    EMPHASIS_PLAIN,
    EMPHASIS_FADED,
    EMPHASIS_FAULTY
} emphasis;

typedef struct art {
    const page *page;
    const subject *subject;
    lattice grid;
    label_kind labels;
    bool grid_on_empty_cells;
    uint8_t *emphases; /* of each tile, or NULL when all are plain; add_art sets it */
} art;

/* Adds the art and its overlays to the page. */
void add_art(art art);

/* The parts of add_art, one a file. */

/* Sets the emphases from an explanation or a highlight. */
void find_emphases(art *art);
void add_fault_marks(const art *art);
void add_touch_graph(const art *art);
void add_labels(const art *art);

static inline emphasis emphasis_of(const art *art, size_t tile)
{
    return art->emphases ? art->emphases[tile] : EMPHASIS_PLAIN;
}

/* The color that marks a fault, whatever the palette. */
enum {
    FAULT_RED = 0xD7261E
};

rgb tile_color(const art *art, size_t tile);

/* Hatching at the art's scale. */
scene_item hatch_item(const art *art, hatch hatch, rgb color);

/* Adds the lines round the pieces' tiles to the current item. */
void add_outlines(const art *art, const piece *pieces, size_t count);

/* A large rectangle of cells within a tile, where a label or a node has room. */
rect roomiest_part(const mondrian_tiling *tiling, size_t index);

/* Where a tile's node of the touch graph stands. */
box node_box(const art *art, size_t tile);

/* The longer side of the art, which scales what is drawn over it. */
static inline double art_scale(const art *art)
{
    box bounds = lattice_bounds(&art->grid);
    return fmax(bounds.width, bounds.height);
}

/* The room that the axes' numbers take to the left of the art and above it; none without axes. */
extent axes_room(const page *page, size cells, double type_size);
void add_axes(const page *page, const lattice *grid, double type_size);

#endif
