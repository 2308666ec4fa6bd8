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

bool table_add(mondrian_reader *reader, table *rows, slice label, int count, span at)
{
    label = without_decimal_zeros(label);
    if ((slice_length(label) == 1 && is_one_of(*label.start, "_."))
        || is_empty_label(reader, label))
        label.end = label.start;
    rows->width += count;
    return check_label(reader, label)
           && grid_add_cells(&rows->grid, label.start, slice_length(label), count, at,
                             &reader->error);
}

bool table_end_row(mondrian_reader *reader, table *rows, span at)
{
    table_row finished = {at, rows->width};
    rows->width = 0;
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

mondrian_tiling *table_finish(mondrian_reader *reader, table *rows)
{
    mondrian_tiling *tiling = NULL;
    if (reader_is_ok(reader)) {
        report_ragged_rows(reader, rows);
        tiling = grid_finish(&rows->grid, &reader->error);
    }
    table_release(rows);
    return tiling;
}

void table_release(table *rows)
{
    grid_release(&rows->grid);
    free(rows->rows.items);
    *rows = (table){0};
}
