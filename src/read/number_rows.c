#include "read/number_rows.h"

#include "base/random.h"
#include "base/sort.h"

enum {
    MAX_ODD_ROWS = 8
};

void number_rows_add(number_rows *rows, slice label, int count)
{
    if (slice_is_empty(label)) {
        rows->blanks += count;
        rows->ruled_out = rows->blanks > MAX_GRID_SIDE;
        return;
    }
    int number = 0;
    bool is_name = !slice_to_int(label, &number);
    if (rows->count + count > (int)COUNT_OF(rows->numbers)) {
        rows->ruled_out = true;
        return;
    }
    rows->is_odd = rows->is_odd || (rows->blanks > 0 && rows->count > 0)
                   || (is_name
                       && (count > 1 || rows->name.length > 0 || rows->count % 4 != 0
                           || slice_length(label) > MAX_LABEL_BYTES));
    if (is_name && !rows->is_odd) {
        rows->name_place = rows->count;
        buffer_append_slice(&rows->name, label);
    }
    rows->blanks = 0;
    while (count-- > 0)
        rows->numbers[rows->count++] = number;
}

static bool add_rect(mondrian_reader *reader, number_rows *rows, span at)
{
    bool named = rows->name.length > 0;
    if (rows->count == 5 && !named)
        append_int(&rows->name, abs(rows->numbers[0]));
    listed_rect item = {.at = at};
    bool label_leads = rows->count == 5 && (!named || rows->name_place == 0);
    memcpy(item.numbers, rows->numbers + label_leads, sizeof item.numbers);
    rows->has_names = rows->has_names || named;
    rows->width = rows->count;
    return rect_list_add(reader, &rows->list, item, buffer_slice(&rows->name));
}

/* A row of blank fields counts for nothing. */
bool number_rows_end(mondrian_reader *reader, number_rows *rows, span at)
{
    bool is_odd = rows->ruled_out || rows->is_odd || rows->count < 4 + (rows->name.length > 0)
                  || (rows->width > 0 && rows->count != rows->width);
    bool ok = is_odd || add_rect(reader, rows, at);
    if (is_odd && (rows->count > 0 || rows->ruled_out) && rows->odd_count++ == 0)
        rows->first_odd = at;
    rows->ruled_out = rows->ruled_out || rows->odd_count > MAX_ODD_ROWS;
    rows->count = rows->blanks = 0;
    rows->is_odd = false;
    buffer_truncate(&rows->name, 0);
    return ok && (!rows->name.failed || fail_memory(&reader->error));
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
    if (rows->ruled_out || rows->list.items.count <= rows->odd_count)
        return ARE_CELLS;
    bool large_tiles = 2 * (int64_t)grid->tiles.count <= grid->coverage;
    bool connected = !has_split_label(reader, grid, "");
    bool like_grid = connected && (large_tiles || has_counted_labels(grid));
    bool like_list = rows->has_names || (rows->width == 4 && starts_at_origin(&rows->list));
    fit best = rect_list_fit(reader, &rows->list);
    if (rows->odd_count > 0)
        return best != FIT_NONE && !large_tiles && has_split_label(reader, grid, "0") ? ARE_RECTS
                                                                                      : ARE_CELLS;
    switch (best) {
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
