#include "read/table.h"

#include "tiling/grid_repeat.h"

#include <limits.h>

enum {
    MAX_NAME_BYTES = 256 << 20
};

const int *table_values(const table *rows, size_t row, size_t *count)
{
    size_t start = row > 0 ? rows->rows.items[row - 1].end : 0;
    *count = rows->rows.items[row].end - start;
    return *count > 0 ? rows->values.items + start : NULL;
}

const char *table_name(const table *rows, int value)
{
    return value < -HUGE_NUMBER ? rows->names.data + (value - INT_MIN) : NULL;
}

bool table_has_origin(const table *rows, int origin)
{
    for (size_t i = 1; i < rows->values.count; i++)
        if (rows->values.items[i - 1] == origin && rows->values.items[i] == origin)
            return true;
    return false;
}

/* A fifth value is a label: the last if that is a name, or else the first. */
bool table_covers_square(const table *rows)
{
    if (rows->rows.count < 3 || rows->has_no_values)
        return false;
    size reach = {0};
    double area = 0;
    for (size_t i = 0, count; i < rows->rows.count; i++) {
        const int *box = table_values(rows, i, &count);
        if (count != 4 && count != 5)
            continue;
        box += count == 5 && !table_name(rows, box[4]);
        if (min_int(min_int(box[0], box[1]), min_int(box[2], box[3])) < 0)
            continue;
        reach =
            (size){max_int(reach.height, box[0] + box[2]), max_int(reach.width, box[1] + box[3])};
        area += (double)box[2] * box[3];
    }
    return reach.height == reach.width && area > 0 && area == (double)size_area(reach);
}

static size_t pending_values(const table *rows)
{
    return rows->values.count - (rows->rows.count ? rows->rows.items[rows->rows.count - 1].end : 0);
}

static bool keep_values(table *rows, substring label, int count)
{
    size_t known = pending_values(rows);
    if (is_empty(label)) {
        rows->blanks += known > 0 ? count : 0;
        return true;
    }
    rows->has_no_values = known + (size_t)(rows->blanks + count) > MAX_LIST_FIELDS
                          || rows->names.length > MAX_NAME_BYTES;
    int value;
    if (!parse_int(label, &value)) {
        value = INT_MIN + (int)rows->names.length + 1;
        buffer_repeat(&rows->names, '\0', 1);
        append_substring(&rows->names, label);
    }
    buffer_repeat(&rows->names, '\0', rows->names.length == 0 && rows->blanks > 0);
    for (int i = -rows->blanks; i < count && !rows->has_no_values; i++)
        if (!ARRAY_PUSH(&rows->values, i < 0 ? INT_MIN : value))
            return false;
    rows->blanks = 0;
    return !rows->names.failed;
}

/* A list may be longer than a grid. */
static bool is_past_grid(const table *rows)
{
    return rows->rows.count >= MAX_GRID_SIDE && !rows->has_no_values;
}

bool table_add(read_state *reader, table *rows, substring label, int count, span at)
{
    /* NumPy prints the label 3 as `3.` or `3.0e+00`, and spreadsheets as `3.0`. */
    char digits[16];
    int number;
    if (length_of(label) > 1 && (has_byte(label, '.') || has_byte(label, '+'))
        && parse_int(label, &number) && abs(number) < HUGE_NUMBER)
        label = (substring){digits, digits + snprintf(digits, sizeof digits, "%d", number)};
    if (rows->has_margins && !is_empty(label)) {
        rect added = {(int)rows->rows.count, rows->width, 1, count};
        rows->filled = rows->filled.height == 0 ? added : rect_union(rows->filled, added);
    }
    rows->has_blank_fields |= is_empty(label);
    rows->has_no_values = rows->has_no_values || rows->is_grid;
    if (!check_label(reader, label))
        return false;
    if (!rows->has_no_values && !keep_values(rows, label, count))
        return fail_memory(&reader->error);
    rows->width += count;
    if (is_past_grid(rows) && rows->width <= MAX_GRID_SIDE)
        return true;
    if ((length_of(label) == 1 && is_one_of(*label.start, "_.")) || is_empty_label(reader, label))
        label.end = label.start;
    return grid_add_cells(&rows->grid, label.start, length_of(label),
                          is_past_grid(rows) ? rows->width : count, at, &reader->error);
}

bool table_add_row(read_state *reader, table *rows, const cells *row, const line *in)
{
    line rest = *in; /* counting columns from the last cell keeps a row linear */
    buffer unquoted = {0};
    for (size_t i = 0; i < row->runs.count && is_going(reader); i++) {
        const cell_run *same = &row->runs.items[i];
        span at = line_span(&rest, same->text);
        rest.whole.start = same->text.start;
        rest.first_column = at.column;
        table_add(reader, rows, unquoted_field(same->label, &unquoted), same->count, at);
    }
    if (unquoted.failed)
        fail_memory(&reader->error);
    buffer_release(&unquoted);
    return is_going(reader);
}

/* Rows that are mostly names are no list, and nor are so many short ones. */
static bool rules_out_list(const table *rows)
{
    size_t count = pending_values(rows);
    size_t numbers = 0;
    for (size_t i = rows->values.count - count; i < rows->values.count; i++)
        numbers += rows->values.items[i] >= -HUGE_NUMBER;
    bool is_first = count == rows->values.count;
    return is_past_grid(rows) ? count < 4 : is_first && count > 0 && numbers == 0 && !rows->is_list;
}

bool table_end_row(read_state *reader, table *rows, span at)
{
    table_row finished = {at, rows->width, (uint32_t)rows->values.count};
    rows->width = rows->blanks = 0;
    rows->has_no_values = rows->has_no_values || rules_out_list(rows);
    if (rows->rows.count > MAX_RECTS)
        return fail_too_large(&reader->error,
                              "the list has more than the limit of 3,000,000 rectangles");
    return is_going(reader) && (is_past_grid(rows) || grid_end_row(&rows->grid, &reader->error))
           && (ARRAY_PUSH(&rows->rows, finished) || fail_memory(&reader->error));
}

bool table_repeat_row(read_state *reader, table *rows, long line)
{
    table_row again = rows->rows.items[rows->rows.count - 1];
    again.at.line = line;
    if (rows->filled.height > 0 && rect_bottom(rows->filled) == (int)rows->rows.count)
        rows->filled.height++;
    return grid_repeat_row(&rows->grid, line, &reader->error)
           && (ARRAY_PUSH(&rows->rows, again) || fail_memory(&reader->error));
}

int usual_width(const table *rows)
{
    int usual = rows->rows.items[0].width;
    size_t alike = 1;
    while (alike < rows->rows.count && rows->rows.items[alike].width == usual)
        alike++;
    if (alike == rows->rows.count)
        return usual;
    uint32_t votes[MAX_GRID_SIDE + 1] = {0};
    for (size_t i = 0; i < rows->rows.count; i++)
        votes[rows->rows.items[i].width]++;
    for (size_t i = 0; i < rows->rows.count; i++) {
        int width = rows->rows.items[i].width;
        if (votes[width] + ((size_t)width == rows->rows.count) > votes[usual])
            usual = width;
    }
    return usual;
}

void table_release(table *rows)
{
    grid_release(&rows->grid);
    free(rows->rows.items);
    free(rows->values.items);
    buffer_release(&rows->names);
    *rows = (table){0};
}
