/* Blocks: the rectangles that a few distinct tiles of one window make when glued side to side. */
#ifndef SOLVE_MONDRIAN_SEARCH_BLOCKS_H
#define SOLVE_MONDRIAN_SEARCH_BLOCKS_H

#include "solve/mondrian/catalog.h"
#include "solve/mondrian/search/ell.h"

enum {
    MAX_BLOCK_TILES = 6,
    SHAPE_SET_WORDS = 16,
    NO_BLOCK = -1
};

/* A bit for each shape. In a window with more shapes, those that share a bit just never meet. */
typedef struct shape_set {
    uint64_t words[SHAPE_SET_WORDS];
} shape_set;

typedef struct block {
    size sides;
    int tile_count;
    int girth;         /* the sum of its tiles' shorter sides */
    int earlier[AXES]; /* the next block in each of its lists */
    axis joint;        /* along which its parts follow each other; AXES for a single tile */
    int parts[2];
    shape_set shapes;
} block;

typedef struct blocks {
    ARRAY(block) all;
    int single_count; /* they come first, one for each turn of a shape */
    int word_count;   /* of a shape_set that are in use */
    int *latest[AXES];
} blocks;

/* False when memory runs out. Release them either way. */
bool blocks_make(const catalog *stock, blocks *out);

void blocks_release(blocks *made);

/* Starts the list of the blocks that can come off an edge of this length as it moves along an axis.
 * A block whose parts could come off one after the other is left out. */
static inline int blocks_first(const blocks *made, axis moves, int length)
{
    return made->latest[moves][length];
}

/* Writes a block's tiles. */
void blocks_lay_out(const blocks *made, int index, cell corner, rect *tiles);

static inline bool shapes_overlap(const blocks *made, const shape_set *a, const shape_set *b)
{
    uint64_t shared = 0;
    for (int i = 0; i < made->word_count; i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline void shapes_unite(const blocks *made, const shape_set *a, const shape_set *b,
                                shape_set *both)
{
    for (int i = 0; i < made->word_count; i++)
        both->words[i] = a->words[i] | b->words[i];
}

#endif
