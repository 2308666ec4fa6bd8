#include "tiling/grid_repeat.h"

bool grid_repeat_row(grid_builder *grid, long line, mondrian_error *error)
{
    if (grid->size.height == MAX_GRID_SIDE)
        return grid_end_row(grid, error); /* which names the limit */
    assembly *parts = &grid->parts;
    size_t runs = grid->above.count;
    size_t mentions = parts->mentions.count;
    for (size_t i = 0; i < runs; i++) {
        parts->pieces.items[grid->above.items[i].piece].box.height++;
        if (mentions < runs)
            continue;
        mention again = parts->mentions.items[mentions - runs + i];
        again.at.line = line;
        if (!assembly_mention(parts, again.tile, again.at))
            return fail_memory(error);
    }
    grid->size.height++;
    return true;
}
