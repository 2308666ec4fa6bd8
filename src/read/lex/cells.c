#include "read/lex/lex.h"

enum {
    MAX_SPLIT_CELLS = MAX_GRID_SIDE + 3
};

/* Only stored cells count, so a row with cells has a run also when memory runs out. */
static void add_cells(row *cells, substring label, substring text, int count)
{
    size_t known = cells->runs.count;
    if (known > 0 && same_text(cells->runs.items[known - 1].label, label)) {
        cells->runs.items[known - 1].count += count;
        cells->runs.items[known - 1].text.end = text.end;
    } else if (!ARRAY_PUSH(&cells->runs, (cell_run){label, text, count})) {
        cells->failed = true;
        return;
    }
    cells->shape.count += count;
}

static void split_packed(row *cells, substring text)
{
    while (!is_empty(text) && cells->shape.count < MAX_SPLIT_CELLS) {
        const char *start = text.start;
        const char *end = start + 1;
        while (end < text.end && *end == *start)
            end++;
        end -= end < text.end && !is_ascii(*end); /* an accent may follow the last */
        if (is_ascii(*start) && end > start) {
            add_cells(cells, (substring){start, start + 1}, (substring){start, end},
                      (int)(end - start));
            text.start = end;
        } else {
            text.start += utf8_cluster_length(start, length_of(text));
            add_cells(cells, (substring){start, text.start}, (substring){start, text.start}, 1);
        }
    }
}

/* The length of the bar at the front, be it `|` or one for drawing boxes; or 0. */
static size_t bar_length(substring text)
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
        skip_any(&rest, " ");
    if (!is_empty(rest) && !separator_length(rest, separator))
        return false;
    *field = (substring){text->start + 1, close};
    *text = rest;
    return true;
}

substring take_field(substring *text, char separator, bool *more)
{
    substring rest = *text;
    skip_any(&rest, separator == '\t' ? " " : SPACES);
    substring field;
    if (!take_quoted(&rest, separator, &field)) {
        field.start = rest.start;
        while (!is_empty(rest) && !separator_length(rest, separator))
            rest.start++;
        field = trimmed((substring){field.start, rest.start});
    }
    if (separator == SPACED)
        skip_any(&rest, SPACES);
    *more = !is_empty(rest);
    if (*more && separator != SPACED)
        rest.start += separator_length(rest, separator);
    *text = rest;
    return field;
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

/* `(3)` and `[3]` are the cell 3. */
static bool is_marked(substring field)
{
    substring inner = {field.start + 1, field.end};
    return length_of(field) > 2 && is_one_of(*field.start, "[(") && *field.end != '"'
           && last_byte(field) == closing_of(*field.start)
           && length_of(take_atom(&inner)) == length_of(field) - 2;
}

static void split_fields(row *cells, substring text, char separator)
{
    for (bool more = true; more && cells->shape.count < MAX_SPLIT_CELLS;) {
        const char *start = text.start;
        substring field = take_field(&text, separator, &more);
        substring taken = {start, text.start};
        int copies = more ? take_copies(&text, taken) : 0;
        substring place = {field.start, field.end + (size_t)copies * length_of(taken)};
        if (separator == SPACED && !cells->shape.is_raw && is_marked(field))
            field = (substring){field.start + 1, field.end - 1};
        add_cells(cells, field, place, 1 + copies);
    }
}

void split_text(row *cells, const line *in, substring text, row_shape shape)
{
    shape.count = 0;
    *cells = (row){cells->runs, shape, in, text, cells->failed};
    cells->runs.count = 0;
    if (shape.separator == PACKED)
        split_packed(cells, text);
    else if (shape.separator != BRACKETED)
        split_fields(cells, text, shape.separator);
    else
        for (substring label;
             cells->shape.count < MAX_SPLIT_CELLS && !is_empty(label = take_atom(&text));)
            add_cells(cells, label, label, 1);
}

char find_separator(substring text)
{
    static const char separators[] = "\t;,| ";
    size_t best = sizeof separators - 1;
    for (const char *at = text.start + strcspn(text.start, "\t;,| \"\xE2"); at < text.end; at++) {
        if (is_letter(*at) || is_digit(*at) || (*at == ' ' && best < sizeof separators - 1))
            continue;
        bool opens = *at == '"' && (at == text.start || is_one_of(at[-1], "\t;,| \""));
        const char *close = opens ? find_text((substring){at + 1, text.end}, "\"") : NULL;
        const char *found = strchr(separators, bar_length((substring){at, text.end}) ? '|' : *at);
        at = close ? close : at;
        best = found && (size_t)(found - separators) < best ? (size_t)(found - separators) : best;
    }
    bool has_brackets =
        is_one_of(first_byte(text), "[(") && last_byte(text) == closing_of(*text.start)
        && (find_text(text, "][") || find_text(text, ")(") || find_text(text, "] ["));
    return (char)(has_brackets && !has_byte(text, ',') ? BRACKETED : separators[best]);
}

/* Takes off what code puts round a row: `[1, 1, 2],` or `"AAB",` or the last sign of `1 1 2;`. */
static substring without_wrapping(substring text)
{
    substring start = {text.start, text.end - !is_empty(text)};
    if ((last_byte(text) == ';' && has_any(text, " ,") && !has_byte(start, ';'))
        || (is_one_of(last_byte(text), ",;") && length_of(start) > 2 && has_only(start, CAPITALS)))
        text = start;
    substring inner = text;
    char open = first_byte(text);
    take_suffix(&inner, ",");
    if (!is_one_of(open, "[({\"`") || length_of(inner) < 4 || last_byte(inner) != closing_of(open))
        return text;
    inner = trimmed((substring){inner.start + 1, inner.end - 1});
    return has_byte(inner, open) || has_byte(inner, closing_of(open))
                   || (open != '"' && !has_any(inner, ", ")
                       && !(length_of(inner) > 2 && has_only(inner, CAPITALS)))
               ? text
               : inner;
}

bool split_like(row *cells, const line *in, row_shape model)
{
    char wanted = model.separator;
    substring text = model.is_raw ? in->prose : in->text;
    size_t bar = bar_length(text);
    bool has_bars = (model.has_bars || !model.is_raw) && bar > 0 && length_of(text) > 2 * bar
                    && !memcmp(text.start, text.end - bar, bar);
    text = has_bars       ? trimmed((substring){text.start + bar, text.end - bar})
           : model.is_raw ? text
                          : without_wrapping(without_comment(text));
    char separator = find_separator(text);
    if (model.is_raw || (is_one_of(wanted, "\t;,") && has_byte(in->whole, wanted)))
        separator = wanted;
    else if (has_bars && separator == PACKED && length_of(text) > 2 && *text.start == '"'
             && last_byte(text) == '"')
        separator = SPACED; /* one long label */
    if (separator == '\t' && text.start == trimmed(in->whole).start)
        text = in->whole; /* tabs at its ends are blank fields */
    split_text(cells, in, text, (row_shape){0, separator, has_bars, model.is_raw});
    return cells->shape.count == model.count && separator == model.separator
           && has_bars == model.has_bars;
}

void split_line(row *cells, const line *in)
{
    split_like(cells, in, (row_shape){0});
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
