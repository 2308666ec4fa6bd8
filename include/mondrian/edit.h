/* Changing any tiling by one tile, whatever its labels and rules. Both functions leave the tiling
 * as it is, and return another with the same title, for mondrian_tiling_free. They fail for a
 * damaged tiling, and take time in proportion to its tiles. */
#ifndef MONDRIAN_EDIT_H
#define MONDRIAN_EDIT_H

#include <mondrian/options.h>
#include <mondrian/tiling.h>

/* The tiling with one more rectangle, under the first free letter. As on a mondrian_board, the move
 * is refused if it is not inside, overlaps a tile, or breaks the "rules"; faults elsewhere on the
 * board don't count. `obstacle` may be NULL, and gets the tile in the move's way, or -1. */
MONDRIAN_API mondrian_tiling *mondrian_tiling_add(const mondrian_tiling *tiling,
                                                  mondrian_rect rectangle,
                                                  const mondrian_options *options, long *obstacle,
                                                  mondrian_error *error);

/* The tiling without one of its tiles. An index past the last one fails with MONDRIAN_MISUSE. */
MONDRIAN_API mondrian_tiling *mondrian_tiling_remove(const mondrian_tiling *tiling, size_t tile,
                                                     mondrian_error *error);

#endif
