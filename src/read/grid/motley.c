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

/* The set of separators in a row, and of the signs that lists and code have in every line. */
static unsigned syntax_of(const row *cells)
{
    const char *syntax = has_tiles(cells) ? "|\t;,\"" : "|\t;,\"=:[(<";
    unsigned found = 0;
    for (size_t i = find_text(cells->text, "||") ? 1 : 0; syntax[i]; i++)
        found |= (unsigned)has_byte(cells->text, syntax[i]) << i;
    return found;
}

/* Long cells may be numbers with a minus, or have brackets round them. */
static bool is_motley(const row *cells)
{
    if (count_characters(cells->text) >= 2 * cells->shape.count)
        return has_any(cells->text, SIGNS)
               && 2 * count_cells(cells, is_number) < cells->shape.count;
    unsigned kinds = cells->shape.separator == PACKED ? kinds_of(cells->text) : 0;
    return has_any(cells->text, SIGNS "()[]") || __builtin_popcount(kinds) > 1;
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
        kinds[has_word(cells)] |= kinds_of(cells->text);
        rows[is_motley(cells)] += !is_rule(in->text) && !has_word(cells);
        common &= is_rule(in->text) ? common : syntax_of(cells);
    }
    if (kinds[1] & ~kinds[0] || margins == ahead)
        return false;
    bool is_mixed = rows[1] > (rows[0] > 0)
                    || (!is_spaced && __builtin_popcount(kinds[0] & LETTERS_AND_DIGITS) > 2);
    bool is_enough = ahead > 1 || (is_spaced ? shape->count > 4 : has_tiles(cells));
    return common == ~0U ? ahead > 2 /* only rules */ : common == 0 && is_mixed && is_enough;
}
