/* One attempt to tile the board with the shapes of one range of areas, by a beam search. */
#ifndef SOLVE_MONDRIAN_SEARCH_BEAM_H
#define SOLVE_MONDRIAN_SEARCH_BEAM_H

#include "solve/mondrian/problem.h"
#include "solve/mondrian/search/outline.h"

enum {
    MAX_BEAM_TILES = 400,
    MIN_BEAM_WIDTH = 32
};

typedef struct beam_plan {
    int tile_count;
    int max_corners; /* of the part that is not tiled yet */
    int width;       /* how many states are kept for a number of tiles, at most */
    uint64_t salt;   /* another one keeps other states */
} beam_plan;

typedef struct beam_result {
    bool found;
    int64_t work; /* the states that were expanded */
    rect tiles[MAX_BEAM_TILES];
} beam_result;

/* Unless it is canceled, the result depends only on the list and the plan. False when memory runs
 * out. */
bool beam_search(const shape_list *list, beam_plan plan, cancel_check check, beam_result *result);

#endif
