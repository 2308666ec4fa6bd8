#include "read/lex/cells.h"

#include "tiling/tiling.h"

enum {
    MAX_SPLIT_CELLS = MAX_GRID_SIDE + 3
};

/* Only cells that are stored count, so a row with cells has a cell_run also when memory runs out.
 */
static void add_cells(cells *row, substring label, substring text, int count)
{
    size_t known = row->runs.count;
    if (known > 0 && same_text(row->runs.items[known - 1].label, label)) {
        row->runs.items[known - 1].count += count;
        row->runs.items[known - 1].text.end = text.end;
    } else if (!ARRAY_PUSH(&row->runs, (cell_run){label, text, count})) {
        row->failed = true;
        return;
    }
    row->count += count;
}

static void split_packed(cells *row, substring text)
{
    for (skip_spaces(&text); !is_empty(text) && row->count < MAX_SPLIT_CELLS; skip_spaces(&text)) {
        const char *start = text.start;
        const char *end = start + 1;
        while (end < text.end && *end == *start)
            end++;
        end -= end < text.end && !is_ascii(*end); /* an accent may follow the last */
        if (is_ascii(*start) && end > start) {
            add_cells(row, (substring){start, start + 1}, (substring){start, end},
                      (int)(end - start));
            text.start = end;
        } else {
            text.start += utf8_cluster_length(start, length_of(text));
            add_cells(row, (substring){start, text.start}, (substring){start, text.start}, 1);
        }
    }
}

size_t bar_length(substring text)
{
    if (first_byte(text) != "│"[0])
        return first_byte(text) == '|';
    return take_text(&text, "│") || take_text(&text, "┃") || take_text(&text, "║") ? 3 : 0;
}

static size_t separator_length(substring text, char separator)
{
    if (separator == '|')
        return bar_length(text);
    return *text.start == separator || (separator == SPACED && *text.start == '\t');
}

static void skip_padding(substring *text, char separator)
{
    while (first_byte(*text) == ' ' || (separator != '\t' && first_byte(*text) == '\t'))
        text->start++;
}

/* A quote counts only if its partner ends the field. A doubled one stays in the label. */
static bool take_quoted(substring *text, char separator, substring *field)
{
    char quote = first_byte(*text);
    if (quote != '"' && quote != '\'')
        return false;
    const char *close = text->start + 1;
    while (close < text->end && (*close != quote || (close + 1 < text->end && close[1] == quote)))
        close += *close == quote ? 2 : 1;
    if (close == text->end)
        return false;
    substring rest = {close + 1, text->end};
    if (separator != SPACED)
        skip_padding(&rest, separator);
    if (!is_empty(rest) && !separator_length(rest, separator))
        return false;
    *field = (substring){text->start + 1, close};
    *text = rest;
    return true;
}

substring take_field(substring *text, char separator, bool *more)
{
    substring rest = *text;
    skip_padding(&rest, separator);
    substring field;
    if (!take_quoted(&rest, separator, &field)) {
        field.start = rest.start;
        while (!is_empty(rest) && !separator_length(rest, separator))
            rest.start++;
        field.end = rest.start;
    }
    if (separator == SPACED)
        skip_spaces(&rest);
    *more = !is_empty(rest);
    if (*more && separator != SPACED)
        rest.start += separator_length(rest, separator);
    *text = rest;
    return trimmed(field);
}

int take_copies(substring *text, substring taken)
{
    size_t length = length_of(taken);
    const char *end = text->start;
    while (end + 1 < text->end && *end == end[-(ptrdiff_t)length]
           && (size_t)(end - text->start) < length * MAX_SPLIT_CELLS)
        end++;
    int copies = 0;
    for (; copies < MAX_SPLIT_CELLS && (size_t)(end - text->start) >= length; copies++)
        text->start += length;
    return copies;
}

static void split_fields(cells *row, substring text, char separator)
{
    for (bool more = true; more && row->count < MAX_SPLIT_CELLS;) {
        const char *start = text.start;
        substring field = take_field(&text, separator, &more);
        substring taken = {start, text.start};
        int copies = more ? take_copies(&text, taken) : 0;
        substring place = {field.start, field.end + (size_t)copies * length_of(taken)};
        add_cells(row, field, place, 1 + copies);
    }
}

static void split_bracketed(cells *row, substring text)
{
    for (const char *close; row->count < MAX_SPLIT_CELLS && !is_empty(text = trimmed(text));) {
        close = find_text(text, "]");
        substring label = {text.start + (*text.start == '['), close ? close : text.end};
        add_cells(row, trimmed(label), label, 1);
        text.start = close ? close + 1 : text.end;
    }
}

/* Arrows and the characters that draw boxes are signs. */
static bool is_atom_start(substring text)
{
    char c = *text.start;
    if (c == '\xE2' && length_of(text) > 2)
        return !is_one_of(text.start[1], "\x86\x87\x94\x95");
    return is_letter(c) || is_digit(c) || c == '_' || c == '.' || !is_ascii(c);
}

/* The length of `\n`, `&nbsp;`, `</td>` or one sign. */
static size_t sign_length(substring text)
{
    substring rest = {text.start + 1, text.end};
    substring name;
    char c = *text.start;
    if (c == '\\' && is_letter(first_byte(rest)))
        return 2;
    rest.start += c == '<' && first_byte(rest) == '/';
    if (is_one_of(c, "&<") && is_lower(first_byte(rest)) && take_word(&rest, &name)
        && length_of(name) > 1 && is_one_of(first_byte(rest), ";>"))
        return (size_t)(rest.start - text.start);
    return c == '\xE2' && length_of(text) > 2 ? 3 : 1;
}

substring take_atom(substring *text)
{
    if (is_empty(*text))
        return *text;
    const char *start = text->start;
    while (!is_empty(*text) && !is_atom_start(*text))
        text->start += sign_length(*text);
    bool is_negative =
        text->start > start + 1 && text->start[-1] == '-' && is_digit(first_byte(*text));
    start = text->start - is_negative;
    while (!is_empty(*text) && is_atom_start(*text))
        text->start++;
    return (substring){start, text->start};
}

substring take_word_or_number(substring *text)
{
    substring atom = take_atom(text);
    substring rest = atom;
    int number;
    if (!is_digit(first_byte(atom)) || !take_int(&rest, &number))
        return atom;
    const char *end = rest.start;
    if ((take_times(&rest) || take_text(&rest, "..")) && is_digit(first_byte(rest)))
        text->start = rest.start;
    else if (!is_among((substring){end, atom.end}, "px mm cm f l u ."))
        return atom;
    return (substring){atom.start, end};
}

void split_cells(cells *row, substring text, char separator)
{
    row->runs.count = 0;
    row->count = 0;
    row->separator = separator;
    if (separator == PACKED)
        split_packed(row, text);
    else if (separator == ATOMS)
        for (substring atom; row->count < MAX_SPLIT_CELLS && !is_empty(atom = take_atom(&text));)
            add_cells(row, atom, atom, 1);
    else if (separator == BRACKETED)
        split_bracketed(row, text);
    else
        split_fields(row, text, separator);
}

substring unquoted_field(substring field, buffer *spare)
{
    if (length_of(field) < 2 || *field.end != '"' || !has_byte(field, '"'))
        return field;
    buffer_truncate(spare, 0);
    for (const char *pair; (pair = find_text(field, "\"\"")); field.start = pair + 2)
        append_substring(spare, (substring){field.start, pair + 1});
    append_substring(spare, field);
    return contents_of(spare);
}

/* Separators within a quoted field do not count, nor does MATLAB's at the end of a row. */
char guess_separator(substring text)
{
    int counts[128] = {0};
    bool has_box_bar = false;
    char previous = ',';
    for (const char *at = text.start; at < text.end; previous = *at++) {
        const char *close = *at == '"' && is_one_of(previous, ",;|\t \"")
                                ? find_text((substring){at + 1, text.end}, "\"")
                                : NULL;
        at = close ? close : at;
        if (is_ascii(*at))
            counts[(int)*at]++;
        else
            has_box_bar = has_box_bar || bar_length((substring){at, text.end}) > 0;
    }
    if (counts[';'] == 1 && last_byte(text) == ';' && counts[','] + counts[' '] > 0)
        counts[';'] = 0;
    if (counts['\t'] || counts[';'] || counts[','])
        return (char)(counts['\t']                                    ? '\t'
                      : counts[';'] && counts[';'] + 1 >= counts[','] ? ';'
                                                                      : ',');
    if (first_byte(text) == '[' && last_byte(text) == ']' && counts['['] == counts[']']
        && (find_text(text, "][") || find_text(text, "] [")) && !find_text(text, "[["))
        return BRACKETED;

    if (counts['|'] > 3 && 3 * counts['|'] + 2 == 2 * (int)length_of(text)
        && !find_text(text, "|||") && text.start[1] == '|')
        return ATOMS; /* A||A||B, as cells between their own bars leave it */

    /* Programs that count labels up from `A` reach `|`, and then write it in runs. */
    if ((counts['|'] || has_box_bar) && (counts[' '] || !find_text(text, "||")))
        return '|';
    return counts[' '] ? SPACED : PACKED;
}

int cells_in_common(const cells *a, const cells *b)
{
    int common = 0;
    int a_start = 0;
    int b_start = 0;
    for (size_t i = 0, j = 0; i < a->runs.count && j < b->runs.count;) {
        const cell_run *upper = &a->runs.items[i];
        const cell_run *lower = &b->runs.items[j];
        int end = min_int(a_start + upper->count, b_start + lower->count);
        if (!is_empty(upper->label) && same_text(upper->label, lower->label))
            common += end - max_int(a_start, b_start);
        if (a_start + upper->count == end) {
            a_start = end;
            i++;
        } else {
            b_start = end;
            j++;
        }
    }
    return common;
}

int cells_repeated(const cells *row)
{
    int repeated = 0;
    for (size_t i = 0; i < row->runs.count; i++)
        if (!is_empty(row->runs.items[i].label))
            repeated += row->runs.items[i].count - 1;
    return repeated;
}
