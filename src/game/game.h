/* The record of a game: which rectangle stood on the board at which steps. Step 0 is the empty
 * board, and each accepted move makes the next. The steps of a game share its record, so that a
 * tile can keep its color from one to the next. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/rect_index.h"
#include "tiling/seams.h"

#define NEVER_REMOVED SIZE_MAX

/* A rectangle that is on the board from step `added` up to, but without, step `removed`. */
typedef struct placement {
    rect box;
    uint32_t letter;
    size_t added;
    size_t removed;
    span at;
} placement;

/* The start of what a later stage has worked out for a whole game, so that its steps share that.
 * Any thread may add one to the front of the list, and the game frees each with free(). */
typedef struct game_note {
    struct game_note *next;
} game_note;

typedef struct game {
    holders holders;
    int side;
    ARRAY(placement) placements; /* in the order of adding */
    ARRAY(uint32_t) moves;       /* the placement that each step adds or removes, from step 1 */
    size_t last_step;
    int thinnest;          /* the shortest side of any placement, or the board's */
    uint32_t letter_count; /* the letters that were ever given are the first so many */
    area_range areas;      /* at the last step */
    rect refused;          /* holds all the refused moves, as far as they are near the board */
    game_note *_Atomic notes;
} game;

/* The part of a refused rectangle that lies within a board's length of the board, or no cells at
 * all. Its numbers may be anything. */
rect near_board(rect cells, size board);

/* A game without moves, with one holder. NULL when memory runs out. */
game *game_new(int side);

/* Drops one holder, and frees the game with the last. NULL is ignored. */
void game_release(game *game);

/* These make a move, which must be legal. Adding claims the memory for the removal too; without
 * that it fails, and changes nothing. */
bool game_add(game *game, rect box, uint32_t letter, span at);
void game_remove(game *game, uint32_t placed);

/* The rectangles that stand at a step. Zeroed, it is at step 0. */
typedef struct game_position {
    size_t step;
    rect_index standing; /* by their placements */
} game_position;

/* The rectangles as a tiling, whose origin knows their placements. */
mondrian_tiling *game_tiling(const game *game, const rect_index *standing, mondrian_error *error);

/* Titles a tiling with the move that made a step, and returns it. On failure, or for NULL, it is
 * freed and NULL is returned. */
mondrian_tiling *title_with_move(mondrian_tiling *tiling, const game *game, size_t step,
                                 mondrian_error *error);

/* The board at a step that is not before the position's, titled. It holds the game, which must not
 * change any more. */
mondrian_tiling *game_step_tiling(game *game, size_t step, game_position *position,
                                  mondrian_error *error);

/* The graph whose vertices are the placements, and whose edges join those that ever touch. */
bool game_touch_graph(const game *game, touch rule, graph *out);

#endif
