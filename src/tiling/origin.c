#include "tiling/origin.h"

const char *origin_color(const origin *origin, size_t tile)
{
    if (tile >= origin->color_offsets.count)
        return NULL;
    const char *color = origin->colors.data + origin->color_offsets.items[tile];
    return *color ? color : NULL;
}

void origin_release(origin *origin)
{
    free(origin->rules);
    source_release(&origin->source);
    free(origin->mentions.items);
    buffer_release(&origin->colors);
    free(origin->color_offsets.items);
    diagnostics_release(&origin->faults);
    diagnostics_release(&origin->guess);
    free(origin->step.placements);
    if (origin->step.game)
        origin->step.release_game(origin->step.game);
}
