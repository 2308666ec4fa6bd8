#include "text/table.h"

/* NumPy prints the label 3 as `3.`, and spreadsheets as `3.0`. */
static slice without_decimal_zeros(slice label)
{
    int number;
    if (slice_length(label) < 2 || (label.end[-1] != '.' && label.end[-1] != '0'))
        return label;
    const char *point = memchr(label.start, '.', slice_length(label));
    return point && slice_to_int(label, &number) ? (slice){label.start, point} : label;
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
    label = without_decimal_zeros(label);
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
    rows->width = 0;
    if (!reader_is_ok(reader) || !number_rows_end(reader, &rows->numbers, at))
        return false;
    if (!rows->numbers.ruled_out)
        rows->odd_row++;
    if (is_past_grid(rows))
        return true;
    return grid_end_row(&rows->grid, &reader->error)
           && (ARRAY_PUSH(&rows->rows, finished) || fail_memory(&reader->error));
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

static mondrian_tiling *finish_rects(mondrian_reader *reader, table *rows)
{
    if (!rows->numbers.ruled_out)
        return rect_list_finish(reader, &rows->numbers.list);
    fault odd = {.code = "bad-rectangle", .at = rows->rows.items[rows->odd_row].at};
    damage(reader, odd, "a rectangle needs four whole numbers: its place and its size");
    return ruined_board(reader);
}

static mondrian_tiling *finish_grid(mondrian_reader *reader, table *rows)
{
    report_ragged_rows(reader, rows);
    if (rows->grid.size.width == 0)
        damage(reader, (fault){.code = "no-board", .at = reader->draft.at}, "these rows are empty");
    mondrian_tiling *grid = grid_finish(&rows->grid, &reader->error);
    verdict found = grid && !rows->numbers.ruled_out
                        ? judge_number_rows(reader, &rows->numbers, grid)
                        : ARE_CELLS;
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
