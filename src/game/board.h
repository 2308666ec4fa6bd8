/* What the reader of move lists needs of the playable board, beyond the public functions. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "game/game.h"

#include <mondrian/board.h>

/* mondrian_board_add for a move that stands in a text. If a rectangle is in its way, `obstacle`
 * becomes that one's placement, and otherwise NO_TILE. */
bool board_add_at(mondrian_board *board, rect box, span at, uint32_t *obstacle,
                  mondrian_error *error);

/* The board as it stands, titled with its last move. It knows nothing of the game, which can go on.
 * With `counts_only` it lists no tiles, and so takes constant time. */
mondrian_tiling *board_step(const mondrian_board *board, bool counts_only, mondrian_error *error);

/* The record of the accepted moves. It belongs to the board; steps made of it outlive the board.
 */
game *board_game(const mondrian_board *board);

#endif
