/* Fitting a game's record to the steps that are shown of it. */
#include "game/game.h"

enum {
    TILES_FOR_EACH_MOVE = 100
};

mondrian_tiling *with_obstacles(const game *game, size_t step, mondrian_tiling *tiling,
                                origin *origin)
{
    for (size_t i = 0; tiling && i < origin->faults.listed.count; i++) {
        diagnostic *refusal = &origin->faults.listed.items[i];
        uint32_t number = refusal->culprits.tiles[0];
        const placement *placed = number > 0 ? &game->placements.items[number - 1] : NULL;
        long tile = placed && step < placed->removed
                        ? mondrian_tiling_tile_at(tiling, placed->box.row, placed->box.column)
                        : -1;
        refusal->shown.tile_count = refusal->culprits.tile_count = tile >= 0;
        refusal->shown.tiles[0] = refusal->culprits.tiles[0] = tile >= 0 ? (uint32_t)tile : 0;
    }
    return tiling;
}

size_t next_frame(const game *game, size_t step, const mondrian_tiling *tiling)
{
    size_t more = tiling->tiles.count / TILES_FOR_EACH_MOVE;
    size_t left = game->moves.count - step;
    return step + (more < left || left == 0 ? more + 1 : left);
}

void game_turn(game *game, turning how)
{
    for (size_t i = 0; i < game->placements.count; i++) {
        rect *box = &game->placements.items[i].box;
        *box = turned_rect(*box, (size){game->side, game->side}, how);
    }
}
