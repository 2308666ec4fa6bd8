#include "tiling/grid_builder.h"

#include <string.h>

/* Joins a run to those above it with the same label. One that it matches exactly grows by a row,
 * which is what makes a rectangle a single piece. */
static void join_upward(grid_builder *grid, run *fresh, const char *label, size_t length)
{
    const run *above = grid->above.items;
    assembly *parts = &grid->parts;
    while (grid->next_above < grid->above.count
           && above[grid->next_above].column + above[grid->next_above].width <= fresh->column)
        grid->next_above++;
    for (size_t i = grid->next_above;
         i < grid->above.count && above[i].column < fresh->column + fresh->width; i++) {
        const char *other = parts->labels.data + parts->groups.items[above[i].group].label;
        if (*other != *label || (length > 1 && strncmp(other, label, length) != 0) || other[length])
            continue;
        if (fresh->group == NO_TILE)
            fresh->group = above[i].group;
        else
            assembly_join(parts, fresh->group, above[i].group);
        if (above[i].column == fresh->column && above[i].width == fresh->width) {
            fresh->piece = above[i].piece;
            parts->pieces.items[fresh->piece].box.height++;
        }
    }
}

/* Adds the run that ends at the current column. False when memory runs out. */
static bool add_run(grid_builder *grid, const char *label, size_t length, int width, span at)
{
    run fresh = {grid->column - width, width, NO_TILE, NO_TILE};
    if (width == 0 || length == 0)
        return true;
    assembly *parts = &grid->parts;
    join_upward(grid, &fresh, label, length);
    if (fresh.group == NO_TILE
        && (fresh.group = assembly_open(parts, label, length, at)) == NO_TILE)
        return false;
    if (fresh.piece == NO_TILE) {
        fresh.piece = (uint32_t)parts->pieces.count;
        rect box = {grid->size.height, fresh.column, 1, fresh.width};
        if (!ARRAY_PUSH(&parts->pieces, (piece){box, fresh.group}))
            return false;
    }
    return assembly_mention(parts, fresh.group, at) && ARRAY_PUSH(&grid->current, fresh);
}

static bool end_run(grid_builder *grid)
{
    int width = grid->run_width;
    grid->run_width = 0;
    return add_run(grid, grid->label.data, grid->label.length, width, grid->run_at);
}

static bool fail_side(mondrian_error *error, const char *lines)
{
    return fail_too_large(error, "the grid has more than the limit of 5,000 %s", lines);
}

bool grid_add_cells(grid_builder *grid, const char *label, size_t label_length, int count, span at,
                    mondrian_error *error)
{
    if (count > MAX_GRID_SIDE - grid->column)
        return fail_side(error, "columns");
    bool continues = grid->run_width > 0 && label_length == grid->label.length
                     && (label_length == 0 || memcmp(label, grid->label.data, label_length) == 0);
    if (!continues) {
        if (!end_run(grid))
            return fail_memory(error);
        buffer_truncate(&grid->label, 0);
        buffer_append(&grid->label, label, label_length);
        grid->run_at = at;
    } else if (at.line == grid->run_at.line) {
        grid->run_at.width = at.column + at.width - grid->run_at.column;
    }
    grid->run_width += count;
    grid->column += count;
    return !grid->label.failed || fail_memory(error);
}

bool grid_end_row(grid_builder *grid, mondrian_error *error)
{
    if (grid->size.height == MAX_GRID_SIDE)
        return fail_side(error, "rows");
    if (!end_run(grid))
        return fail_memory(error);
    grid->size.height++;
    grid->size.width = max_int(grid->size.width, grid->column);
    grid->column = 0;

    run_list spare = grid->above;
    grid->above = grid->current;
    grid->current = spare;
    grid->current.count = 0;
    grid->next_above = 0;

    /* Only tiles that reach this row can still merge; the others are final. */
    size_t open = grid->above.count;
    size_t tiles = grid->parts.tile_count;
    return tiles <= open || check_tile_count(tiles - open, error);
}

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

mondrian_tiling *grid_finish(grid_builder *grid, mondrian_error *error)
{
    mondrian_tiling *tiling = assembly_finish(&grid->parts, grid->size, error);
    grid_release(grid);
    return tiling;
}

mondrian_tiling *tiling_from_letters(const char *text, int side, size_t stride, long line,
                                     mondrian_error *error)
{
    grid_builder grid = {0};
    bool ok = true;
    for (; ok && grid.size.height < side; text += stride, line++) {
        if (grid.size.height > 0 && memcmp(text, text - stride, (size_t)side) == 0) {
            ok = grid_repeat_row(&grid, line, error);
            continue;
        }
        for (int start = 0; ok && start < side; start = grid.column) {
            int end = start + 1;
            while (text[end] == text[start])
                end++;
            grid.column = end;
            ok = add_run(&grid, text + start, text[start] != '_', end - start,
                         (span){line, start + 1, end - start})
                 || fail_memory(error);
        }
        ok = ok && grid_end_row(&grid, error);
    }
    mondrian_tiling *tiling = ok ? grid_finish(&grid, error) : NULL;
    grid_release(&grid);
    return tiling;
}

void grid_release(grid_builder *grid)
{
    assembly_release(&grid->parts);
    free(grid->above.items);
    free(grid->current.items);
    buffer_release(&grid->label);
    *grid = (grid_builder){0};
}
