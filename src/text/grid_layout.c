#include "text/grid_layout.h"

enum {
    LOOKAHEAD_ROWS = 200,
    SAMPLE_ROWS = 4
};

static char closing_of(char frame)
{
    return (char)(frame == '[' ? ']' : frame == '(' ? ')' : frame);
}

static bool take_frame(slice *text, char frame)
{
    slice inner = *text;
    if (frame == '|') {
        inner.start += bar_length(inner);
        if (!take_suffix(&inner, "|") && !take_suffix(&inner, "│") && !take_suffix(&inner, "┃")
            && !take_suffix(&inner, "║"))
            return false;
    } else {
        take_suffix(&inner, ",");
        inner.start += slice_first(inner) == frame;
        if (!take_suffix(&inner, (char[]){closing_of(frame), '\0'}) || slice_has(inner, frame))
            return false;
    }
    if (inner.start == text->start)
        return false;
    *text = slice_trim(inner);
    return true;
}

static char guess_frame(slice text)
{
    char frame = (char)(bar_length(text) > 0 ? '|' : slice_first(text));
    return (char)(is_one_of(frame, "|[(\"'`") && take_frame(&text, frame) ? frame : '\0');
}

static bool take_closing_number(slice *text, int number)
{
    slice last = {text->end, text->end};
    while (last.start > text->start && is_digit(last.start[-1]))
        last.start--;
    slice rest = {text->start, last.start};
    int found;
    if (!slice_to_int(last, &found) || found != number || slice_is_empty(rest)
        || is_letter(rest.end[-1]))
        return false;
    *text = slice_trim(rest);
    return true;
}

/* Takes `3 `, `3: `, `3,`, `"3",` or `| 3 ` off the front, and leaves a bar that opens a frame. */
static bool take_row_number(slice *text, int *number)
{
    slice rest = *text;
    rest.start += bar_length(rest);
    skip_any(&rest, "\"[");
    take_keyword(&rest, "row");
    if (!take_int(&rest, number))
        return false;
    const char *end = rest.start;
    skip_any(&rest, "\"]:.) ");
    slice inner = rest;
    take_closing_number(&inner, *number);
    if (is_one_of(slice_first(rest), ",;\t"))
        rest.start++;
    else if (bar_length(rest) > 0 && guess_frame(inner) != '|')
        rest.start += bar_length(rest);
    else if (rest.start == end && bar_length(rest) == 0)
        return false;
    skip_any(&rest, " ");
    *text = rest;
    return true;
}

/* Tabs at either end of a line are empty fields. */
static slice with_outer_tabs(const line *in, slice text)
{
    while (text.start > in->whole.start && text.start[-1] == '\t')
        text.start--;
    while (text.end < in->whole.end && *text.end == '\t')
        text.end++;
    return text;
}

static bool find_cells(const line *in, const grid_layout *layout, slice *text)
{
    *text = without_comment(in->text);
    if (layout->separator == '\t')
        *text = with_outer_tabs(in, *text);
    int number;
    if (layout->numbered && !take_row_number(text, &number))
        return false;
    if (layout->numbered && layout->numbered_twice)
        take_closing_number(text, number);
    if (!layout->frame || take_frame(text, layout->frame))
        return true;
    skip_any(text, "|[(\"'`");
    while (!slice_is_empty(*text) && is_one_of(text->end[-1], "|])\"'`, "))
        text->end--;
    return false;
}

bool split_row(const line *text, const grid_layout *layout, candidate *row)
{
    bool found = find_cells(text, layout, &row->text);
    split_cells(&row->cells, row->text, layout->separator);
    return found && (layout->separator != PACKED || !slice_has(row->text, ' '));
}

static grid_layout guess_layout(const line *in, bool numbered)
{
    grid_layout layout = {.numbered = numbered};
    slice text = without_comment(in->text);
    int number;
    if (numbered && take_row_number(&text, &number)) {
        slice rest = text;
        layout.numbered_twice = take_closing_number(&rest, number) && guess_frame(rest);
        text = layout.numbered_twice ? rest : text;
    }
    layout.frame = guess_frame(text);
    if (layout.frame)
        take_frame(&text, layout.frame);
    layout.separator = guess_separator(text);
    if (line_is_blank(in))
        layout.separator = '\t';
    return layout;
}

/* A line that may be a row. Only a line of tabs is both blank and that. */
static const line *peek_row(mondrian_reader *reader, size_t ahead)
{
    const line *found = peek_line(reader, ahead);
    if (!found || is_comment(found->text))
        return NULL;
    return !line_is_blank(found) || slice_has(found->whole, '\t') ? found : NULL;
}

/* Steps over the rule that a table has between two rows, and over comments. */
static size_t next_row_after(mondrian_reader *reader, size_t ahead, const grid_layout *layout)
{
    const line *next = peek_line(reader, ahead + 1);
    bool skipped =
        next && (is_comment(next->text) || (layout->separator == '|' && is_rule(next->text)));
    return ahead + 1 + skipped;
}

static bool split_ahead(mondrian_reader *reader, size_t ahead, const grid_layout *layout,
                        candidate *row)
{
    const line *found = peek_row(reader, ahead);
    return found && split_row(found, layout, row) && row->cells.count > 0;
}

int count_rows(mondrian_reader *reader, size_t ahead, const grid_layout *layout, int limit)
{
    candidate *row = &reader->scratch[2];
    int rows = 0;
    for (; rows < min_int(limit, LOOKAHEAD_ROWS) && split_ahead(reader, ahead, layout, row)
           && row->cells.count == layout->width;
         rows++)
        ahead = next_row_after(reader, ahead, layout);
    return rows;
}

bool rule_is_row(const mondrian_reader *reader, const candidate *rule, const candidate *neighbor)
{
    if (rule->cells.count != neighbor->cells.count || rule->cells.count == 0
        || (bar_length(neighbor->text) > 0 && bar_length(rule->text) == 0))
        return false;
    slice symbol = rule->cells.stretches.items[0].label;
    bool has_symbols = false;
    for (size_t i = 0; i < neighbor->cells.stretches.count; i++) {
        slice label = neighbor->cells.stretches.items[i].label;
        if (slices_equal(label, symbol))
            return true;
        has_symbols = has_symbols || is_one_of(slice_first(label), "#*+~@$%&");
    }
    return is_empty_label(reader, symbol) || rule->cells.separator == SPACED
           || cells_in_common(&rule->cells, &neighbor->cells) > 0
           || (has_symbols && !is_one_of(slice_first(symbol), "-="));
}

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

/* Whether the rows from a line on start with numbers that count. They are `obvious` when they
 * cannot be cells: the rest of the row is separated otherwise, or has no numbers. */
static bool find_row_numbers(mondrian_reader *reader, size_t ahead, grid_layout *layout,
                             bool *obvious)
{
    const line *first = peek_row(reader, ahead);
    slice text = first ? first->text : slice_of("");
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
        if (!take_row_number(&text, &number) || number != (start > 1 ? start - rows : start + rows)
            || (rows == 0 && likeness_of(row) >= LIKE_HEADING))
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

static bool find_grid_with_axes(mondrian_reader *reader, const line *front, grid_layout *layout)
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

/* Rules and blank fields are rows only if the first line that differs from them says so. */
static bool filler_starts_grid(mondrian_reader *reader, const grid_layout *layout, bool is_blank)
{
    const candidate *first = &reader->scratch[0];
    candidate *row = &reader->scratch[1];
    size_t ahead = 1;
    for (; ahead < LOOKAHEAD_ROWS && split_ahead(reader, ahead, layout, row); ahead++) {
        if (slices_equal(row->text, first->text))
            continue;
        if (row->cells.count != first->cells.count || likeness_of(row) >= LIKE_HEADING)
            return false;
        return is_blank || rule_is_row(reader, first, row);
    }
    return ahead >= (size_t)max_int(first->cells.count, 2) || ahead == LOOKAHEAD_ROWS;
}

/* A grid of words shows itself where one first repeats. */
static bool words_repeat_below(mondrian_reader *reader, const grid_layout *layout)
{
    candidate *row = &reader->scratch[2];
    for (size_t ahead = 1; ahead < 16 && split_ahead(reader, ahead, layout, row); ahead++) {
        if (row->cells.count != layout->width || !has_word_labels(&row->cells))
            return false;
        if (likeness_of(row) == LIKE_ROW)
            return true;
    }
    return false;
}

/* Whether two lines are rows of one width. They are left in the first two scratch rows. */
static bool rows_agree(mondrian_reader *reader, size_t ahead, grid_layout *layout)
{
    candidate *upper = &reader->scratch[0];
    candidate *lower = &reader->scratch[1];
    if (!split_ahead(reader, ahead, layout, upper))
        return false;
    layout->width = upper->cells.count;
    if (!split_ahead(reader, next_row_after(reader, ahead, layout), layout, lower)
        || lower->cells.count != layout->width)
        return false;
    if (is_rule(lower->text) && !rule_is_row(reader, lower, upper))
        return false;
    likeness alone = likeness_of(upper);
    if (alone == LIKE_HEADING && layout->separator != PACKED && !ends_blank(&upper->cells)
        && words_repeat_below(reader, layout))
        return true;
    if (alone == LIKE_HEADING && layout->separator == PACKED && likeness_of(lower) < LIKE_HEADING
        && (layout->frame || count_rows(reader, ahead, layout, layout->width + 1) == layout->width))
        return true;
    return fits_beside(upper, lower) && (alone == LIKE_ROW || fits_beside(lower, upper));
}

/* Numbers above a grid of numbers are its size or score, unless they look cut from its rows. */
static bool numbers_are_damaged_row(mondrian_reader *reader, slice numbers,
                                    const grid_layout *below)
{
    int rows = count_rows(reader, 1, below, LOOKAHEAD_ROWS);
    size sides;
    if (parse_size(numbers, &sides) && shorter(sides) == min_int(rows, below->width)
        && longer(sides) == max_int(rows, below->width))
        return false;
    bool alike = resembles(numbers, reader->scratch[1].text);
    if (slice_length(numbers) <= 2 && (below->separator != PACKED || below->width > 4))
        return alike && rows + 1 == below->width;
    if (slice_length(numbers) <= 3 && rows == below->width)
        return false;
    const cells *own = &reader->scratch[0].cells;
    return alike
           || (rows + 1 == below->width
               && (cells_repeated(own) > 0 || own->count + 1 >= below->width));
}

static bool stands_alone(mondrian_reader *reader, const line *front)
{
    size_t ahead = 1;
    for (const line *next; (next = peek_line(reader, ahead)) && ahead < SAMPLE_ROWS; ahead++)
        if (!line_is_blank(next))
            return false;
    return front->number == 1 && ahead < SAMPLE_ROWS;
}

static bool is_one_row_grid(mondrian_reader *reader, const line *front, const grid_layout *layout)
{
    const candidate *row = &reader->scratch[0];
    likeness alone = likeness_of(row);
    if (alone == LIKE_ROW)
        return layout->separator != PACKED || !slices_equal(row->text, slice_of("..."))
               || stands_alone(reader, front);
    if (alone >= LIKE_HEADING)
        return false;
    return layout->frame == '|' || reader->order == ORDER_CELLS
           || (alone == LIKE_NUMBER && row->cells.count >= 3 && stands_alone(reader, front));
}

/* The front line has another width than the next: it is prose, a damaged row or the only one. */
static bool odd_line_starts_grid(mondrian_reader *reader, const line *front, grid_layout *layout)
{
    candidate *first = &reader->scratch[0];
    candidate *second = &reader->scratch[1];
    const line *next = peek_row(reader, 1);
    grid_layout below = next ? guess_layout(next, false) : *layout;
    bool settled = next && rows_agree(reader, 1, &below);
    split_row(front, layout, first);
    layout->width = first->cells.count;
    if (!next || !split_ahead(reader, 1, &below, second) || is_rule(next->text)
        || (!settled && likeness_of(second) >= LIKE_HEADING))
        return is_one_row_grid(reader, front, layout)
               && (!next || likeness_of(first) == LIKE_ROW || layout->frame);

    likeness alone = likeness_of(first);
    bool same_style = below.separator == layout->separator && below.frame == layout->frame;
    below.width = second->cells.count;
    if (settled)
        *layout = below;
    else if (alone <= LIKE_WORD && same_style && layout->width > 2
             && count_rows(reader, 2, layout, 2) == 2)
        return true; /* it is the second row that is damaged */
    if (alone == LIKE_NUMBER)
        return has_only_numbers(&second->cells) && likeness_of(second) <= LIKE_NUMBER
               && (settled || likeness_of(second) == LIKE_ROW || first->cells.count > 2)
               && numbers_are_damaged_row(reader, first->text, &below);
    if (alone == LIKE_ROW && (same_style || cells_repeated(&first->cells) > 1))
        return true;
    if (alone == LIKE_WORD && same_style && abs(first->cells.count - below.width) <= 1
        && count_rows(reader, 1, &below, below.width) + 1 == below.width)
        return true;
    if (alone == LIKE_PROSE || (!settled && likeness_of(second) != LIKE_ROW))
        return false;
    return resembles(first->text, second->text)
           && (alone != LIKE_HEADING || cells_repeated(&first->cells) > 0
               || (same_style && cells_in_common(&first->cells, &second->cells) > 0));
}

bool find_grid(mondrian_reader *reader, grid_layout *layout)
{
    const line *front = peek_row(reader, 0);
    if (!front)
        return false;
    *layout = guess_layout(front, false);
    candidate *first = &reader->scratch[0];
    if (!split_ahead(reader, 0, layout, first))
        return false;
    layout->width = first->cells.count;
    bool is_blank = is_blank_row(&first->cells);
    bool may_have_axes = layout->separator != PACKED || is_digit(*first->text.start);
    grid_layout axes;
    if (may_have_axes && !is_rule(front->text) && find_grid_with_axes(reader, front, &axes)) {
        *layout = axes;
        return true;
    }
    if (is_blank || is_rule(front->text))
        return split_ahead(reader, 0, layout, first)
               && filler_starts_grid(reader, layout, is_blank);
    if (rows_agree(reader, 0, layout))
        return true;

    /* The first row may hold a label that looks like a separator, or tabs only at its ends. */
    const line *next = peek_row(reader, 1);
    grid_layout below = next ? guess_layout(next, false) : *layout;
    if ((below.separator != layout->separator || below.frame != layout->frame)
        && !slice_has(front->text, ' ') && rows_agree(reader, 0, &below)) {
        *layout = below;
        return true;
    }
    return odd_line_starts_grid(reader, front, layout);
}
