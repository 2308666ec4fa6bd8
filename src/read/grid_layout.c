#include "read/grid_layout.h"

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

bool take_row_number(slice *text, int *number)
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

grid_layout guess_layout(const line *in, bool numbered)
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

const line *peek_row(mondrian_reader *reader, size_t ahead)
{
    const line *found = peek_line(reader, ahead);
    if (!found || is_comment(found->text))
        return NULL;
    return !line_is_blank(found) || slice_has(found->whole, '\t') ? found : NULL;
}

size_t next_row_after(mondrian_reader *reader, size_t ahead, const grid_layout *layout)
{
    const line *next = peek_line(reader, ahead + 1);
    bool skipped =
        next && (is_comment(next->text) || (layout->separator == '|' && is_rule(next->text)));
    return ahead + 1 + skipped;
}

bool split_ahead(mondrian_reader *reader, size_t ahead, const grid_layout *layout, candidate *row)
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
