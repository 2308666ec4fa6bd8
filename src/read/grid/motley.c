/* The grid form writes labels as they are, so its rows may look like titles or code. They are known
 * by their layout: a paragraph of equally long lines, in a text without prose. */
#include "read/grid/grid.h"

#define SIGNS "!\"#$%&'*+,-/:;<=>?@\\^`{|}~"

/* Three small letters in a row, none of which repeats its neighbor; or a value, as in `n=3`. */
static bool has_word(const row *cells)
{
    substring text = cells->text;
    int length = 0;
    for (const char *at = text.start; at < text.end && length < 3; at++)
        length = !is_lower(*at) ? 0 : length > 0 && *at == at[-1] ? 1 : length + 1;
    trim_end(&text, cells->shape.separator == PACKED ? DIGITS : "");
    return length == 3 || (text.end < cells->text.end && is_one_of(last_byte(text), "=:"));
}

static bool has_tiles(const row *cells)
{
    return shows_tiles(cells) || (count_repeats(cells) > 1 && !has_returning_label(cells));
}

/* A row's separators, the brackets round it, and signs that lists and code have in every line. */
static unsigned syntax_of(const row *cells)
{
    const char *syntax = has_tiles(cells) ? "|\t;,\"" : "|\t;,\"=:[(<";
    char first = first_byte(cells->text);
    unsigned found =
        (unsigned)(is_one_of(first, "[(`") && last_byte(cells->text) == closing_of(first)) << 16;
    for (size_t i = find_text(cells->text, "||") ? 1 : 0; syntax[i]; i++)
        found |= (unsigned)has_byte(cells->text, syntax[i]) << i;
    return found;
}

/* A list of numbers may have signs too, and long cells may have brackets round them. */
static bool is_motley(const row *cells)
{
    bool is_narrow = count_characters(cells->text) < 2 * cells->shape.count;
    bool has_signs = has_any(cells->text, is_narrow ? SIGNS "()[]" : SIGNS);
    if (cells->shape.separator == PACKED)
        return has_signs || __builtin_popcount(kinds_of(cells->text)) > 1;
    return has_signs
           && count_cells(cells, is_number)
                  < (is_narrow ? RECT_NUMBERS : (cells->shape.count + 1) / 2);
}

bool find_motley_grid(read_state *reader, row_shape *shape)
{
    const line *in = peek_line(reader, 0);
    row *cells = &reader->scratch[0];
    if (reader->above.has_prose || reader->above.last_line == LINE_TEXT || is_comment(in->text))
        return false;
    bool is_spaced = has_byte(in->prose, ' ');
    split_like(cells, in, (row_shape){0, is_spaced ? SPACED : PACKED, true, .is_raw = true});
    *shape = cells->shape;
    int width = column_width(cells);
    unsigned common = ~0U;
    unsigned kinds[2] = {0, 0}; /* in the lines without a word, and in those with one */
    int rows[2] = {0, 0};       /* without a word: plain and motley */
    size_t margins = 0;
    size_t ahead = 0;
    for (; ahead < SURVEYED_LINES && in && !is_empty(in->prose); in = peek_line(reader, ++ahead)) {
        if (!split_like(cells, in, *shape) || column_width(cells) != width
            || (is_spaced ? width == 0 && count_characters(cells->text) != 2 * shape->count - 1
                          : has_byte(cells->text, ' ') || is_wordy(cells, ~0U)))
            return false;
        margins += in->has_margin;
        bool is_worded = has_word(cells);
        kinds[is_worded] |= kinds_of(cells->text);
        rows[is_motley(cells)] += !is_worded && !is_rule(in->text);
        common &= common == 0 || is_rule(in->text) ? common : syntax_of(cells);
    }
    if (kinds[1] & ~kinds[0] || margins == ahead)
        return false;
    bool is_mixed = rows[1] > (rows[0] > 0)
                    || (!is_spaced && __builtin_popcount(kinds[0] & LETTERS_AND_DIGITS) > 2);
    bool is_enough =
        ahead > 1 || (cells->runs.count > 1 && (is_spaced ? shape->count > 4 : has_tiles(cells)));
    return common == ~0U ? ahead > 2 /* only rules */ : common == 0 && is_mixed && is_enough;
}
