#include "paint/classes.h"

#include "game/game.h"
#include "paint/composition.h"

/* All that classes depend on, besides the board. */
typedef struct recipe {
    color_by mode;
    touch touch;
    int pigment_count;
    uint64_t seed;
    double time_limit;
} recipe;

typedef struct patch_classes {
    game_note note;
    recipe recipe;
    class_summary summary;
    uint8_t of_patch[];
} patch_classes;

static bool find_fewest(const patchwork *patchwork, const color_settings *search,
                        patch_classes *out, mondrian_error *error)
{
    coloring colors;
    if (!color_patchwork(patchwork, *search, &colors, error))
        return false;
    for (uint32_t i = 0; i < colors.vertex_count; i++)
        out->of_patch[i] = colors.colors[i];
    rank_by_area(patchwork, out->of_patch);
    out->summary = (class_summary){colors.color_count, colors.lower_bound < colors.color_count};
    coloring_release(&colors);
    return true;
}

static patch_classes *sort_patches(const mondrian_tiling *tiling, const paint_settings *settings,
                                   color_by mode, mondrian_error *error)
{
    const game *game = tiling->origin.step.game;
    patchwork patchwork;
    bool ok = game ? patchwork_of_game(game, settings->touch, &patchwork)
                   : patchwork_of_tiling(tiling, settings->touch, &patchwork);
    patch_classes *found = ok ? allocate(1, sizeof *found + patchwork.touching.vertex_count) : NULL;
    if (found && mode == COLOR_BY_MINIMUM)
        ok = find_fewest(&patchwork, &settings->search, found, error);
    else
        ok = (found
              && compose(&patchwork, mode, settings->palette.pigment_count, settings->search.seed,
                         found->of_patch))
             || fail_memory(error);
    patchwork_release(&patchwork);
    if (ok)
        return found;
    free(found);
    return NULL;
}

static const patch_classes *noted_with(const game_note *notes, recipe wanted)
{
    for (; notes; notes = notes->next) {
        recipe noted = ((const patch_classes *)notes)->recipe;
        if (noted.mode == wanted.mode && noted.touch == wanted.touch
            && noted.pigment_count == wanted.pigment_count && noted.seed == wanted.seed
            && noted.time_limit == wanted.time_limit)
            break;
    }
    return (const patch_classes *)notes;
}

/* Threads may sort a game at the same time. All take what the first one notes, since a search that
 * the clock ends can come out differently. */
static const patch_classes *sort_game(const mondrian_tiling *step, const paint_settings *settings,
                                      color_by mode, mondrian_error *error)
{
    game *game = step->origin.step.game;
    recipe recipe = {mode, settings->touch, settings->palette.pigment_count, settings->search.seed,
                     settings->search.time_limit};
    patch_classes *mine = NULL;
    for (game_note *notes = game->notes;;) {
        const patch_classes *noted = noted_with(notes, recipe);
        if (noted) {
            free(mine);
            return noted;
        }
        mine = mine ? mine : sort_patches(step, settings, mode, error);
        if (!mine)
            return NULL;
        mine->recipe = recipe;
        mine->note.next = notes;
        if (atomic_compare_exchange_strong(&game->notes, &notes, &mine->note))
            return mine;
    }
}

bool find_classes(const mondrian_tiling *tiling, const paint_settings *settings, color_by mode,
                  uint32_t *classes, class_summary *out, mondrian_error *error)
{
    bool is_step = tiling->origin.step.game != NULL;
    patch_classes *own = is_step ? NULL : sort_patches(tiling, settings, mode, error);
    const patch_classes *found = is_step ? sort_game(tiling, settings, mode, error) : own;
    const uint32_t *placements = tiling->origin.step.placements;
    bool ok = found != NULL;
    for (size_t i = 0; ok && i < tiling->tiles.count; i++)
        classes[i] = found->of_patch[is_step ? placements[i] : i];
    if (ok)
        *out = found->summary;
    free(own);
    return ok;
}
