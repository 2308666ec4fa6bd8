#include "write/row_scan.h"

bool row_scan_start(row_scan *scan, const mondrian_tiling *tiling)
{
    *scan = (row_scan){
        .tiling = tiling,
        .order = allocate(tiling->pieces.count, sizeof *scan->order),
        .tiles = allocate((size_t)tiling->size.width, sizeof *scan->tiles),
        .bottoms = allocate((size_t)tiling->size.width, sizeof *scan->bottoms),
    };
    if (!scan->order || !scan->tiles || !scan->bottoms)
        return false;
    for (uint32_t i = 0; i < tiling->pieces.count; i++)
        scan->order[i] = (keyed){(uint64_t)tiling->pieces.items[i].box.row, i};
    return sort_keyed(scan->order, tiling->pieces.count);
}

bool row_scan_next(row_scan *scan)
{
    const mondrian_tiling *tiling = scan->tiling;
    if (scan->next_row == tiling->size.height)
        return false;
    int row = scan->next_row++;
    for (int column = 0; column < tiling->size.width; column++)
        if (scan->bottoms[column] <= row)
            scan->tiles[column] = NO_TILE;
    for (; scan->next_piece < tiling->pieces.count
           && scan->order[scan->next_piece].key == (uint64_t)row;
         scan->next_piece++) {
        piece part = tiling->pieces.items[scan->order[scan->next_piece].index];
        for (int column = part.box.column; column < rect_right(part.box); column++) {
            scan->tiles[column] = part.tile;
            scan->bottoms[column] = rect_bottom(part.box);
        }
    }
    return true;
}

int row_scan_run(const row_scan *scan, int column)
{
    int end = column + 1;
    while (end < scan->tiling->size.width && scan->tiles[end] == scan->tiles[column])
        end++;
    return end - column;
}

void row_scan_release(row_scan *scan)
{
    free(scan->order);
    free(scan->tiles);
    free(scan->bottoms);
}
