#include "read/cells.h"

#include "base/utf8.h"
#include "tiling/tiling.h"

enum {
    MAX_SPLIT_CELLS = MAX_GRID_SIDE + 3,
    JOINER = 0x200D
};

static bool modifies_previous(uint32_t character)
{
    return utf8_width(character) == 0 || character == 0x20E3
           || (character >= 0x1F3FB && character <= 0x1F3FF);
}

static slice take_character(slice *text)
{
    const char *start = text->start;
    uint32_t previous = JOINER;
    while (!slice_is_empty(*text)) {
        uint32_t character = 0;
        size_t length = utf8_decode(text->start, slice_length(*text), &character);
        if (previous != JOINER && (character < 0x300 || !modifies_previous(character)))
            break;
        text->start += length > 0 ? length : 1;
        previous = character;
    }
    return (slice){start, text->start};
}

bool is_one_character(slice label)
{
    return !slice_is_empty(take_character(&label)) && slice_is_empty(label);
}

/* Only cells that are stored count, so a row with cells has a stretch also when memory runs out. */
static void add_cells(cells *row, slice label, slice text, int count)
{
    size_t known = row->stretches.count;
    if (known > 0 && slices_equal(row->stretches.items[known - 1].label, label)) {
        row->stretches.items[known - 1].count += count;
        row->stretches.items[known - 1].text.end = text.end;
    } else if (!ARRAY_PUSH(&row->stretches, (stretch){label, text, count})) {
        row->failed = true;
        return;
    }
    row->count += count;
}

static void split_packed(cells *row, slice text)
{
    for (; !slice_is_empty(text) && row->count < MAX_SPLIT_CELLS; skip_spaces(&text)) {
        const char *start = text.start;
        const char *end = start + 1;
        while (end < text.end && *end == *start)
            end++;
        end -= end < text.end && !is_ascii(*end); /* an accent may follow the last */
        if (is_ascii(*start) && end > start) {
            add_cells(row, (slice){start, start + 1}, (slice){start, end}, (int)(end - start));
            text.start = end;
        } else {
            slice character = take_character(&text);
            add_cells(row, character, character, 1);
        }
    }
}

size_t bar_length(slice text)
{
    if (slice_first(text) != "│"[0])
        return slice_first(text) == '|';
    return take_text(&text, "│") || take_text(&text, "┃") || take_text(&text, "║") ? 3 : 0;
}

static size_t separator_length(slice text, char separator)
{
    if (separator == '|')
        return bar_length(text);
    return *text.start == separator || (separator == SPACED && *text.start == '\t');
}

static void skip_padding(slice *text, char separator)
{
    while (slice_first(*text) == ' ' || (separator != '\t' && slice_first(*text) == '\t'))
        text->start++;
}

/* A quote counts only if its partner ends the field. A doubled one stays in the label. */
static bool take_quoted(slice *text, char separator, slice *field)
{
    char quote = slice_first(*text);
    if (quote != '"' && quote != '\'')
        return false;
    const char *close = text->start + 1;
    while (close < text->end && (*close != quote || (close + 1 < text->end && close[1] == quote)))
        close += *close == quote ? 2 : 1;
    if (close == text->end)
        return false;
    slice rest = {close + 1, text->end};
    if (separator != SPACED)
        skip_padding(&rest, separator);
    if (!slice_is_empty(rest) && !separator_length(rest, separator))
        return false;
    *field = (slice){text->start + 1, close};
    *text = rest;
    return true;
}

slice take_field(slice *text, char separator, bool *more)
{
    slice rest = *text;
    skip_padding(&rest, separator);
    slice field;
    if (!take_quoted(&rest, separator, &field)) {
        field.start = rest.start;
        while (!slice_is_empty(rest) && !separator_length(rest, separator))
            rest.start++;
        field.end = rest.start;
    }
    if (separator == SPACED)
        skip_spaces(&rest);
    *more = !slice_is_empty(rest);
    if (*more && separator != SPACED)
        rest.start += separator_length(rest, separator);
    *text = rest;
    return slice_trim(field);
}

int take_copies(slice *text, slice taken)
{
    size_t length = slice_length(taken);
    const char *end = text->start;
    while (end + 1 < text->end && *end == end[-(ptrdiff_t)length]
           && (size_t)(end - text->start) < length * MAX_SPLIT_CELLS)
        end++;
    int copies = 0;
    for (; copies < MAX_SPLIT_CELLS && (size_t)(end - text->start) >= length; copies++)
        text->start += length;
    return copies;
}

static void split_fields(cells *row, slice text, char separator)
{
    for (bool more = true; more && row->count < MAX_SPLIT_CELLS;) {
        const char *start = text.start;
        slice field = take_field(&text, separator, &more);
        slice taken = {start, text.start};
        int copies = more ? take_copies(&text, taken) : 0;
        slice place = {field.start, field.end + (size_t)copies * slice_length(taken)};
        add_cells(row, field, place, 1 + copies);
    }
}

void split_cells(cells *row, slice text, char separator)
{
    row->stretches.count = 0;
    row->count = 0;
    row->separator = separator;
    if (separator == PACKED)
        split_packed(row, text);
    else
        split_fields(row, text, separator);
}

/* Programs that count labels up from `A` reach `|`, and then write it in runs. */
static bool has_separating_bars(slice text, bool spaced)
{
    bool found = false;
    for (; !slice_is_empty(text); text.start++) {
        if (!spaced && slice_length(text) >= 2 && !memcmp(text.start, "||", 2))
            return false;
        found = found || bar_length(text) > 0;
    }
    return found;
}

char guess_separator(slice text)
{
    for (const char *separator = "\t;,"; *separator; separator++)
        if (slice_has(text, *separator))
            return *separator;
    bool spaced = slice_has(text, ' ');
    if ((slice_has(text, '|') || slice_has(text, "│"[0])) && has_separating_bars(text, spaced))
        return '|';
    return spaced ? SPACED : PACKED;
}

int cells_in_common(const cells *a, const cells *b)
{
    int common = 0;
    int a_start = 0;
    int b_start = 0;
    for (size_t i = 0, j = 0; i < a->stretches.count && j < b->stretches.count;) {
        const stretch *upper = &a->stretches.items[i];
        const stretch *lower = &b->stretches.items[j];
        int end = min_int(a_start + upper->count, b_start + lower->count);
        if (!slice_is_empty(upper->label) && slices_equal(upper->label, lower->label))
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
    for (size_t i = 0; i < row->stretches.count; i++)
        if (!slice_is_empty(row->stretches.items[i].label))
            repeated += row->stretches.items[i].count - 1;
    return repeated;
}
