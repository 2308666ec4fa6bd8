/* A board's tiles laid out loose at its scale, the largest first, each above its size. */
#ifndef FIGURE_PANELS_PIECES_H
#define FIGURE_PANELS_PIECES_H

#include "base/sort.h"
#include "figure/panels/art.h"
#include "figure/panels/grid.h"

/* Zeroed, it is empty. It must not move once it is measured. */
typedef struct pieces_panel {
    grid_panel rows;
    const art_panel *board;
    double type_size;
    bool captioned;
    keyed *order;
} pieces_panel;

/* Measures the pieces in rows as wide as the room, which they share with the board. This may be
 * done again for another board panel. */
void pieces_measure(pieces_panel *pieces, const art_panel *board, double type_size, extent room);

void pieces_release(pieces_panel *pieces);

#endif
