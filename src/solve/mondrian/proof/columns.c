/* Giving columns to tiles that have their rows. The first free cell in reading order must be the
 * corner of a tile that starts in its row, so each of those is tried there.
 *
 * Tiles leave no hole to their left, and the widths in a row add up to the board's, so a tile that
 * overlaps no other does not stick out either. */
#include "solve/mondrian/proof/placing.h"

/* A placed tile that overlaps a rectangle, or NULL. */
static const rect *find_overlap(const layout *tiles, uint64_t placed, rect box)
{
    for (; placed; placed &= placed - 1)
        if (rects_overlap(tiles->boxes[lowest_bit(placed)], box))
            return &tiles->boxes[lowest_bit(placed)];
    return NULL;
}

static int first_free_column(const layout *tiles, uint64_t placed, int row)
{
    rect probe = {row, 0, 1, 1};
    for (const rect *taken; (taken = find_overlap(tiles, placed, probe));)
        probe.column = rect_right(*taken);
    return probe.column;
}

/* Of a layout and its mirror image, this holds for one, unless one tile fills the top row. */
static bool faces_left(const layout *tiles)
{
    int leftmost = 0;
    int rightmost = 0;
    for (int i = 1; i < tiles->count && tiles->boxes[i].row == 0; i++) {
        if (tiles->boxes[i].column == 0)
            leftmost = i;
        if (tiles->boxes[i].column > tiles->boxes[rightmost].column)
            rightmost = i;
    }
    return leftmost <= rightmost;
}

static bool place_rest(layout *tiles, uint64_t placed, work_share *work, layout_sink sink)
{
    if (!count_step(work))
        return false;
    if (__builtin_popcountll(placed) == tiles->count)
        return !faces_left(tiles) || sink.take(sink.closure, tiles);
    int first = lowest_bit(~placed);
    int row = tiles->boxes[first].row;
    int column = first_free_column(tiles, placed, row);
    for (int i = first; i < tiles->count && tiles->boxes[i].row == row; i++) {
        if (placed & bit_at(i))
            continue;
        tiles->boxes[i].column = column;
        if (!find_overlap(tiles, placed, tiles->boxes[i])
            && !place_rest(tiles, placed | bit_at(i), work, sink))
            return false;
    }
    return true;
}

bool place_in_columns(const layout *in_rows, work_share *work, layout_sink sink)
{
    layout tiles = *in_rows;
    return place_rest(&tiles, 0, work, sink);
}
