#include "text/number_rows.h"

#include "base/random.h"
#include "base/sort.h"

void number_rows_add(number_rows *rows, slice label, int count)
{
    int number = 0;
    if (rows->count + count > (int)COUNT_OF(rows->numbers)) {
        rows->ruled_out = true;
    } else if (slice_is_empty(label) && rows->count == 4) {
        return; /* a separator ends the row */
    } else if (!slice_to_int(label, &number)) {
        rows->ruled_out = count > 1 || rows->name.length > 0 || rows->count % 4 != 0
                          || slice_is_empty(label) || slice_length(label) > MAX_LABEL_BYTES;
        rows->name_place = rows->count;
        if (!rows->ruled_out)
            buffer_append_slice(&rows->name, label);
    }
    while (!rows->ruled_out && count-- > 0)
        rows->numbers[rows->count++] = number;
}

bool number_rows_end(mondrian_reader *reader, number_rows *rows, span at)
{
    bool named = rows->name.length > 0;
    if (rows->list.items.count == 0)
        rows->width = rows->count;
    rows->ruled_out = rows->ruled_out || rows->count != rows->width || rows->count < 4 + named;
    if (rows->ruled_out)
        return !rows->name.failed || fail_memory(&reader->error);
    if (rows->count == 5 && !named)
        append_int(&rows->name, abs(rows->numbers[0]));
    listed_rect item = {.at = at};
    bool label_leads = rows->count == 5 && (!named || rows->name_place == 0);
    memcpy(item.numbers, rows->numbers + label_leads, sizeof item.numbers);
    bool ok = (!rows->name.failed || fail_memory(&reader->error))
              && rect_list_add(reader, &rows->list, item, buffer_slice(&rows->name));
    rows->has_names = rows->has_names || named;
    rows->count = 0;
    buffer_truncate(&rows->name, 0);
    return ok;
}

/* Whether a label other than `exempt` is in two places. */
static bool has_split_label(mondrian_reader *reader, const mondrian_tiling *grid,
                            const char *exempt)
{
    keyed *hashes = allocate(grid->tiles.count, sizeof *hashes);
    for (size_t i = 0; hashes && i < grid->tiles.count; i++) {
        const char *label = tile_label(grid, i);
        hashes[i].key = hash_bytes(strcmp(label, exempt) == 0 ? i + 1 : 0, label, strlen(label));
    }
    bool sorted = (hashes && sort_keyed(hashes, grid->tiles.count)) || fail_memory(&reader->error);
    bool split = false;
    for (size_t i = 1; sorted && i < grid->tiles.count; i++)
        split = split || hashes[i].key == hashes[i - 1].key;
    free(hashes);
    return split;
}

/* Whether no label is above the number of tiles, as when a program numbers them. */
static bool has_counted_labels(const mondrian_tiling *grid)
{
    for (size_t i = 0; i < grid->tiles.count; i++) {
        int number;
        if (!slice_to_int(slice_of(tile_label(grid, i)), &number)
            || (size_t)number > grid->tiles.count)
            return false;
    }
    return true;
}

static bool starts_at_origin(const rect_list *list)
{
    for (size_t i = 0; i < list->items.count; i++)
        if (list->items.items[i].numbers[0] == 0 && list->items.items[i].numbers[1] == 0)
            return true;
    return false;
}

/* Any rows are a grid, but rectangles rarely fit together by chance, and their numbers rarely
 * form regions. */
verdict judge_number_rows(mondrian_reader *reader, const number_rows *rows,
                          const mondrian_tiling *grid)
{
    bool large_tiles = 2 * (int64_t)grid->tiles.count <= grid->coverage;
    bool connected = !has_split_label(reader, grid, "");
    bool like_grid = connected && (large_tiles || has_counted_labels(grid));
    bool like_list = rows->has_names || (rows->width == 4 && starts_at_origin(&rows->list));
    switch (rect_list_fit(reader, &rows->list)) {
    case FIT_COMPLETE:
        return like_grid ? ARE_EITHER : ARE_RECTS;
    case FIT_PARTIAL:
        if (like_grid || (rows->width == 5 && !rows->has_names))
            return ARE_CELLS;
        return like_list ? ARE_RECTS : ARE_EITHER;
    default:
        return like_list && !large_tiles && has_split_label(reader, grid, "0") ? ARE_RECTS
                                                                               : ARE_CELLS;
    }
}

void number_rows_release(number_rows *rows)
{
    rect_list_release(&rows->list);
    buffer_release(&rows->name);
}
