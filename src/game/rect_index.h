/* A changing set of disjoint rectangles, no two congruent, that finds one by size or by place. */
#ifndef GAME_RECT_INDEX_H
#define GAME_RECT_INDEX_H

#include "tiling/tiling.h"

/* A node of a binary trie over the bits of a key; only leaves have a number. */
typedef struct trie_node {
    uint64_t key;
    uint32_t children[2];
    uint32_t number;
    int bit;     /* the one that tells the children apart; -1 in a leaf */
    rect bounds; /* of all rectangles below */
} trie_node;

/* Zeroed, it is empty. Node 0 stands for none. Free the nodes when it is done with. */
typedef struct rect_index {
    ARRAY(trie_node) nodes;
    uint32_t spare; /* unused nodes, chained through their first children */
    uint32_t by_size;
    uint32_t by_place;
    size_t count;
} rect_index;

/* False when memory runs out; the set is then unchanged. */
bool rect_index_add(rect_index *index, rect box, uint32_t number);

/* The rectangle must be in the set. */
void rect_index_remove(rect_index *index, rect box);

/* The rectangle's number, or NO_TILE. */
uint32_t rect_index_find_congruent(const rect_index *index, size sides);

/* Gives the numbers of at most so many rectangles that overlap a box, and returns how many. */
size_t rect_index_find_overlaps(const rect_index *index, rect box, uint32_t *found, size_t most);

area_range rect_index_areas(const rect_index *index);

#endif
