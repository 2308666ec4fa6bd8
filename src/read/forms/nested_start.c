#include "read/forms/nested_start.h"

#include "read/blocks/last_grid.h"
#include "read/blocks/row_style.h"
#include "read/forms/tokens.h"

enum {
    LONGEST_PREFIX = 80
};

/* Whether the text after the opening brackets fits them. `last` is the innermost. */
static bool starts_value(substring text, char last, int depth)
{
    char c = first_byte(text);
    if (is_one_of(c, "\"'") || (c == '}' && last == '{') || (c == ']' && depth == 1))
        return true;
    if (is_empty(take_bare_word(&text)))
        return false;
    if (last == '{' && (take_text(&text, ":") || (c == '.' && take_text(&text, "="))))
        return true;
    return (is_letter(c) && (first_byte(text) == '(' || names_type(text)) && last != '{')
           || (depth > 1 && (is_empty(text) || is_one_of(*text.start, ", ]}")));
}

/* A brace at the end of a line more often opens a block of code, unless a value is due. */
static bool may_open_array(substring text)
{
    trim_end(&text, "{ ");
    return !(is_letter(last_byte(text)) || last_byte(text) == ')') || find_text(text, "[]")
           || take_suffix(&text, "return");
}

static bool opens_value(read_state *reader, substring text)
{
    const line *first = lines_peek(&reader->lines, 0);
    bool alone = length_of(first->text) == 1;
    char last = 0;
    int depth = 0;
    for (size_t ahead = 1; depth <= MAX_DEPTH;) {
        skip_spaces(&text);
        if (is_empty(text) || (depth > 0 && is_comment(text)) || take_text(&text, "//")) {
            const line *next = ahead <= MAX_DEPTH ? lines_peek(&reader->lines, ahead++) : NULL;
            if (!next || (line_is_blank(next) && (depth > 1 || !alone)))
                return false;
            text = first->has_margin ? next->text : next->prose;
        } else if (take_text(&text, "/*")) {
            text.start = find_text(text, "*/") ? find_text(text, "*/") + 2 : text.end;
        } else if (depth == 1 && last == '{' && ahead > 1 && is_one_of(*text.start, "[({")
                   && !may_open_array(first->text)) {
            return false;
        } else if (is_one_of(*text.start, "[({")) {
            last = *text.start++;
            depth++;
        } else {
            return starts_value(text, last, depth);
        }
    }
    return true;
}

/* `t_0`, `red`, `2.0` or a color, rather than a row of cells. */
static bool is_long_label(substring string, split_line *row)
{
    split_alone(string, PACKED, row);
    return is_ascii(first_byte(string)) && !has_byte(string, ' ')
           && (row->kind >= KIND_WORD || (row->kind == KIND_FIGURES && has_byte(string, '.'))
               || is_color_label(string));
}

/* How many strings a list has, if they are too short or too uneven for rows, or all long labels; or
 * else 0. */
static int count_labels(read_state *reader, substring text)
{
    char separator = has_byte(text, ',') ? ',' : SPACED;
    bool has_short = false;
    bool all_are_long = true;
    bool is_uneven = false;
    size_t length = 0;
    int count = 0;
    for (bool more = true; more && count <= MAX_GRID_SIDE; count++) {
        substring string = take_field(&text, separator, &more);
        has_short = has_short || count_characters(string) <= 2;
        is_uneven =
            is_uneven || (count > 0 && length_of(string) != length && !has_byte(string, ' '));
        length = length_of(string);
        all_are_long = all_are_long && is_long_label(string, &reader->upper);
    }
    return has_short || all_are_long || is_uneven ? count : 0;
}

/* `['A', 'A', 'B']` beside another such line is a row of a grid, not a list of rows. A longer one
 * is that also if a blank or foreign line stands between them, and any is if the list goes on. */
static bool is_printed_row(read_state *reader, substring text)
{
    const line *front = lines_peek(&reader->lines, 0);
    char open = *text.start++;
    bool is_alone = is_empty(text) && peek_row(reader, 1);
    text = is_alone ? peek_row(reader, 1)->text : trimmed(text);
    const char *close = find_text(text, (char[]){closing_of(open), '\0'});
    text.end = close ? close : text.end;
    trim_end(&text, ", ");
    if (!is_one_of(first_byte(text), "\"'") || has_any(text, "[:"))
        return false;
    int count = count_labels(reader, text);
    bool has_characters = count > 2 && text.start[2] == *text.start;
    if (!close || is_alone)
        return !close && has_characters;
    if (count == reader->last_grid.size.width && is_near_last_grid(reader, front))
        return true;
    for (size_t ahead = 1; count > 0 && ahead <= (count > 4 ? 2 : 1); ahead++) {
        const line *next = peek_line(reader, ahead);
        if (!next || is_comment(next->text) || is_rule(next->text))
            return false;
        if (has_characters ? has_byte(next->text, open) && has_byte(next->text, *text.start)
                           : first_byte(next->text) == open)
            return has_any(next->text, "\"'");
        if (!has_characters && (line_is_blank(next) || is_like_title(&reader->above, next->text)))
            return false;
    }
    return false;
}

/* MATLAB prints a cell array as `{'A'}   {'B'}` or `{[ 1]}   {[12]}`. */
static bool has_braced_cells(substring text)
{
    const char *close = first_byte(text) == '{' ? find_text(text, "}  ") : NULL;
    return close && !has_any((substring){text.start + 1, close}, "{,:=")
           && first_byte(trimmed((substring){close + 1, text.end})) == '{';
}

const char *find_nested(read_state *reader)
{
    substring text = lines_peek(&reader->lines, 0)->text;
    substring inner = text;
    if (take_text(&inner, "((") && has_byte(inner, ',')
        && (is_digit(first_byte(inner)) || is_one_of(first_byte(inner), "\"'")))
        return text.start; /* tuples of tuples */
    if ((!has_byte(text, '[') && !has_byte(text, '{')) || has_braced_cells(text))
        return NULL;
    const char *start = text.start;
    for (; !is_empty(text) && text.start < start + LONGEST_PREFIX; text.start++) {
        bool is_type = text.start[0] == '[' && text.start[1] == ']'
                       && (text.start > start || has_byte(text, '{'));
        bool may_open =
            text.start == start || is_one_of(text.start[-1], " =:(\t!&")
            || (*text.start == '{'
                && (text.start[-1] == ']' || find_text((substring){start, text.start}, "[]")));
        if (is_one_of(*text.start, "[{") && may_open && !is_type && !is_double_bracketed(text)
            && opens_value(reader, text))
            return is_printed_row(reader, text) ? NULL : text.start;
    }
    return NULL;
}
