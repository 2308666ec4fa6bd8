/* What the reader of move lists needs of the playable board, beyond the public functions. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "game/game.h"

#include <mondrian/board.h>

/* mondrian_board_add for a move that stands in a text. */
bool board_add_at(mondrian_board *board, rect box, span at, mondrian_error *error);

/* The board as it stands, titled with its last move. It knows nothing of the game, which can go on.
 */
mondrian_tiling *board_frame(const mondrian_board *board, mondrian_error *error);

/* The record of the accepted moves. It belongs to the board; frames made of it outlive the board.
 */
game *board_game(const mondrian_board *board);

#endif
