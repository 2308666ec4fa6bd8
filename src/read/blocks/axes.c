#include "read/blocks/axes.h"

enum {
    SAMPLE_ROWS = 4
};

bool axis_value(substring label, int *value)
{
    if (length_of(label) == 1 && is_letter(*label.start)) {
        *value = to_lower(*label.start) - 'a';
        return true;
    }
    if (first_byte(label) == '[' && has_byte(label, ','))
        label = take_atom(&label);
    while (is_letter(first_byte(label)) || is_one_of(first_byte(label), "_ "))
        label.start++;
    return parse_int(label, value);
}

/* The number of labels that count up from 0 or 1, after perhaps one for the corner. */
static int axis_length(const cells *row, bool has_corner)
{
    int length = 0;
    int first = 0;
    for (size_t i = 0; i < row->runs.count; i++) {
        const cell_run *each = &row->runs.items[i];
        int value;
        if ((i == 0 && has_corner) || is_empty(each->label))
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

bool is_column_axis(const line *text, const row_style *style, split_line *scratch)
{
    row_style own = guess_style(text, false);
    split_row(text, &own, scratch);
    return style->width >= 2
           && (axis_length(&scratch->cells, false) == style->width
               || (style->numbered && axis_length(&scratch->cells, true) == style->width));
}

/* Whether the rows from a line on start with numbers that count. They are `obvious` when they
 * cannot be cells: the rest of the row is separated otherwise, or has no numbers. */
static bool find_row_numbers(read_state *reader, size_t ahead, row_style *style, bool *obvious)
{
    const line *first = peek_row(reader, ahead);
    if (!first)
        return false;
    substring text = first->text;
    int start;
    if (!take_row_number(&text, &start))
        return false;
    const line *second = peek_row(reader, ahead + 1);
    int next;
    text = second ? second->text : text;
    if (second && !is_rule(text) && (!take_row_number(&text, &next) || abs(next - start) != 1))
        return false;
    *style = guess_style(first, true);
    row_style plain = guess_style(first, false);
    split_line *row = &reader->spare;
    bool has_digits = false;
    int rows = 0;
    int even_rows = 0;
    for (; rows < SAMPLE_ROWS && split_ahead(reader, ahead, style, row); rows++) {
        int number;
        text = peek_row(reader, ahead)->text;
        bool counts =
            take_row_number(&text, &number) && number == (start > 1 ? start - rows : start + rows);
        if (!counts && even_rows >= 2 && row->cells.count != style->width)
            break;
        if (!counts || (rows == 0 && row->kind >= KIND_HEADING))
            return false;
        style->width = rows == 0 ? row->cells.count : style->width;
        even_rows += row->cells.count == style->width;
        has_digits = has_digits || has_digit_label(&row->cells);
        ahead = next_row_after(reader, ahead, style);
    }
    bool marked = has_byte(first->text, ':') || find_text(first->text, "] ")
                  || (style->frame && plain.frame != style->frame);
    *obvious = marked || !has_digits || (plain.separator != style->separator && style->width > 3);
    return rows >= 2 && style->width >= 2 && start >= 0;
}

/* Column names without row numbers differ from a first row in kind, or are one row too many. */
static bool heads_plain_rows(read_state *reader, const line *front, size_t first_row,
                             row_style *style)
{
    split_line *header = &reader->upper;
    split_line *row = &reader->lower;
    *style = guess_style(peek_row(reader, first_row), false);
    if (!split_ahead(reader, first_row, style, row) || row->kind != KIND_ROW || is_rule(row->text))
        return false;
    int width = style->width = row->cells.count;
    bool counts = is_column_axis(front, style, header);
    if (is_blank_row(&header->cells))
        return first_row > 1;
    bool numeric = has_only_numbers(&row->cells);
    if (width < 3 || cells_in_common(&header->cells, &row->cells) > (counts ? 2 : 0))
        return false;
    if (!counts)
        return numeric && style->separator != PACKED && header->cells.count == width
               && header->cells.runs.count == (size_t)width && !has_digit_label(&header->cells)
               && header->kind == KIND_ROW;
    if (length_of(header->cells.runs.items[1].label) > 1 && !has_digit_label(&header->cells)
        && length_of(row->cells.runs.items[0].label) == 1
        && is_letter(*row->cells.runs.items[0].label.start))
        return true; /* V1 V2 V3 */
    if (has_digit_label(&header->cells) != has_digit_label(&row->cells))
        return has_digit_label(&header->cells) || numeric;
    return width > 3 && cells_repeated(&row->cells) > 0 && has_digit_label(&header->cells)
           && count_rows(reader, first_row, style, width + 1) == width;
}

bool find_grid_with_axes(read_state *reader, const line *front, row_style *style)
{
    bool obvious = false;
    if (find_row_numbers(reader, 0, style, &obvious) && obvious)
        return true;
    const line *second = peek_row(reader, 1);
    size_t first_row = second && is_rule(second->text) ? 2 : 1;
    if (!second || !peek_row(reader, first_row) || same_text(front->text, second->text))
        return false;
    bool found = find_row_numbers(reader, first_row, style, &obvious);
    if (found && !is_column_axis(front, style, &reader->upper)) {
        style->numbered_twice = true;
        style->width--;
        found = is_column_axis(front, style, &reader->upper);
    }

    /* In a grid of numbers, an axis is one cell short, or has a corner that is no number. */
    const cells *header = &reader->upper.cells;
    if (found && !obvious && header->count > style->width)
        found = !is_digit(first_byte(header->runs.items[0].label));
    found = found || heads_plain_rows(reader, front, first_row, style);
    style->header_lines = first_row;
    return found;
}
