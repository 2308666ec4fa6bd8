/* Blocks: the rectangles that a few distinct tiles of one range make when glued side to side. */
#ifndef SOLVE_MONDRIAN_SEARCH_BLOCKS_H
#define SOLVE_MONDRIAN_SEARCH_BLOCKS_H

#include "solve/mondrian/problem.h"

enum {
    MAX_BLOCK_TILES = 6,
    SHAPE_SET_WORDS = 16,
    NO_BLOCK = -1
};

typedef enum axis {
    DOWN,
    ACROSS,
    AXES
} axis;

static inline int extent(size sides, axis along)
{
    return along == DOWN ? sides.height : sides.width;
}

typedef struct block {
    size sides;
    int tile_count;
    int thickness;     /* the sum of its tiles' shorter sides */
    int earlier[AXES]; /* the next block in each of its lists */
    axis joint;        /* along which its parts follow each other; AXES for a single tile */
    int parts[2];
    /* A bit for each shape. In a range with more shapes, those that share a bit never meet. */
    uint64_t shapes[SHAPE_SET_WORDS];
} block;

typedef struct blocks {
    ARRAY(block) all;
    int single_count; /* they come first, one for each turn of a shape */
    int word_count;   /* of a set of shapes that are in use */
    int *latest[AXES];
} blocks;

/* False when memory runs out. Release them either way. */
bool blocks_make(const shape_list *list, blocks *out);

void blocks_release(blocks *made);

/* Starts the list of the blocks that can come off an edge of this length as it moves along an axis.
 * A block whose parts could come off one after the other is left out. */
static inline int blocks_first(const blocks *made, axis moves, int length)
{
    return made->latest[moves][length];
}

/* Writes a block's tiles. */
void blocks_lay_out(const blocks *made, int index, cell corner, rect *tiles);

static inline bool shapes_overlap(const blocks *made, const uint64_t *a, const uint64_t *b)
{
    uint64_t shared = 0;
    for (int i = 0; i < made->word_count; i++)
        shared |= a[i] & b[i];
    return shared != 0;
}

static inline void shapes_unite(const blocks *made, const uint64_t *a, const uint64_t *b,
                                uint64_t *both)
{
    for (int i = 0; i < made->word_count; i++)
        both[i] = a[i] | b[i];
}

#endif
