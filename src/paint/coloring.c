/* Sorting tiles into classes by which of them touch. */
#include "base/random.h"
#include "game/game.h"
#include "paint/painting.h"

static cell corner_of_patch(const void *patches, uint32_t index)
{
    rect box = ((const tile *)patches)[index].box;
    return (cell){box.row, box.column};
}

/* Renumbers classes so that 0 has the largest area. Of equals, the one that starts first wins. */
static void rank_by_area(const tile *patches, uint32_t tiles, uint8_t *classes)
{
    int64_t areas[MAX_PIGMENTS] = {0};
    uint32_t starts[MAX_PIGMENTS] = {0}; /* from 1 */
    int count = 0;
    for (uint32_t i = tiles; i-- > 0;) {
        starts[classes[i]] = i + 1;
        areas[classes[i]] += patches[i].area;
        count = max_int(count, classes[i] + 1);
    }
    uint8_t ranks[MAX_PIGMENTS] = {0};
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            if (starts[b] && (areas[b] == areas[a] ? starts[b] < starts[a] : areas[b] > areas[a]))
                ranks[a]++;
    for (uint32_t i = 0; i < tiles; i++)
        classes[i] = ranks[classes[i]];
}

/* Classifies the tiles of a board, or all that a game ever places. Of those, the ones that are gone
 * by its end count as having no area. */
static bool classify(const mondrian_tiling *tiling, const game *game,
                     const paint_settings *settings, color_by mode, coloring *out,
                     mondrian_error *error)
{
    tile *placed = game ? allocate(game->placements.count, sizeof *placed) : NULL;
    for (size_t i = 0; placed && i < game->placements.count; i++) {
        placement each = game->placements.items[i];
        placed[i] = (tile){.box = each.box,
                           .area = each.removed == NEVER_REMOVED ? rect_area(each.box) : 0};
    }
    const tile *patches = game ? placed : tiling->tiles.items;
    graph touching = {0};
    color_settings search = settings->search;
    search.layout = (board_layout){corner_of_patch, patches};
    bool ok = game ? placed && game_touch_graph(game, settings->touch, &touching)
                   : find_touch_graph(tiling, settings->touch, &touching);
    *out = (coloring){0};
    if (ok && mode != COLOR_BY_MINIMUM)
        ok = (out->colors = allocate(touching.vertex_count, 1))
             && compose_painting(tiling->size, patches, &touching, settings, mode, out->colors);
    if (!ok)
        fail_memory(error);
    else if (mode == COLOR_BY_MINIMUM && (ok = color_graph(&touching, &search, out, error)))
        rank_by_area(patches, touching.vertex_count, out->colors);
    free(placed);
    graph_release(&touching);
    return ok;
}

static game_note *note_of(game_note *notes, uint64_t key)
{
    return !notes || notes->key == key ? notes : note_of(notes->next, key);
}

/* Threads may classify a game at the same time. All take what the first one notes, since a search
 * that the clock ends can come out differently. */
static const game_note *classes_of_game(const mondrian_tiling *step, const paint_settings *settings,
                                        color_by mode, mondrian_error *error)
{
    game *game = step->origin.step.game;
    uint64_t key = hash_bytes(settings->search.seed, &settings->search.time_limit, sizeof(double));
    key = scramble(
        key + pair_key(settings->palette.pigment_count, 2 * (int)mode + (int)settings->touch));
    game_note *notes = game->notes;
    game_note *noted = note_of(notes, key);
    if (noted)
        return noted;
    coloring found = {0};
    game_note *mine = allocate(1, sizeof *mine);
    bool ok = mine ? classify(step, game, settings, mode, &found, error) : fail_memory(error);
    while (ok && !(noted = note_of(notes, key))) {
        *mine = (game_note){notes, key, found.colors, found.color_count, found.lower_bound};
        if (atomic_compare_exchange_strong(&game->notes, &notes, mine)) {
            free(found.witness.items);
            return mine;
        }
    }
    coloring_release(&found);
    free(mine);
    return noted;
}

bool find_classes(const mondrian_tiling *tiling, const paint_settings *settings, color_by mode,
                  coloring *out, mondrian_error *error)
{
    if (!tiling->origin.step.game)
        return classify(tiling, NULL, settings, mode, out, error);
    const game_note *noted = classes_of_game(tiling, settings, mode, error);
    if (!noted)
        return false;
    *out = (coloring){.color_count = noted->class_count, .lower_bound = noted->lower_bound};
    out->colors = allocate(tiling->tiles.count, 1);
    for (size_t i = 0; out->colors && i < tiling->tiles.count; i++)
        out->colors[i] = noted->classes[tiling->origin.step.placements[i]];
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
