/* What figures need to know of a board. */
#include "figure/figure.h"
#include "game/game.h"

#include <string.h>

/* No arm of a shape is narrower than the least gap between the lines of its outline. */
static bool narrow_to_arms(const piece *pieces, size_t count, int *narrowest)
{
    seam_list outline = {0};
    bool ok = find_seams(pieces, count, &outline);
    for (size_t i = 1; i < outline.count; i++) {
        seam before = outline.items[i - 1];
        seam line = outline.items[i];
        if (line.vertical == before.vertical && line.line != before.line)
            *narrowest = min_int(*narrowest, line.line - before.line);
    }
    free(outline.items);
    return ok;
}

bool subject_init(subject *out, const mondrian_report *report, touch rule)
{
    const mondrian_tiling *tiling = report->tiling;
    const game *game = tiling->origin.step.game;
    *out = (subject){tiling, report, .touch = rule, .is_step = game != NULL};
    out->lacks_corners = report->rules->open_cells > 0 && shorter(tiling->size) > 2;
    for (size_t i = 0; i < report->diagnostics.listed.count; i++) {
        const diagnostic *fault = &report->diagnostics.listed.items[i];
        out->has_faults |= strcmp(fault->shown.severity, "error") == 0;
        out->blames_empty_cells |= fault->culprits.empty_cells;
    }
    feature_size *least = &out->features;
    least->narrowest = game ? game->thinnest : shorter(tiling->size);
    least->least = game ? (size){game->thinnest, game->thinnest} : tiling->size;
    for (size_t i = 0; !game && i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        least->least = (size){min_int(least->least.height, each->box.height),
                              min_int(least->least.width, each->box.width)};
        least->bent |= !tile_is_rectangle(each);
        if (tile_is_rectangle(each))
            least->narrowest = min_int(least->narrowest, shorter(rect_size(each->box)));
        else if (least->narrowest > 1
                 && !narrow_to_arms(&tiling->pieces.items[each->first_piece], each->piece_count,
                                    &least->narrowest))
            return false;
    }
    return true;
}
