#include "read/grid_axes.h"

enum {
    SAMPLE_ROWS = 4
};

/* The place of a label such as `3`, `V3` or `c` in a count. */
static bool axis_value(slice label, int *value)
{
    if (slice_length(label) == 1 && is_letter(*label.start)) {
        *value = to_lower(*label.start) - 'a';
        return true;
    }
    while (is_letter(slice_first(label)) || is_one_of(slice_first(label), "_ "))
        label.start++;
    return slice_to_int(label, value);
}

/* The number of labels that count up from 0 or 1, after perhaps one for the corner. */
static int axis_length(const cells *row, bool has_corner)
{
    int length = 0;
    int first = 0;
    for (size_t i = 0; i < row->stretches.count; i++) {
        const stretch *each = &row->stretches.items[i];
        int value;
        if ((i == 0 && has_corner) || slice_is_empty(each->label))
            continue;
        if (each->count > 1 || !axis_value(each->label, &value))
            return 0;
        first = length == 0 ? value : first;
        int expected = first + length++;
        if (first < 0 || first > 1 || (value != expected && value != expected % 10))
            return 0;
    }
    return length;
}

bool is_column_axis(const line *text, const grid_layout *layout, candidate *scratch)
{
    grid_layout own = guess_layout(text, false);
    split_row(text, &own, scratch);
    return layout->width >= 2
           && (axis_length(&scratch->cells, false) == layout->width
               || (layout->numbered && axis_length(&scratch->cells, true) == layout->width));
}

static bool has_digit_label(const cells *row)
{
    for (size_t i = 0; i < row->stretches.count; i++)
        if (is_digit(slice_first(row->stretches.items[i].label)))
            return true;
    return false;
}

/* Whether a line is all column numbers, as below a grid. It uses the last scratch row. */
static bool counts_columns(mondrian_reader *reader, size_t ahead)
{
    const line *text = peek_row(reader, ahead);
    grid_layout own = guess_layout(text, false);
    const cells *row = &reader->scratch[2].cells;
    split_row(text, &own, &reader->scratch[2]);
    return axis_length(row, false) == row->count;
}

/* Whether the rows from a line on start with numbers that count. They are `obvious` when they
 * cannot be cells: the rest of the row is separated otherwise, or has no numbers. */
static bool find_row_numbers(mondrian_reader *reader, size_t ahead, grid_layout *layout,
                             bool *obvious)
{
    const line *first = peek_row(reader, ahead);
    if (!first)
        return false;
    slice text = first->text;
    int start;
    if (!take_row_number(&text, &start))
        return false;
    *layout = guess_layout(first, true);
    grid_layout plain = guess_layout(first, false);
    candidate *row = &reader->scratch[2];
    bool has_digits = false;
    int rows = 0;
    for (; rows < SAMPLE_ROWS && split_ahead(reader, ahead, layout, row); rows++) {
        int number;
        text = peek_row(reader, ahead)->text;
        bool counts =
            take_row_number(&text, &number) && number == (start > 1 ? start - rows : start + rows);
        if (!counts && rows >= 2 && row->cells.count < layout->width
            && counts_columns(reader, ahead))
            break;
        if (!counts || (rows == 0 && likeness_of(row) >= LIKE_HEADING))
            return false;
        layout->width = rows == 0 ? row->cells.count : layout->width;
        has_digits = has_digits || has_digit_label(&row->cells);
        ahead = next_row_after(reader, ahead, layout);
    }
    bool marked = slice_has(first->text, ':') || plain.frame != layout->frame;
    *obvious = marked || !has_digits || (plain.separator != layout->separator && layout->width > 3);
    return rows >= 2 && layout->width >= 2 && start >= 0;
}

/* Column names without row numbers differ from a first row in kind, or are one row too many. */
static bool heads_plain_rows(mondrian_reader *reader, const line *front, size_t first_row,
                             grid_layout *layout)
{
    candidate *header = &reader->scratch[0];
    candidate *row = &reader->scratch[1];
    *layout = guess_layout(peek_row(reader, first_row), false);
    if (!split_ahead(reader, first_row, layout, row) || likeness_of(row) != LIKE_ROW)
        return false;
    int width = layout->width = row->cells.count;
    bool counts = is_column_axis(front, layout, header);
    if (is_blank_row(&header->cells))
        return first_row > 1;
    bool numeric = has_only_numbers(&row->cells);
    if (width < 3 || cells_in_common(&header->cells, &row->cells) > (counts ? 2 : 0))
        return false;
    if (!counts)
        return numeric && layout->separator != PACKED && header->cells.count == width
               && header->cells.stretches.count == (size_t)width && !has_digit_label(&header->cells)
               && likeness_of(header) == LIKE_ROW;
    if (has_digit_label(&header->cells) != has_digit_label(&row->cells))
        return has_digit_label(&header->cells) || numeric;
    return width > 3 && cells_repeated(&row->cells) > 0 && has_digit_label(&header->cells)
           && count_rows(reader, first_row, layout, width + 1) == width;
}

bool find_grid_with_axes(mondrian_reader *reader, const line *front, grid_layout *layout)
{
    bool obvious = false;
    if (find_row_numbers(reader, 0, layout, &obvious) && obvious)
        return true;
    const line *second = peek_row(reader, 1);
    size_t first_row = second && is_rule(second->text) ? 2 : 1;
    if (!second || !peek_row(reader, first_row))
        return false;
    bool found = find_row_numbers(reader, first_row, layout, &obvious);
    if (found && !is_column_axis(front, layout, &reader->scratch[0])) {
        layout->numbered_twice = true;
        layout->width--;
        found = is_column_axis(front, layout, &reader->scratch[0]);
    }

    /* In a grid of numbers, an axis is one cell short, or has a corner that is no number. */
    const cells *header = &reader->scratch[0].cells;
    if (found && !obvious && header->count > layout->width)
        found = !is_digit(slice_first(header->stretches.items[0].label));
    found = found || heads_plain_rows(reader, front, first_row, layout);
    layout->header_lines = first_row;
    return found;
}
