/* Telling rows from words, by the shape of their cells and by which of them are equal. */
#include "read/grid/grid.h"

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

unsigned kinds_of(substring text)
{
    unsigned kinds = 0;
    for (size_t length; !is_empty(text); text.start += length + (length == 0)) {
        char c = *text.start;
        uint32_t character = 0;
        length = is_ascii(c) ? 1 : utf8_decode(text.start, length_of(text), &character);
        kinds |= is_upper(c)                                       ? CAPITAL_LETTER
                 : is_lower(c)                                     ? SMALL_LETTER
                 : is_digit(c)                                     ? DIGIT
                 : !is_ascii(c)                                    ? unicode_kind(character)
                 : c != ' ' && is_one_of(c, ":=()[]{}<>\"'/!?$%`") ? SIGN_KIND
                                                                   : 0;
    }
    return kinds;
}

bool is_plain_label(substring label)
{
    size_t length = length_of(label);
    if (length <= 1)
        return !is_one_of(first_byte(label), "=:");
    substring digits = {label.start + 1, label.end};
    return is_number(label) || (length <= 3 && has_only(label, CAPITALS DIGITS))
           || (length == 2 && has_only(label, SMALL_LETTERS))
           || (length <= 5 && is_letter(*label.start) && has_only(digits, DIGITS))
           || utf8_cluster_length(label.start, length) == length;
}

bool is_row_of_letters(substring word)
{
    size_t repeats = 0;
    for (const char *at = word.start + 1; at < word.end; at++)
        repeats += *at == at[-1] && is_letter(*at);
    return length_of(word) > 2 && 2 * repeats >= length_of(word) - 1
           && has_only(word, length_of(word) > 3 ? CAPITALS SMALL_LETTERS "_" : CAPITALS);
}

int count_cells(const row *cells, bool (*counts)(substring label))
{
    int count = 0;
    for (size_t i = 0; i < cells->runs.count; i++)
        count += counts(cells->runs.items[i].label) ? cells->runs.items[i].count : 0;
    return count;
}

int count_repeats(const row *cells)
{
    int repeats = 0;
    for (size_t i = 0; i < cells->runs.count; i++)
        repeats += is_empty(cells->runs.items[i].label) ? 0 : cells->runs.items[i].count - 1;
    return repeats;
}

bool has_returning_label(const row *cells)
{
    for (size_t i = 0; i < cells->runs.count; i++)
        for (size_t back = 2; back <= i && back <= SURVEYED_LINES; back++)
            if (same_text(cells->runs.items[i].label, cells->runs.items[i - back].label))
                return true;
    return false;
}

int count_shared(const row *a, const row *b)
{
    int shared = 0;
    int a_start = 0;
    int b_start = 0;
    for (size_t i = 0, j = 0; i < a->runs.count && j < b->runs.count;) {
        const cell_run *upper = &a->runs.items[i];
        const cell_run *lower = &b->runs.items[j];
        int end = min_int(a_start + upper->count, b_start + lower->count);
        if (!is_empty(upper->label) && same_text(upper->label, lower->label))
            shared += end - max_int(a_start, b_start);
        if (a_start + upper->count == end)
            a_start += a->runs.items[i++].count;
        else
            b_start += b->runs.items[j++].count;
    }
    return shared;
}

/* `Result`, `Board2`, `**bold**`, `waiting...`, `0.53s` or the `-1` of a judge. */
static bool is_word(substring text)
{
    substring rest = text;
    int number;
    if (take_text(&rest, "**"))
        return is_letter(first_byte(rest)) && take_suffix(&rest, "**");
    if (take_int(&rest, &number))
        return take_text(&rest, ".") ? take_int(&rest, &number) && has_only(rest, SMALL_LETTERS)
                                     : number == -1 && is_empty(rest);
    bool is_capitalized = is_upper(first_byte(text));
    text.start = rest.start += is_capitalized;
    skip_any(&rest, SMALL_LETTERS);
    return rest.start - text.start >= 3
           && (is_capitalized ? has_only(rest, "-_#." DIGITS)
                              : !is_empty(rest) && has_only(rest, "."));
}

bool is_size(substring text)
{
    int side;
    return take_int(&text, &side) && take_times(&text) && take_int(&text, &side) && is_empty(text);
}

/* Where spaces part the cells, what stands alone at an end of the line is no cell if it is a size,
 * has signs as `solver:` does, or is a whole row beside a few others. */
static bool holds_more_than_cells(const row *cells)
{
    bool has_spaces = cells->shape.separator == SPACED
                      || (cells->shape.separator == ',' && find_text(cells->text, ", "));
    for (size_t i = 0, count = cells->runs.count; has_spaces && i < count;
         i += i == 1 && count > 3 ? count - 2 : 1) {
        cell_run run = cells->runs.items[i];
        if ((run.count == 1 && length_of(run.label) > 1
             && (is_size(run.label) || has_any(run.label, ":[]{}<>\\&|")))
            || (cells->shape.count <= 4 && is_row_of_letters(run.label)))
            return true;
    }
    return is_size(cells->text);
}

bool is_wordy(const row *cells, unsigned others)
{
    substring text = cells->text;
    unsigned kinds = kinds_of(text);
    if (cells->shape.has_bars || !(kinds & LETTERS_AND_DIGITS))
        return false;
    if (cells->shape.separator != PACKED && count_cells(cells, is_plain_label) < cells->shape.count)
        return true;
    unsigned own = kinds & ~others;
    bool is_foreign = own == kinds && (kinds & (kinds - 1)) == 0 && others & LETTERS_AND_DIGITS
                      && has_only(text, CAPITALS SMALL_LETTERS DIGITS "#");
    return holds_more_than_cells(cells)
           || (cells->shape.separator == PACKED
               && ((is_word(text) && (own || has_any(text, ".-*")))
                   || ((own & SIGN_KIND || is_foreign)
                       && cells->shape.count > (kinds == DIGIT ? 1 : 2))));
}

bool shows_tiles(const row *cells)
{
    bool repeats = 2 * count_repeats(cells) >= cells->shape.count - 1 && cells->shape.count > 1;
    for (size_t i = 0; !repeats && cells->shape.separator != PACKED && i < cells->runs.count; i++) {
        cell_run run = cells->runs.items[i];
        repeats = run.count > 1 && !is_plain_label(run.label) && !(kinds_of(run.label) & SIGN_KIND);
    }
    return repeats && !holds_more_than_cells(cells);
}

int column_width(const row *cells)
{
    substring text = {cells->in->whole.start + cells->shape.has_bars, cells->text.end};
    int width = 0;
    for (const char *start = text.start; cells->shape.separator == SPACED && !is_empty(text);
         start = text.start + 1) {
        int taken = count_characters((substring){start, take_token(&text).end});
        if (taken < 2 || (width > 0 && taken != width))
            return 0;
        width = taken;
    }
    return width;
}

int axis_number(substring name)
{
    int number;
    if (length_of(name) == 1 && is_letter(*name.start))
        return to_lower(*name.start) - 'a';
    skip_any(&name, CAPITALS SMALL_LETTERS "[,_");
    trim_end(&name, ",]");
    return parse_int(name, &number) && number >= 0 ? number : -1;
}

int first_of_axis(const row *cells)
{
    const cell_run *runs = cells->runs.items;
    size_t start = cells->runs.count > 1 && is_empty(runs[0].label);
    int first = cells->runs.count > 0 ? axis_number(runs[start].label) : -1;
    for (size_t i = start; first >= 0 && i < cells->runs.count; i++)
        if (runs[i].count > 1 || axis_number(runs[i].label) != first + (int)(i - start))
            return -1;
    return first;
}
