/* Joining pieces into tiles: the part that building from a grid and from rectangles share. */
#ifndef TILING_ASSEMBLY_H
#define TILING_ASSEMBLY_H

#include "tiling/tiling.h"

enum {
    MAX_MENTIONS = 1 << 15
};

/* Pieces that are known to belong together. Joined groups form a tree, and its root, which is
 * always the oldest of them, stands for the tile. */
typedef struct group {
    uint32_t parent;
    size_t label;
    span at;
} group;

/* Zeroed, it is empty. Groups must be opened in the reading order of their first cells, and pieces
 * be added in reading order. Until the end, `tile` in a piece or mention is a group. */
typedef struct assembly {
    ARRAY(group) groups;
    ARRAY(piece) pieces;
    mention_list mentions;
    buffer labels;
    size_t tile_count;
} assembly;

/* Opens a group, and returns its number; NO_TILE when memory runs out. */
uint32_t assembly_open(assembly *parts, const char *label, size_t label_length, span at);

void assembly_join(assembly *parts, uint32_t a, uint32_t b);

/* False when memory runs out. */
static inline bool assembly_mention(assembly *parts, uint32_t group, span at)
{
    return at.line == 0 || parts->mentions.count >= MAX_MENTIONS
           || ARRAY_PUSH(&parts->mentions, (mention){at, group, 0});
}

/* Refuses a board of more than MAX_TILES tiles. */
bool check_tile_count(size_t count, mondrian_error *error);

/* Makes the tiling, and releases the assembly whether or not that works. */
mondrian_tiling *assembly_finish(assembly *parts, size board, mondrian_error *error);

void assembly_release(assembly *parts);

#endif
