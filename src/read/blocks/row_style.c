#include "read/blocks/row_style.h"

static bool take_frame(substring *text, char frame)
{
    substring inner = *text;
    if (frame == '|') {
        inner.start += bar_length(inner);
        if (!take_suffix(&inner, "|") && !take_suffix(&inner, "│") && !take_suffix(&inner, "┃")
            && !take_suffix(&inner, "║"))
            return false;
    } else {
        char closing = closing_of(frame);
        trim_end(&inner, ",;+\\ ");
        inner.start += first_byte(inner) == frame;
        if (!take_suffix(&inner, (char[]){closing, '\0'}) || has_byte(inner, frame))
            return false;
        take_suffix(&inner, "\\n");
    }
    if (inner.start == text->start)
        return false;
    *text = trimmed(inner);
    return true;
}

/* Packed cells may be braces, since programs that count labels up from `a` reach them. */
static char guess_frame(substring text)
{
    char frame = (char)(bar_length(text) > 0 ? '|' : first_byte(text));
    bool may_be_one = is_one_of(frame, "|[(\"'`") || (frame == '{' && has_byte(text, ','));
    return (char)(may_be_one && take_frame(&text, frame) ? frame : '\0');
}

static bool take_closing_number(substring *text, int number)
{
    substring rest = *text;
    trim_end(&rest, "0123456789");
    int found;
    if (!parse_int((substring){rest.end, text->end}, &found) || found != number || is_empty(rest)
        || is_letter(last_byte(rest)))
        return false;
    substring last = {rest.end - 1, text->end};
    if (*last.start == '|' && 2 * length_of(last) <= length_of(*text)
        && same_text(last, (substring){last.start - length_of(last), last.start}))
        return false; /* `1|1|1|1` is one tile */
    *text = trimmed(rest);
    return true;
}

bool take_row_number(substring *text, int *number)
{
    substring rest = *text;
    rest.start += bar_length(rest);
    skip_any(&rest, "\"[");
    take_keyword(&rest, "row");
    if (!take_int(&rest, number))
        return false;
    const char *end = rest.start;
    take_text(&rest, ",]");
    rest.start += *text->start == '"' && first_byte(rest) == '"';
    skip_any(&rest, "]:.) ");
    substring inner = rest;
    take_closing_number(&inner, *number);
    if (is_one_of(first_byte(rest), ",;\t"))
        rest.start++;
    else if (bar_length(rest) > 0 && guess_frame(inner) != '|')
        rest.start += bar_length(rest);
    else if (rest.start == end && bar_length(rest) == 0)
        return false;
    skip_any(&rest, " ");
    *text = rest;
    return true;
}

bool split_line_into_cells(const line *in, const row_style *style, split_line *row)
{
    /* Tabs at either end of a line are empty fields. */
    substring text = without_comment(in->text);
    while (style->separator == '\t' && text.start > in->whole.start && text.start[-1] == '\t')
        text.start--;
    while (style->separator == '\t' && text.end < in->whole.end && *text.end == '\t')
        text.end++;
    int number = 0;
    bool found = !style->numbered || take_row_number(&text, &number);
    if (found && style->numbered_twice)
        take_closing_number(&text, number);
    if (found && style->frame && !take_frame(&text, style->frame)) {
        found = in->is_narrowed;
        skip_any(&text, (char[]){style->frame, '\0'});
        trim_end(&text, is_one_of(style->frame, "\"'`") ? "])\"'`,; " : "|]),; ");
    }
    if (style->separator == SPACED || style->separator == ',')
        take_suffix(&text, ";"); /* MATLAB's end of a row */
    row->text = text;
    split_cells(&row->cells, text,
                (char)(in->is_narrowed && style->separator == ',' ? ATOMS : style->separator));
    row->has_margin = in->has_margin && !in->is_narrowed;
    return found && (style->separator != PACKED || !(has_byte(text, ' ') || has_byte(text, '\t')))
           && (in->is_narrowed || in->has_margin == style->has_margin);
}

bool split_row(const line *in, const row_style *style, split_line *row)
{
    bool found = split_line_into_cells(in, style, row);
    row->kind = kind_of(row);
    return found;
}

void split_alone(substring text, char separator, split_line *row)
{
    row->text = text;
    split_cells(&row->cells, text, separator);
    row->kind = kind_of(row);
}

row_style guess_style(const line *in, bool is_numbered)
{
    row_style style = {.has_margin = in->has_margin && !in->is_narrowed, .numbered = is_numbered};
    substring text = without_comment(in->text);
    int number;
    if (style.numbered && take_row_number(&text, &number)) {
        substring rest = text;
        style.numbered_twice = take_closing_number(&rest, number) && guess_frame(rest);
        text = style.numbered_twice ? rest : text;
    }
    style.frame = guess_frame(text);
    if (style.frame)
        take_frame(&text, style.frame);
    style.separator = (char)(line_is_blank(in) ? '\t' : guess_separator(text));
    if (in->is_narrowed)
        style.separator =
            (char)(length_of(take_atom(&text)) < length_of(in->text) ? ATOMS : PACKED);
    return style;
}

const line *peek_row(read_state *reader, size_t ahead)
{
    const line *found = peek_line(reader, ahead);
    if (!found || is_comment(found->text))
        return NULL;
    return !line_is_blank(found) || has_byte(found->whole, '\t') ? found : NULL;
}

size_t next_row_after(read_state *reader, size_t ahead, const row_style *style)
{
    const line *next = peek_line(reader, ahead + 1);
    bool skipped = next
                   && (is_comment(next->text) || (style->separator == '|' && is_rule(next->text))
                       || (style->double_spaced && line_is_blank(next)));
    return ahead + 1 + skipped;
}

bool split_ahead(read_state *reader, size_t ahead, const row_style *style, split_line *row)
{
    const line *found = peek_row(reader, ahead);
    return found && split_row(found, style, row) && row->cells.count > 0;
}

int count_rows(read_state *reader, size_t ahead, const row_style *style, int limit)
{
    split_line *row = &reader->spare;
    int rows = 0;
    for (const line *in; rows < min_int(limit, LOOKAHEAD_ROWS) && (in = peek_row(reader, ahead))
                         && split_line_into_cells(in, style, row)
                         && row->cells.count == style->width && ++rows < limit;)
        ahead = next_row_after(reader, ahead, style);
    return rows;
}

bool rule_is_row(const read_state *reader, const split_line *rule, const split_line *neighbor)
{
    if (rule->cells.count != neighbor->cells.count || rule->cells.count == 0
        || (bar_length(neighbor->text) > 0 && bar_length(rule->text) == 0))
        return false;
    substring symbol = rule->cells.runs.items[0].label;
    bool has_symbols = false;
    for (size_t i = 0; i < neighbor->cells.runs.count; i++) {
        substring label = neighbor->cells.runs.items[i].label;
        if (same_text(label, symbol))
            return true;
        has_symbols = has_symbols || is_one_of(first_byte(label), "#*+~@$%&");
    }
    return is_empty_label(reader, symbol) || rule->cells.separator == SPACED
           || cells_in_common(&rule->cells, &neighbor->cells) > 0
           || (has_symbols && !is_one_of(first_byte(symbol), "-="));
}
