/* Tilings from a program's own arrays. The options that count are "empty" and "rules".
 *
 * Both functions copy what they need, and return a tiling for mondrian_tiling_free. As with text,
 * no rules are checked, labels and the title are made clean UTF-8, and a fault or a limit fails
 * with MONDRIAN_REFUSED and the same code. The title may be NULL, and is cut at 1,000 bytes. */
#ifndef MONDRIAN_ARRAYS_H
#define MONDRIAN_ARRAYS_H

#include <mondrian/options.h>
#include <mondrian/tiling.h>

/* The most rows or columns that a board can have where each cell is spelled out. */
#define MONDRIAN_MAX_GRID_SIDE 5000

/* A tiling from rows x columns cells, row by row. Where `labels` is NULL, a cell's number is its
 * label. Otherwise it is an index into them, and one that is none fails with MONDRIAN_MISUSE.
 *
 * A cell is empty if its label is NULL, blank, "_", "." or the option "empty", such as "-1". */
MONDRIAN_API mondrian_tiling *mondrian_tiling_from_cells(int rows, int columns, const int *cells,
                                                         const char *const *labels,
                                                         size_t label_count, const char *title,
                                                         const mondrian_options *options,
                                                         mondrian_error *error);

/* A tiling from `count` rectangles, which may leave gaps but not overlap. With 0 rows and 0
 * columns, the board ends where they do. `labels` is NULL or has one for each. Those with one label
 * that share an edge are one tile, and those whose label is NULL or blank get letters. */
MONDRIAN_API mondrian_tiling *
mondrian_tiling_from_rects(int rows, int columns, const mondrian_rect *rects,
                           const char *const *labels, size_t count, const char *title,
                           const mondrian_options *options, mondrian_error *error);

#endif
