/* The minimum coloring of a tiling. The options that count are "touch", "seed" and "time-limit". */
#ifndef MONDRIAN_COLOR_H
#define MONDRIAN_COLOR_H

#include <mondrian/options.h>
#include <mondrian/tiling.h>

typedef struct mondrian_coloring mondrian_coloring;

/* Colors the tiles so that those that touch differ, with as few colors as possible, and returns
 * the result for mondrian_coloring_free. No rules are checked. When time runs out, or the progress
 * callback of the options ends the search, the coloring is still proper, but not marked minimal.
 * Fails for a damaged tiling, or when memory runs out. */
MONDRIAN_API mondrian_coloring *mondrian_color(const mondrian_tiling *tiling,
                                               const mondrian_options *options,
                                               mondrian_error *error);

/* Frees a coloring. NULL is ignored. */
MONDRIAN_API void mondrian_coloring_free(mondrian_coloring *coloring);

/* The number of colors. */
MONDRIAN_API int mondrian_coloring_color_count(const mondrian_coloring *coloring);

/* A tile's color, or -1 past the last tile. Color 0 covers the largest area, 1 the next largest. */
MONDRIAN_API int mondrian_coloring_color(const mondrian_coloring *coloring, size_t tile);

/* Whether it is proven that fewer colors are not enough. */
MONDRIAN_API bool mondrian_coloring_is_minimal(const mondrian_coloring *coloring);

/* Why the witness needs its colors: "clique", "odd-wheel" or "search". The string is static. */
MONDRIAN_API const char *mondrian_coloring_witness_kind(const mondrian_coloring *coloring);

/* Tiles that alone need as many colors as are proven necessary, and their number. An odd wheel
 * lists its hub, then its rim in order. The array belongs to the coloring. */
MONDRIAN_API const uint32_t *mondrian_coloring_witness(const mondrian_coloring *coloring,
                                                       size_t *count);

#endif
