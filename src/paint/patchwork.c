#include "paint/patchwork.h"

#include "game/game.h"

bool patchwork_of_tiling(const mondrian_tiling *tiling, touch rule, patchwork *out)
{
    *out =
        (patchwork){.size = tiling->size, .patches = allocate(tiling->tiles.count, sizeof(patch))};
    for (size_t i = 0; out->patches && i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        out->patches[i] = (patch){each->box, each->area};
    }
    return out->patches && find_touch_graph(tiling, rule, &out->touching);
}

bool patchwork_of_game(const game *game, touch rule, patchwork *out)
{
    *out = (patchwork){.size = {game->side, game->side},
                       .patches = allocate(game->placements.count, sizeof(patch))};
    for (size_t i = 0; out->patches && i < game->placements.count; i++) {
        const placement *placed = &game->placements.items[i];
        int64_t area = placed->removed == NEVER_REMOVED ? rect_area(placed->box) : 0;
        out->patches[i] = (patch){placed->box, area};
    }
    return out->patches && game_touch_graph(game, rule, &out->touching);
}

void patchwork_release(patchwork *patchwork)
{
    free(patchwork->patches);
    graph_release(&patchwork->touching);
}

static cell corner_of_patch(const void *patches, uint32_t index)
{
    rect box = ((const patch *)patches)[index].box;
    return (cell){box.row, box.column};
}

bool color_patchwork(const patchwork *patchwork, color_settings settings, coloring *out,
                     mondrian_error *error)
{
    settings.layout = (board_layout){corner_of_patch, patchwork->patches};
    return color_graph(&patchwork->touching, &settings, out, error);
}

void rank_by_area(const patchwork *patchwork, uint8_t *classes)
{
    int64_t areas[MAX_PIGMENTS] = {0};
    bool seen[MAX_PIGMENTS] = {false};
    uint8_t by_start[MAX_PIGMENTS];
    size_t count = 0;
    for (uint32_t i = 0; i < patchwork->touching.vertex_count; i++) {
        if (!seen[classes[i]])
            by_start[count++] = classes[i];
        seen[classes[i]] = true;
        areas[classes[i]] += patchwork->patches[i].area;
    }
    uint8_t ranks[MAX_PIGMENTS] = {0};
    for (size_t later = 0; later < count; later++)
        for (size_t earlier = 0; earlier < later; earlier++) {
            bool overtakes = areas[by_start[later]] > areas[by_start[earlier]];
            ranks[by_start[overtakes ? earlier : later]]++;
        }
    for (uint32_t i = 0; i < patchwork->touching.vertex_count; i++)
        classes[i] = ranks[classes[i]];
}
