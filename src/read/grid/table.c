#include "read/grid/grid.h"

#include <limits.h>

int table_value(const table *rows, size_t row, int column, const char **name)
{
    int value = (size_t)column < rows->stride
                    ? rows->values.items[row * rows->stride + (size_t)column]
                    : INT_MIN;
    *name = value >= -HUGE_NUMBER ? NULL
            : value == INT_MIN    ? ""
                                  : rows->names.data + (value - INT_MIN);
    return value;
}

/* Adds values up to a count for the row. The first row tells how many each has. */
static void keep_values(read_state *reader, table *rows, substring label, size_t end)
{
    size_t most = rows->rows.count > 0 ? rows->stride : KEPT_FIELDS;
    end = rows->rows.count * rows->stride + (end < most ? end : most);
    int value = INT_MIN;
    if (rows->values.count < end && !is_empty(label) && !parse_int(label, &value)) {
        buffer_repeat(&rows->names, '\0', 1);
        value = INT_MIN + (int)rows->names.length;
        append_substring(&rows->names, label);
    }
    while (rows->values.count < end && is_going(reader))
        if (rows->names.failed || !ARRAY_PUSH(&rows->values, value))
            fail_memory(&reader->error);
}

/* A cell that no square covers yet is the top left corner of one, whose cells must all agree. */
static void add_sides(read_state *reader, table *rows, substring label, int count, span at)
{
    int row = (int)rows->rows.count;
    int side = 0;
    bool is_side = is_empty(label) || (parse_int(label, &side) && side >= 0);
    if (!rows->square_at && !(rows->square_at = allocate_for(reader, MAX_GRID_SIDE, sizeof(rect))))
        return;
    for (int column = rows->width; column < rows->width + count; column++) {
        rect *square = &rows->square_at[column];
        bool is_covered = rect_bottom(*square) > row;
        if ((!is_side || (is_covered && square->width != side)) && !reader->origin.damaged)
            damage(reader, (fault){"bad-rectangle", at, .culprits.cells = {row, column, 1, 1}},
                   "the cell at row %d, column %d does not hold the side of its square", row,
                   column);
        for (int i = 0; !is_covered && i < side && column + i < MAX_GRID_SIDE; i++)
            square[i] = (rect){row, column, side, side};
        if (!is_covered && side > 0)
            add_rect(reader, &rows->squares, *square, substring_of(""), at);
    }
}

void table_add(read_state *reader, table *rows, cell_run cells, bool is_exact, span at)
{
    substring label = has_only(cells.label, " ") ? substring_of("") : cells.label;
    char digits[16];
    int number;
    if (!is_exact && length_of(label) > 1 && has_any(label, ".+") && parse_int(label, &number)
        && abs(number) < HUGE_NUMBER)
        label = (substring){digits, digits + snprintf(digits, sizeof digits, "%d", number)};
    if (!is_empty(label)) {
        rect added = {(int)rows->rows.count, rows->width, 1, cells.count};
        rows->filled = rows->filled.height == 0 ? added : rect_union(rows->filled, added);
        rows->repeats += cells.count - 1;
    }
    if (check_label(reader, label) && !rows->is_packed)
        keep_values(reader, rows, label, (size_t)rows->width + (size_t)cells.count);
    if ((length_of(label) == 1 && is_one_of(*label.start, "_.")) || is_empty_label(reader, label))
        label.end = label.start;
    if (rows->rows.count >= MAX_GRID_SIDE) /* a list may be longer than a grid */
        rows->grid.column = rows->width;
    if ((rows->rows.count < MAX_GRID_SIDE || rows->width + cells.count > MAX_GRID_SIDE)
        && is_going(reader)
        && grid_add_cells(&rows->grid, label.start, length_of(label), cells.count, at,
                          &reader->error)
        && demands(reader, "sides"))
        add_sides(reader, rows, label, cells.count, at);
    rows->width += cells.count;
}

void table_end_row(read_state *reader, table *rows, span at)
{
    rows->stride = rows->rows.count > 0
                       ? rows->stride
                       : rows->values.count + (rows->width < 4 && !rows->is_packed ? 2 : 0);
    keep_values(reader, rows, substring_of(""), rows->stride);
    if (is_going(reader)
        && (rows->rows.count >= MAX_GRID_SIDE || grid_end_row(&rows->grid, &reader->error))
        && !ARRAY_PUSH(&rows->rows, (table_row){at, rows->width}))
        fail_memory(&reader->error);
    rows->width = 0;
}

void table_add_row(read_state *reader, table *rows, const row *cells, bool has_name)
{
    line rest = *cells->in; /* counting columns from the last cell keeps a row linear */
    buffer unquoted = {0};
    for (size_t i = 0; i < cells->runs.count && is_going(reader); i++) {
        cell_run run = cells->runs.items[i];
        span at = line_span(&rest, run.text);
        rest.whole.start = run.text.start;
        rest.first_column = at.column;
        bool is_exact = cells->shape.has_bars && *run.label.end == '"';
        run.label = unquoted_field(run.label, &unquoted);
        if ((run.count -= i == 0 && has_name) > 0)
            table_add(reader, rows, run, is_exact, at);
    }
    if (rows->is_packed && has_only(cells->text, DIGITS)) /* it may be a count */
        keep_values(reader, rows, cells->text, 1);
    if (unquoted.failed)
        fail_memory(&reader->error);
    buffer_release(&unquoted);
    table_end_row(reader, rows, line_span(cells->in, cells->text));
}

bool table_is_full(const table *rows)
{
    size_t width = (size_t)max_int(rows->grid.size.width, KEPT_FIELDS);
    return rows->rows.count > (size_t)MAX_RECTS * KEPT_FIELDS / width
           || rows->names.length > MAX_NAME_BYTES;
}

/* The board's width is that of most rows. Among equals, one that makes it square wins. */
static void report_ragged_rows(read_state *reader, const table *rows, int widest)
{
    int votes[MAX_GRID_SIDE + 1];
    memset(votes, 0, ((size_t)widest + 1) * sizeof *votes);
    int usual = rows->rows.items[0].width;
    for (size_t i = 0; i < rows->rows.count; i++) {
        int width = rows->rows.items[i].width;
        votes[width] += 2 + (votes[width] == 0 && (size_t)width == rows->rows.count);
        usual = votes[width] > votes[usual] ? width : usual;
    }
    for (size_t i = 0; i < rows->rows.count; i++) {
        table_row row = rows->rows.items[i];
        fault uneven = {
            "ragged-row", row.at,
            "write _ for an empty cell, `# ` before a remark, and a blank line between boards",
            .culprits.cells = {(int)i, min_int(row.width, usual), 1, abs(row.width - usual)}};
        if (row.width != usual)
            damage(reader, uneven, "this row has %d %s, but the board is %d wide", row.width,
                   row.width == 1 ? "cell" : "cells", usual);
    }
}

/* A table with a rising column is a log's progress if it has fractions, or if it is tall and its
 * numbers are not just those of its tiles. */
static bool is_progress(const table *rows, const mondrian_tiling *grid, size_t labels)
{
    size_t height = rows->rows.count;
    int rise = 0;
    bool has_fraction = false;
    for (int column = 0; (size_t)column < rows->stride; column++) {
        const char *name;
        int first = table_value(rows, 0, column, &name);
        int last = first;
        bool rises = !name;
        for (size_t row = 1; rises && row < height; row++) {
            int value = table_value(rows, row, column, &name);
            rises = value > last;
            last = value;
        }
        rise = rises ? max_int(rise, last - first) : rise;
        for (size_t row = 0; row < 2 && row < height; row++) {
            table_value(rows, row, column, &name);
            has_fraction |= name && is_number(substring_of(name));
        }
    }
    bool is_numbering =
        labels == grid->tiles.count && (size_t)rise <= labels && height <= MAX_GRID_SIDE;
    bool is_tall =
        height >= PROGRESS_ROWS && height > (size_t)grid->size.width * (1 + rows->is_packed);
    return rise > 0 && (has_fraction || (is_tall && !is_numbering));
}

/* Spreadsheets surround a board with blank fields, but those may be its empty cells too. They are
 * kept if they make the board square, or if it has other gaps and cannot be made square. */
static void drop_rims(read_state *reader, mondrian_tiling *grid, rect filled)
{
    size whole = grid->size;
    if (filled.height == whole.width)
        filled = (rect){filled.row, 0, filled.height, whole.width};
    if (whole.height != whole.width && filled.height > 0 && rect_area(filled) < size_area(whole)
        && (filled.height == filled.width || grid->coverage == rect_area(filled)))
        crop_and_turn(grid, filled, (turning){0}, &reader->error);
}

static mondrian_tiling *finish_grid(read_state *reader, table *rows, mondrian_tiling *grid)
{
    if (rows->rows.count > MAX_GRID_SIDE)
        refuse(reader, "too-large", NULL, "the grid has more than the limit of 5,000 rows");
    else if (grid->size.width == 0)
        refuse(reader, "no-board", NULL, "these rows are empty");
    else
        report_ragged_rows(reader, rows, grid->size.width);
    if (rows->has_rims && !reader->origin.damaged && !rows->square_at)
        drop_rims(reader, grid, rows->filled);
    if (!rows->square_at || reader->origin.damaged)
        return grid;
    rows->squares.declared = grid->size;
    mondrian_tiling_free(grid);
    return rect_list_finish(reader, &rows->squares, "each cell holds the side of its square");
}

mondrian_tiling *finish_table(read_state *reader, table *rows)
{
    bool is_full = table_is_full(rows);
    mondrian_tiling *grid = is_going(reader) ? grid_finish(&rows->grid, &reader->error) : NULL;
    mondrian_tiling *board = NULL;
    bool is_open = grid && !rows->is_grid && rows->stride > 0 && rows->rows.count > 0;
    size_t labels = is_open ? count_labels(grid, &reader->error) : 0;
    rows->is_prose |=
        is_open && !rows->is_list && !rows->is_literal && is_progress(rows, grid, labels);
    if (is_full && !rows->is_prose)
        (void)fail_too_large(
            &reader->error,
            "there are more rows than the limit of 5,000 in a grid or 3,000,000 in a list");
    bool is_list = is_open && !is_full && read_bare_list(reader, rows, grid, labels, &board);
    bool is_grid = grid && !is_list && !rows->is_prose && is_going(reader);
    if (is_grid)
        board = finish_grid(reader, rows, grid);
    else
        mondrian_tiling_free(grid);
    table_release(rows);
    rows->is_grid = is_grid;
    return board;
}

void table_release(table *rows)
{
    grid_release(&rows->grid);
    rect_list_release(&rows->squares);
    free(rows->square_at);
    free(rows->rows.items);
    free(rows->values.items);
    buffer_release(&rows->names);
    *rows = (table){0};
}
