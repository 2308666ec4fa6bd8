#include "paint/coloring.h"

#include "base/random.h"
#include "game/game.h"

#include <string.h>

/* What a game keeps for its steps. */
typedef struct game_classes {
    game_note note;
    uint64_t key; /* a hash of all that the classes depend on, besides the game */
    coloring classes;
    uint8_t of_placement[];
} game_classes;

static cell corner_of_patch(const void *patches, uint32_t index)
{
    rect box = ((const patch *)patches)[index].box;
    return (cell){box.row, box.column};
}

/* Renumbers classes so that 0 has the largest area. Of equals, the one that starts first wins. */
static void rank_by_area(const patchwork *patchwork, uint8_t *classes)
{
    int64_t areas[MAX_PIGMENTS] = {0};
    uint32_t starts[MAX_PIGMENTS] = {0}; /* from 1 */
    int count = 0;
    for (uint32_t i = patchwork->touching.vertex_count; i-- > 0;) {
        starts[classes[i]] = i + 1;
        areas[classes[i]] += patchwork->patches[i].area;
        count = max_int(count, classes[i] + 1);
    }
    uint8_t ranks[MAX_PIGMENTS] = {0};
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            if (starts[b] && (areas[b] == areas[a] ? starts[b] < starts[a] : areas[b] > areas[a]))
                ranks[a]++;
    for (uint32_t i = 0; i < patchwork->touching.vertex_count; i++)
        classes[i] = ranks[classes[i]];
}

/* Classifies the placements of a game, or without one the tiles of a board. */
static bool classify(const mondrian_tiling *tiling, const game *game,
                     const paint_settings *settings, color_by mode, coloring *out,
                     mondrian_error *error)
{
    size_t count = game ? game->placements.count : tiling->tiles.count;
    patchwork work = {tiling->size, .patches = allocate(count, sizeof(patch))};
    for (size_t i = 0; work.patches && i < count; i++) {
        const placement *placed = game ? &game->placements.items[i] : NULL;
        work.patches[i] =
            placed ? (patch){placed->box,
                             placed->removed == NEVER_REMOVED ? rect_area(placed->box) : 0}
                   : (patch){tiling->tiles.items[i].box, tiling->tiles.items[i].area};
    }
    bool ok = (work.patches
               && (game ? game_touch_graph(game, settings->touch, &work.touching)
                        : find_touch_graph(tiling, settings->touch, &work.touching)))
              || fail_memory(error);
    color_settings search = settings->search;
    search.layout = (board_layout){corner_of_patch, work.patches};
    *out = (coloring){0};
    if (ok && mode == COLOR_BY_MINIMUM) {
        ok = color_graph(&work.touching, &search, out, error);
        if (ok)
            rank_by_area(&work, out->colors);
    } else if (ok) {
        out->colors = allocate(count, 1);
        ok = (out->colors
              && compose_painting(&work, mode, settings->palette.pigment_count, search.seed,
                                  out->colors))
             || fail_memory(error);
    }
    free(work.patches);
    graph_release(&work.touching);
    return ok;
}

static game_classes *classify_game(const mondrian_tiling *step, const paint_settings *settings,
                                   color_by mode, mondrian_error *error)
{
    const game *game = step->origin.step.game;
    game_classes *made = allocate(1, sizeof *made + game->placements.count);
    coloring found = {0};
    bool ok = made ? classify(step, game, settings, mode, &found, error) : fail_memory(error);
    if (ok) {
        memcpy(made->of_placement, found.colors, game->placements.count);
        made->classes =
            (coloring){.color_count = found.color_count, .lower_bound = found.lower_bound};
    } else {
        free(made);
    }
    coloring_release(&found);
    return ok ? made : NULL;
}

/* Threads may classify a game at the same time. All take what the first one notes, since a search
 * that the clock ends can come out differently. */
static const game_classes *classes_of_game(const mondrian_tiling *step,
                                           const paint_settings *settings, color_by mode,
                                           mondrian_error *error)
{
    game *game = step->origin.step.game;
    uint64_t key = hash_bytes(settings->search.seed, &settings->search.time_limit, sizeof(double));
    key = scramble(
        key + pair_key(settings->palette.pigment_count, 2 * (int)mode + (int)settings->touch));
    game_classes *mine = NULL;
    for (game_note *notes = game->notes;;) {
        for (const game_note *note = notes; note; note = note->next)
            if (((const game_classes *)note)->key == key) {
                free(mine);
                return (const game_classes *)note;
            }
        mine = mine ? mine : classify_game(step, settings, mode, error);
        if (!mine)
            return NULL;
        mine->key = key;
        mine->note.next = notes;
        if (atomic_compare_exchange_strong(&game->notes, &notes, &mine->note))
            return mine;
    }
}

bool find_classes(const mondrian_tiling *tiling, const paint_settings *settings, color_by mode,
                  coloring *out, mondrian_error *error)
{
    if (!tiling->origin.step.game)
        return classify(tiling, NULL, settings, mode, out, error);
    const game_classes *noted = classes_of_game(tiling, settings, mode, error);
    if (!noted)
        return false;
    *out = noted->classes;
    out->colors = allocate(tiling->tiles.count, 1);
    for (size_t i = 0; out->colors && i < tiling->tiles.count; i++)
        out->colors[i] = noted->of_placement[tiling->origin.step.placements[i]];
    return out->colors || fail_memory(error);
}

mondrian_coloring *color_tiling(const mondrian_tiling *tiling, const paint_settings *settings,
                                mondrian_error *error)
{
    mondrian_coloring *result = allocate(1, sizeof *result);
    if (result ? classify(tiling, NULL, settings, COLOR_BY_MINIMUM, &result->of_tiles, error)
               : fail_memory(error))
        return result;
    mondrian_coloring_free(result);
    return NULL;
}

void mondrian_coloring_free(mondrian_coloring *coloring)
{
    if (coloring)
        coloring_release(&coloring->of_tiles);
    free(coloring);
}

int mondrian_coloring_color_count(const mondrian_coloring *coloring)
{
    return coloring->of_tiles.color_count;
}

int mondrian_coloring_color(const mondrian_coloring *coloring, size_t tile)
{
    return tile < coloring->of_tiles.vertex_count ? coloring->of_tiles.colors[tile] : -1;
}

bool mondrian_coloring_is_minimal(const mondrian_coloring *coloring)
{
    return coloring->of_tiles.lower_bound == coloring->of_tiles.color_count;
}

const char *mondrian_coloring_witness_kind(const mondrian_coloring *coloring)
{
    static const char *const names[] = {
        [WITNESS_CLIQUE] = "clique",
        [WITNESS_ODD_WHEEL] = "odd-wheel",
        [WITNESS_SEARCH] = "search",
    };
    return names[coloring->of_tiles.witness_kind];
}

const uint32_t *mondrian_coloring_witness(const mondrian_coloring *coloring, size_t *count)
{
    *count = coloring->of_tiles.witness.count;
    return coloring->of_tiles.witness.items;
}
