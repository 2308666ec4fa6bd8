/* The record of a game: which rectangle stood on the board at which steps. Step 0 is the empty
 * board, and each accepted move makes the next. The steps of a game share its record, so that a
 * tile can keep its color from one to the next. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/rect_index.h"
#include "tiling/seams.h"
#include "tiling/turn.h"

#include <mondrian/board.h>

#define NEVER_REMOVED SIZE_MAX

/* A rectangle that is on the board from step `added` up to, but without, step `removed`. */
typedef struct placement {
    rect box;
    uint32_t letter;
    size_t added;
    size_t removed;
    span at;
} placement;

/* The color classes that a later stage has worked out for a whole game, so that its steps share
 * them. Any thread may add one to the front of the list, and the game frees it. */
typedef struct game_note {
    struct game_note *next;
    uint64_t key;     /* a hash of all that the classes depend on, besides the game */
    uint8_t *classes; /* of each placement */
    int class_count;
    int lower_bound;
} game_note;

typedef struct game {
    refcount refcount;
    int side;
    ARRAY(placement) placements; /* in the order of adding */
    ARRAY(uint32_t) moves;       /* the placement that each step adds or removes, from step 1 */
    int thinnest;                /* the shortest side of any placement, or the board's */
    uint32_t letter_count;       /* the letters that were ever given are the first so many */
    area_range areas;            /* at the last step */
    rect refused; /* holds all the refused moves, as far as they are near the board */
    game_note *_Atomic notes;
} game;

/* The part of a refused rectangle that lies within a board's length of the board, or no cells at
 * all. Its numbers may be anything. */
rect near_board(rect cells, size board);

/* The rectangles that stand at a step. Zeroed, it is at step 0. */
typedef struct game_position {
    size_t step;
    rect_index standing; /* by their placements */
} game_position;

/* mondrian_board_add for a move that stands in a text. If a rectangle is in its way, `obstacle`
 * becomes that one's placement, and otherwise NO_TILE. */
bool board_add_at(mondrian_board *board, rect box, span at, uint32_t *obstacle,
                  mondrian_error *error);

/* The record of the accepted moves. Steps that are made of it outlive the board. */
game *board_game(mondrian_board *board);

/* The board as it stands, titled with its last move. It knows nothing of the game, which can go on.
 * With `counts_only` it lists no tiles, and so takes constant time. */
mondrian_tiling *board_step(const mondrian_board *board, bool counts_only, mondrian_error *error);

/* A title such as "Refused: 3 × 3 overlaps B", to free(); NULL when memory runs out. */
char *title_of_refusal(const mondrian_tiling *tiling, const culprits *blamed);

/* The board at a step that is not before the position's, titled. It holds the game, which must not
 * change any more. */
mondrian_tiling *game_step_tiling(game *game, size_t step, game_position *position,
                                  mondrian_error *error);

/* The first culprit of each of the origin's faults is the placement in its way plus 1, or 0. This
 * makes it a tile of a step's tiling, if it still stands. Returns the tiling, which may be NULL. */
mondrian_tiling *with_obstacles(const game *game, size_t step, mondrian_tiling *tiling,
                                origin *origin);

/* The step that an animation shows next. A frame costs what its tiles cost, so it takes more moves
 * as they grow, which keeps the cost of a move level. */
size_t next_frame(const game *game, size_t step, const mondrian_tiling *tiling);

/* Turns all placements. No move may follow. */
void game_turn(game *game, turning how);

/* The graph whose vertices are the placements, and whose edges join those that ever touch. */
bool game_touch_graph(const game *game, touch rule, graph *out);

#endif
