/* Boards for tests, made without the reader. */
#ifndef SUPPORT_BOARDS_H
#define SUPPORT_BOARDS_H

#include "base/random.h"
#include "tiling/tiling.h"

/* One line a row and one byte a cell; `_` is empty. */
mondrian_tiling *tiling_of(const char *grid);

/* Such a grid, to free(), with up to `labels` letters in random blobs and, if asked, empty cells.
 */
char *random_grid(random_source *random, size board, int labels, bool gaps);

/* The tile of each cell, row by row, or NO_TILE; to free(). */
uint32_t *tile_map(const mondrian_tiling *tiling);

#endif
