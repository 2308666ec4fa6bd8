/* A tiling: a grid of cells, some or all of them covered by tiles. It never changes once made.
 *
 * Strings and arrays belong to the tiling. */
#ifndef MONDRIAN_TILING_H
#define MONDRIAN_TILING_H

#include <mondrian/base.h>

typedef struct mondrian_tiling mondrian_tiling;

/* A region of cells with one label, connected through edges. This struct never grows. */
typedef struct mondrian_tile {
    const char *label;
    mondrian_rect box; /* the smallest rectangle that holds the tile */
    int64_t area;
} mondrian_tile;

typedef struct mondrian_fingerprint {
    uint64_t words[2];
} mondrian_fingerprint;

/* Takes a further reference to a tiling, for mondrian_tiling_free. */
MONDRIAN_API mondrian_tiling *mondrian_tiling_ref(const mondrian_tiling *tiling);

/* Frees a tiling. NULL is ignored. */
MONDRIAN_API void mondrian_tiling_free(mondrian_tiling *tiling);

/* The board's height in cells. */
MONDRIAN_API int mondrian_tiling_rows(const mondrian_tiling *tiling);

/* The board's width in cells. */
MONDRIAN_API int mondrian_tiling_columns(const mondrian_tiling *tiling);

/* The board's title as UTF-8, or NULL when it has none. */
MONDRIAN_API const char *mondrian_tiling_title(const mondrian_tiling *tiling);

/* The line of its text where the board starts, from 1; 0 when it was not read from text. */
MONDRIAN_API long mondrian_tiling_line(const mondrian_tiling *tiling);

/* The number of tiles. */
MONDRIAN_API size_t mondrian_tiling_tile_count(const mondrian_tiling *tiling);

/* A tile, counted in the reading order of first cells. Past the last one, the label is NULL. */
MONDRIAN_API mondrian_tile mondrian_tiling_tile(const mondrian_tiling *tiling, size_t index);

/* One of the disjoint rectangles that make up a tile, at an index from 0. Past the last one, the
 * height is 0. How a tile is cut depends on how it was given: even a rectangle may have several. */
MONDRIAN_API mondrian_rect mondrian_tiling_piece(const mondrian_tiling *tiling, size_t tile,
                                                 size_t index);

/* The index of the tile that covers a cell, or -1 if it is empty or not on the board. After the
 * first call, it takes logarithmic time. */
MONDRIAN_API long mondrian_tiling_tile_at(const mondrian_tiling *tiling, int row, int column);

/* The tiles that share an edge with a tile, in rising order, and their number. With `corners`,
 * those that meet it only at a corner count too, as they do in a coloring by default. The first
 * call finds them for all tiles. Fails past the last tile, or when memory runs out. */
MONDRIAN_API const uint32_t *mondrian_tiling_neighbors(const mondrian_tiling *tiling, size_t tile,
                                                       bool corners, size_t *count,
                                                       mondrian_error *error);

/* The number of covered cells. */
MONDRIAN_API int64_t mondrian_tiling_coverage(const mondrian_tiling *tiling);

/* The largest area minus the smallest, or -1 while a cell is empty or the tiling is damaged. */
MONDRIAN_API int64_t mondrian_tiling_score(const mondrian_tiling *tiling);

/* A 128-bit hash that is equal for tilings that differ only by turning, mirroring or labels. Its
 * value may change between releases, so don't store it. Fails for a damaged tiling, or when memory
 * runs out. */
MONDRIAN_API bool mondrian_tiling_fingerprint(const mondrian_tiling *tiling,
                                              mondrian_fingerprint *fingerprint,
                                              mondrian_error *error);

#endif
