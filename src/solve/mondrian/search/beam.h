/* One attempt to tile the board with the shapes of one window, by a beam search over peelings. */
#ifndef SOLVE_MONDRIAN_SEARCH_BEAM_H
#define SOLVE_MONDRIAN_SEARCH_BEAM_H

#include "solve/mondrian/catalog.h"
#include "solve/mondrian/leave.h"

enum {
    MAX_BEAM_TILES = 400,
    MIN_BEAM_WIDTH = 32,
    MAX_BEAM_WIDTH = 8192 /* an attempt then takes about 10 MB */
};

typedef struct beam_plan {
    int tile_count;
    int width;     /* how many peelings are kept for a number of tiles, at most */
    uint64_t salt; /* another one keeps other peelings */
} beam_plan;

typedef struct beam_result {
    bool found;
    int64_t work; /* the peelings that were looked at */
    rect tiles[MAX_BEAM_TILES];
} beam_result;

/* Unless it is refused leave, the result depends only on the stock and the plan. False when memory
 * runs out. */
bool beam_search(const catalog *stock, beam_plan plan, leave asked, beam_result *result);

#endif
