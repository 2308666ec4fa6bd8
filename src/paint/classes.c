#include "paint/classes.h"

#include "base/random.h"
#include "game/game.h"
#include "paint/composition.h"

typedef struct patch_classes {
    class_summary summary;
    uint8_t of_patch[];
} patch_classes;

static bool find_fewest(const canvas *canvas, const color_settings *search, patch_classes *out,
                        mondrian_error *error)
{
    coloring colors;
    if (!color_canvas(canvas, *search, &colors, error))
        return false;
    for (uint32_t i = 0; i < colors.vertex_count; i++)
        out->of_patch[i] = colors.colors[i];
    rank_by_area(canvas, out->of_patch);
    out->summary = (class_summary){colors.color_count, colors.lower_bound < colors.color_count};
    coloring_release(&colors);
    return true;
}

static patch_classes *sort_patches(const mondrian_tiling *tiling, const paint_settings *settings,
                                   color_by mode, mondrian_error *error)
{
    const game *game = tiling->origin.frame.game;
    canvas canvas;
    bool ok = game ? canvas_of_game(game, settings->touch, &canvas)
                   : canvas_of_tiling(tiling, settings->touch, &canvas);
    patch_classes *found = ok ? allocate(1, sizeof *found + canvas.touching.vertex_count) : NULL;
    if (found && mode == COLOR_BY_MINIMUM)
        ok = find_fewest(&canvas, &settings->search, found, error);
    else
        ok = (found
              && (mode == COLOR_BY_RIM ? compose_at_rim : compose)(
                  &canvas, settings->palette.pigment_count, settings->search.seed, found->of_patch))
             || fail_memory(error);
    canvas_release(&canvas);
    if (ok)
        return found;
    free(found);
    return NULL;
}

bool find_classes(const mondrian_tiling *tiling, const paint_settings *settings, color_by mode,
                  uint32_t *classes, class_summary *out, mondrian_error *error)
{
    bool is_frame = tiling->origin.frame.game != NULL;
    patch_classes *own = sort_patches(tiling, settings, mode, error);
    const patch_classes *found = own;
    uint32_t *placements = found && is_frame ? frame_placements(tiling) : NULL;
    bool ok = found && (!is_frame || placements || fail_memory(error));
    for (size_t i = 0; ok && i < tiling->tiles.count; i++)
        classes[i] = found->of_patch[placements ? placements[i] : i];
    if (ok)
        *out = found->summary;
    free(placements);
    free(own);
    return ok;
}
