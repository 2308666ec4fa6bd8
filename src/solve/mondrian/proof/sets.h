/* Listing the sets of distinct shapes whose areas add up to the board's: by score, then by number
 * of tiles, because few tiles are quick to pack, then by smallest area. Each set comes once. */
#ifndef SOLVE_MONDRIAN_PROOF_SETS_H
#define SOLVE_MONDRIAN_PROOF_SETS_H

#include "solve/mondrian/catalog.h"
#include "solve/mondrian/proof/layout.h"

typedef enum set_step {
    SET_FOUND,
    SET_PENDING,    /* nothing yet; ask again */
    SET_NEW_WINDOW, /* the score, the number of tiles or the smallest area has changed */
    SET_TOO_LARGE,  /* the listing cannot go on, for sets may have more than MAX_LAYOUT_TILES */
    SET_NO_MEMORY
} set_step;

typedef struct set_lister {
    catalog stock;              /* of the open window */
    ARRAY(int64_t) area_before; /* for each shape, the sum of the areas of all earlier ones */
    int score;
    int tile_count;
    int chosen[MAX_LAYOUT_TILES]; /* rising indexes of shapes */
    int chosen_count;
    int next;     /* the shape to try next */
    int unfilled; /* the area that the chosen shapes leave */
} set_lister;

set_lister set_lister_start(problem posed);

/* Does a small amount of work. After SET_FOUND, the set is in `chosen`. */
set_step set_lister_step(set_lister *lister);

void set_lister_release(set_lister *lister);

#endif
