/* Where a tiling came from. It travels beside the geometry, for messages and for games. */
#ifndef TILING_ORIGIN_H
#define TILING_ORIGIN_H

#include "base/diagnostics.h"

/* A place where the text names some cells of a tile. */
typedef struct mention {
    span at;
    uint32_t tile;
    int more_lines; /* below it, that name the same columns */
} mention;

typedef ARRAY(mention) mention_list;

/* The board after some step of a game. The steps of a game share its record. */
typedef struct game_step {
    struct game *game; /* NULL for any other board */
    size_t number;
    uint32_t *placements; /* the game's placement behind each tile */
    void (*release_game)(struct game *game);
} game_step;

/* Zeroed, it tells nothing. Whoever makes the tiling fills it in before handing that on. */
typedef struct origin {
    char *rules; /* the name of the rule set that came with the board, or NULL */
    span at;     /* where the board starts */
    source source;
    mention_list mentions; /* the first few thousand */
    diagnostics faults;    /* what reading found */
    bool damaged;          /* the tiles are at best a part of what the text meant */
    bool ends_text;        /* and the file, or the rest of it, could not be read */
    game_step step;
    buffer colors;                 /* strings, one after another; see origin_color */
    ARRAY(uint32_t) color_offsets; /* an offset into them for each tile, or none at all */
} origin;

/* What a list's `color` field says of a tile, unparsed; NULL if it says nothing. */
const char *origin_color(const origin *origin, size_t tile);

void origin_release(origin *origin);

#endif
