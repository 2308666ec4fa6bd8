#include "read/table.h"

#include "tiling/grid_repeat.h"

/* NumPy prints the label 3 as `3.` or `3.0e+00`, and spreadsheets as `3.0`. */
static slice plain_number(slice label, char digits[static 16])
{
    int number;
    if (slice_length(label) < 2 || !(slice_has(label, '.') || slice_has(label, '+'))
        || !slice_to_int(label, &number) || abs(number) == HUGE_NUMBER)
        return label;
    return (slice){digits, digits + snprintf(digits, 16, "%d", number)};
}

static bool demands_rects(const table *rows)
{
    return rows->are_rects || rows->order > ORDER_CELLS;
}

/* A list of rectangles may be longer than a grid. */
static bool is_past_grid(const table *rows)
{
    return rows->rows.count == MAX_GRID_SIDE && !rows->numbers.ruled_out;
}

bool table_add(mondrian_reader *reader, table *rows, slice label, int count, span at)
{
    char digits[16];
    label = plain_number(label, digits);
    if (rows->has_margins && !slice_is_empty(label)) {
        rect added = {(int)rows->rows.count, rows->width, 1, count};
        rows->filled = rows->filled.height == 0 ? added : rect_union(rows->filled, added);
    }
    if (rows->order == ORDER_CELLS && !rows->are_rects)
        rows->numbers.ruled_out = true;
    if (!rows->numbers.ruled_out)
        number_rows_add(&rows->numbers, label, count);
    if (is_past_grid(rows) && ++rows->width <= MAX_GRID_SIDE)
        return true;
    if ((slice_length(label) == 1 && is_one_of(*label.start, "_."))
        || is_empty_label(reader, label))
        label.end = label.start;
    rows->width += count;
    return check_label(reader, label)
           && grid_add_cells(&rows->grid, label.start, slice_length(label), count, at,
                             &reader->error);
}

bool table_add_row(mondrian_reader *reader, table *rows, const cells *row, const line *in)
{
    line rest = *in; /* counting columns from the last cell keeps a row linear */
    for (size_t i = 0; i < row->stretches.count; i++) {
        const stretch *same = &row->stretches.items[i];
        span at = line_span(&rest, same->text);
        rest.whole.start = same->text.start;
        rest.first_column = at.column;
        if (!table_add(reader, rows, same->label, same->count, at))
            return false;
    }
    return true;
}

bool table_end_row(mondrian_reader *reader, table *rows, span at)
{
    table_row finished = {at, rows->width};
    bool is_blank = rows->numbers.count == 0;
    rows->width = 0;
    if (!reader_is_ok(reader) || !number_rows_end(reader, &rows->numbers, at))
        return false;

    if (is_past_grid(rows) && !is_blank)
        return true;
    return grid_end_row(&rows->grid, &reader->error)
           && (ARRAY_PUSH(&rows->rows, finished) || fail_memory(&reader->error));
}

bool table_repeat_row(mondrian_reader *reader, table *rows, long line)
{
    table_row again = rows->rows.items[rows->rows.count - 1];
    again.at.line = line;
    if (rows->filled.height > 0 && rect_bottom(rows->filled) == (int)rows->rows.count)
        rows->filled.height++;
    return grid_repeat_row(&rows->grid, line, &reader->error)
           && (ARRAY_PUSH(&rows->rows, again) || fail_memory(&reader->error));
}

/* The width that most rows have. Among equals, one that makes the board square wins. */
static int usual_width(const table *rows)
{
    uint16_t votes[MAX_GRID_SIDE + 1] = {0};
    int usual = rows->rows.items[0].width;
    for (size_t i = 0; i < rows->rows.count; i++)
        votes[rows->rows.items[i].width]++;
    for (size_t i = 0; i < rows->rows.count; i++) {
        int width = rows->rows.items[i].width;
        if (votes[width] + ((size_t)width == rows->rows.count) > votes[usual])
            usual = width;
    }
    return usual;
}

static void report_ragged_rows(mondrian_reader *reader, const table *rows)
{
    bool ragged = false;
    for (size_t i = 1; i < rows->rows.count; i++)
        ragged = ragged || rows->rows.items[i].width != rows->rows.items[0].width;
    int usual = ragged ? usual_width(rows) : 0;
    for (size_t i = 0; ragged && i < rows->rows.count; i++) {
        table_row row = rows->rows.items[i];
        if (row.width == usual)
            continue;
        fault uneven = {
            .code = "ragged-row",
            .at = row.at,
            .hint = "write _ for an empty cell, `# ` before a remark, and a blank line between "
                    "boards",
            .culprits.cells = {(int)i, min_int(row.width, usual), 1, abs(row.width - usual)},
        };
        damage(reader, uneven, "this row has %d %s, but the board is %d wide", row.width,
               row.width == 1 ? "cell" : "cells", usual);
    }
}

static void crop(mondrian_tiling *tiling, rect kept)
{
    tiling->size = rect_size(kept);
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        tiling->tiles.items[i].box.row -= kept.row;
        tiling->tiles.items[i].box.column -= kept.column;
    }
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        tiling->pieces.items[i].box.row -= kept.row;
        tiling->pieces.items[i].box.column -= kept.column;
    }
}

/* Spreadsheets surround a board with blank fields, but those may be its empty cells too. They are
 * kept if they make the board square, or if it has other gaps and cannot be made square. */
static void drop_blank_margins(mondrian_tiling *tiling, rect filled)
{
    size whole = tiling->size;
    if (filled.height == 0 || whole.height == whole.width)
        return;
    if (filled.height == whole.width)
        crop(tiling, (rect){filled.row, 0, filled.height, whole.width});
    else if (filled.height == filled.width || tiling->coverage == rect_area(filled))
        crop(tiling, filled);
}

static mondrian_tiling *finish_rects(mondrian_reader *reader, table *rows)
{
    if (rows->numbers.odd_count == 0)
        return rect_list_finish(reader, &rows->numbers.list);
    fault odd = {.code = "bad-rectangle", .at = rows->numbers.first_odd};
    damage(reader, odd, "a rectangle needs four whole numbers: its place and its size");
    return ruined_board(reader);
}

static mondrian_tiling *finish_grid(mondrian_reader *reader, table *rows)
{
    report_ragged_rows(reader, rows);
    if (rows->grid.size.width == 0)
        damage(reader, (fault){.code = "no-board", .at = reader->draft.at}, "these rows are empty");
    mondrian_tiling *grid = grid_finish(&rows->grid, &reader->error);
    verdict found = grid && !reader->draft.damaged ? judge_number_rows(reader, &rows->numbers, grid)
                                                   : ARE_CELLS;
    if (found == ARE_CELLS && grid && !reader->draft.damaged)
        drop_blank_margins(grid, rows->filled);
    if (found == ARE_CELLS)
        return grid;
    mondrian_tiling_free(grid);
    if (found == ARE_RECTS)
        return finish_rects(reader, rows);
    fault twofold = {"ambiguous", rows->rows.items[0].at,
                     .hint = "choose with --from grid, --from rects or --from corners"};
    damage(reader, twofold,
           "these numbers can be the cells of a grid, or rectangles: row, column, height, width, "
           "or the corners x0, y0, x1, y1");
    return ruined_board(reader);
}

mondrian_tiling *table_finish(mondrian_reader *reader, table *rows)
{
    mondrian_tiling *tiling = NULL;
    bool too_long = rows->numbers.list.items.count > MAX_GRID_SIDE;
    if (reader_is_ok(reader))
        tiling = demands_rects(rows) || too_long ? finish_rects(reader, rows)
                                                 : finish_grid(reader, rows);
    table_release(rows);
    return tiling;
}

void table_release(table *rows)
{
    grid_release(&rows->grid);
    free(rows->rows.items);
    number_rows_release(&rows->numbers);
    *rows = (table){0};
}
