#include "tiling/grid_builder.h"

#include "base/ascii.h"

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

bool grid_repeat_row(grid_builder *grid, mondrian_error *error)
{
    if (grid->size.height == MAX_GRID_SIDE)
        return fail_side(error, "rows");
    for (size_t i = 0; i < grid->above.count; i++)
        grid->parts.pieces.items[grid->above.items[i].piece].box.height++;
    grid->size.height++;
    return true;
}

mondrian_tiling *grid_finish(grid_builder *grid, mondrian_error *error)
{
    mondrian_tiling *tiling = assembly_finish(&grid->parts, grid->size, error);
    grid_release(grid);
    return tiling;
}

/* Adds a band of equal rows, which starts at `text`. `starting` has the last tile that starts in
 * each column. False if a tile there is no rectangle, or has no letter of the same case as the
 * first. */
static bool add_band(mondrian_tiling *tiling, const char *text, ptrdiff_t stride, rect band,
                     uint32_t *starting)
{
    const char *above = text - (band.row > 0 ? stride : 0);
    for (int start = 0, end = 1; start < band.width; start = end++) {
        char letter = text[start];
        int same = above[start] == letter;
        for (; text[end] == letter; end++)
            same += above[end] == letter;
        if (letter == '_')
            continue;
        if (band.row > 0 && same > 0) {
            if (same < end - start || above[end] == letter
                || (start > 0 && above[start - 1] == letter))
                return false;
            tiling->tiles.items[starting[start]].box.height += band.height;
            continue;
        }
        bool fits =
            is_letter(letter)
            && (tiling->tiles.count == 0 || is_upper(letter) == is_upper(*tiling->labels.data));
        if (!fits || tiling->tiles.count == tiling->tiles.capacity)
            return false;
        uint32_t index = starting[start] = (uint32_t)tiling->tiles.count++;
        span at = {tiling->origin.at.line + band.row, start + 1, end - start};
        tiling->tiles.items[index] =
            (tile){{band.row, start, band.height, end - start}, 0, 2 * (size_t)index, index, 1, at};
        tiling->labels.data[2 * (size_t)index] = letter;
    }
    return true;
}

mondrian_tiling *tiling_from_letters(const char *text, int side, ptrdiff_t stride, long line)
{
    mondrian_tiling *tiling = tiling_new((size){side, side}, NULL);
    size_t most = (size_t)side + 8;
    if (!tiling)
        return NULL;
    tiling->origin.at.line = line;
    buffer_repeat(&tiling->labels, '\0', 2 * most);
    bool ok = !tiling->labels.failed && ARRAY_RESERVE(&tiling->tiles, most)
              && ARRAY_RESERVE(&tiling->pieces, most);
    uint32_t starting[MAX_GRID_SIDE];
    for (rect band = {.width = side}; ok && band.row < side; band.row += band.height) {
        const char *top = text + band.row * stride;
        band.height = 1;
        while (rect_bottom(band) < side && !memcmp(top, top + band.height * stride, (size_t)side))
            band.height++;
        ok = add_band(tiling, top, stride, band, starting);
    }
    mention_list *mentions = &tiling->origin.mentions;
    if (!ok || !ARRAY_RESERVE(mentions, tiling->tiles.count)) {
        mondrian_tiling_free(tiling);
        return NULL;
    }
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        tile *each = &tiling->tiles.items[i];
        tiling->coverage += each->area = rect_area(each->box);
        tiling->pieces.items[tiling->pieces.count++] = (piece){each->box, i};
        mentions->items[mentions->count++] = (mention){each->at, i, each->box.height - 1};
    }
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
