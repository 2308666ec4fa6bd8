/* The tiling, as the library's stages see it.
 *
 * Each tile is stored as disjoint rectangles, its pieces. A rectangular tile is usually one piece,
 * so every later stage costs what the tiles cost, however many cells they cover. */
#ifndef TILING_TILING_H
#define TILING_TILING_H

#include "base/error.h"
#include "base/graph.h"
#include "base/memory.h"
#include "base/sort.h"
#include "tiling/origin.h"

#include <mondrian/tiling.h>

enum {
    MAX_GRID_SIDE = 5000, /* in a form that spells out every cell */
    MAX_SIDE = 1000000,
    MAX_TILES = 1000000,
    MAX_RECTS = 3 * MAX_TILES, /* in a list; tiles of other shapes take several each */
    LONGEST_TITLE = 1000,      /* bytes; a longer one is cut */
    LONGEST_LABEL = 200        /* bytes */
};

#define NO_TILE UINT32_MAX

typedef struct piece {
    rect box;
    uint32_t tile;
} piece;

typedef struct tile {
    rect box;
    int64_t area;
    size_t label;         /* an offset into the tiling's labels */
    uint32_t first_piece; /* the one that holds the tile's first cell */
    uint32_t piece_count;
    span at; /* where the text first names it */
} tile;

/* The smallest and the largest area of a tile; both 0 without tiles. */
typedef struct area_range {
    int64_t smallest;
    int64_t largest;
} area_range;

/* What lookup.c builds when it is first asked. Each is NULL until then. */
typedef struct lookup_tables {
    keyed *_Atomic filed_pieces;
    graph *_Atomic touch_graphs[2]; /* for each rule of touching */
} lookup_tables;

struct mondrian_tiling {
    refcount refcount;
    size size;
    ARRAY(tile) tiles;   /* in the reading order of their first cells */
    ARRAY(piece) pieces; /* tile by tile, and in reading order within a tile */
    buffer labels;       /* strings, one after another */
    int64_t coverage;
    lookup_tables *tables; /* apart, because they change while the tiling is const */

    /* A step of a game that is only counted lists no tiles, and has these in their place. */
    size_t unlisted_tiles;
    area_range unlisted_areas;

    /* Whoever makes the tiling fills in these before handing it on. The tiling owns them. */
    char *title; /* clean UTF-8, or NULL */
    origin origin;
};

/* A board without tiles. NULL when memory runs out. */
mondrian_tiling *tiling_new(size board, mondrian_error *error);

static inline const char *tile_label(const mondrian_tiling *tiling, size_t index)
{
    return tiling->labels.data + tiling->tiles.items[index].label;
}

static inline bool tile_is_rectangle(const tile *tile)
{
    return tile->area == rect_area(tile->box);
}

area_range tiling_area_range(const mondrian_tiling *tiling);

/* How many different labels there are; 0, with the error set, when memory runs out. */
size_t count_labels(const mondrian_tiling *tiling, mondrian_error *error);

/* Fails with the first fault of a damaged tiling. */
bool tiling_check_intact(const mondrian_tiling *tiling, mondrian_error *error);

#endif
