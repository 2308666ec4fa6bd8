/* A board's tiles laid out loose at its scale, the largest first, each above its size. */
#ifndef FIGURE_WIDGETS_PIECES_H
#define FIGURE_WIDGETS_PIECES_H

#include "base/sort.h"
#include "figure/widgets/art.h"
#include "figure/widgets/grid.h"

/* Zeroed, it is empty. It must not move once it is measured. */
typedef struct pieces_widget {
    grid_widget rows;
    const art_widget *board;
    double type_size;
    bool captioned;
    keyed *order;
} pieces_widget;

/* Measures the pieces in rows as wide as the room, which they share with the board. This may be
 * done again for another board widget. */
void pieces_measure(pieces_widget *pieces, const art_widget *board, double type_size, extent room);

void pieces_release(pieces_widget *pieces);

#endif
