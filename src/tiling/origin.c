#include "tiling/origin.h"

void origin_release(origin *origin)
{
    free(origin->rules);
    source_release(&origin->source);
    free(origin->mentions.items);
    diagnostics_release(&origin->faults);
    if (origin->frame.game)
        origin->frame.release_game(origin->frame.game);
}
