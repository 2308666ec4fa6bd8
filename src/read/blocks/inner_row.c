#include "read/blocks/inner_row.h"

enum {
    LARGEST_LABEL = 1000000
};

wrapped parts_of(const line *in, substring row)
{
    return (wrapped){trimmed((substring){in->prose.start, row.start}), row,
                     trimmed((substring){row.end, in->prose.end})};
}

bool is_bare(wrapped parts)
{
    return is_empty(parts.before) && is_empty(parts.after);
}

bool is_one_character(substring atom)
{
    return is_ascii(first_byte(atom)) ? length_of(atom) == 1 : count_characters(atom) == 1;
}

bool is_cell(substring atom)
{
    int number;
    return is_one_character(atom)
           || (parse_int(atom, &number) && number < LARGEST_LABEL
               && !(*atom.start == '0' && is_digit(atom.start[1])));
}

/* Cells are aligned left or right, or not at all. A wider gap ends a row. */
static bool keeps_step(substring first, substring second, substring last, substring next)
{
    substring gap = {last.end, next.start};
    substring usual = {first.end, second.start};
    if (length_of(last) > 1 && has_byte(last, '.') && !has_any(next, "._"))
        return false;
    if (!is_empty(trimmed(usual)))
        return same_shape(trimmed(gap), usual)
               && (is_one_character(next) || has_any(usual, " ,;|&])>"));
    return is_empty(trimmed(gap))
           && (abs((int)length_of(gap) - (int)length_of(usual)) < 2
               || next.end - last.end == second.end - first.end
               || next.start - last.start == second.start - first.start);
}

bool take_candidate(substring *text, char separator, substring *row)
{
    for (substring first, before = {0}; !is_empty(*row = first = take_atom(text)); before = first) {
        if (separator == PACKED && !is_one_character(first))
            return true;
        bool is_line_number = is_letter(first_byte(before)) && has_byte(before, '.')
                              && before.end + 1 == first.start && *before.end == ':'
                              && !is_one_of(first_byte(*text), ":,");
        if (separator == PACKED || !is_cell(first) || is_line_number)
            continue;
        substring rest = *text;
        substring second = take_atom(&rest);
        for (substring last = first, next = second;
             is_cell(next) && keeps_step(first, second, last, next);
             last = next, next = take_atom(&rest)) {
            row->end = next.end;
            text->start = last.end; /* in `[3] 1 1 2`, the last of one is the first of another */
        }
        if (row->end > first.end)
            return true;
    }
    return false;
}

bool is_packed_word(substring text, const cells *row)
{
    return row->separator == PACKED && is_word_label(text, 0) && !is_upper(last_byte(text))
           && 3 * cells_repeated(row) < row->count;
}

bool opens_literal(wrapped parts)
{
    if (take_suffix(&parts.before, "[|"))
        return true; /* MiniZinc's matrix */
    char open = last_byte(parts.before);
    return is_one_of(open, "[(\"'`") && !has_any(parts.row, ")]=")
           && (is_empty(parts.after) || first_byte(parts.after) == ';'
               || take_text(&parts.after, "\\n"));
}

bool fits_by_labels(wrapped parts, const cells *row, const cells *neighbor, int missing)
{
    int common = cells_in_common(row, neighbor);
    int likeness = common + cells_repeated(row);
    substring before = parts.before;
    bool has_caption = !is_letter(*parts.row.start) && is_ascii(*parts.row.start)
                       && !is_empty(take_atom(&before)) && !opens_literal(parts);
    bool is_capitalized =
        is_upper(*parts.row.start) && is_lower(last_byte(parts.row)) && row->separator == PACKED;
    if ((is_packed_word(parts.row, row) && 2 * common <= row->count)
        || (is_capitalized && common == 0))
        return false;
    return missing != 0
           && ((2 * common > row->count && (!has_caption || common > 2))
               || (!has_caption && likeness > 0 && (missing == 1 || 2 * likeness >= row->count))
               || (is_empty(parts.before) && is_one_of(first_byte(parts.after), "\"'`]);")));
}

char atom_separator(const cells *row)
{
    return (char)(row->separator == PACKED ? PACKED : ATOMS);
}

bool find_row(const line *in, wrapped model, const cells *above, int missing, cells *row,
              substring *found)
{
    bool has_one = false;
    substring candidate;
    int tries = 0;
    for (substring rest = in->prose;
         tries++ < MOST_CANDIDATES && take_candidate(&rest, atom_separator(above), &candidate);) {
        wrapped parts = parts_of(in, candidate);
        if (is_bare(parts)
            || (same_shape(parts.before, model.before) && same_shape(parts.after, model.after))) {
            *found = candidate;
            return true;
        }
        split_cells(row, candidate, atom_separator(above));
        if (!has_one && row->count == above->count
            && ((above->separator != PACKED && opens_literal(model))
                || fits_by_labels(parts, row, above, missing))) {
            *found = candidate;
            has_one = true;
        }
    }
    return has_one;
}

kinship holds_row_like(substring text, const line *first, const cells *model, cells *row)
{
    line in = {.prose = text};
    wrapped known = parts_of(first, first->text);
    substring candidate;
    while (take_candidate(&text, atom_separator(model), &candidate)) {
        wrapped parts = parts_of(&in, candidate);
        split_cells(row, candidate, atom_separator(model));
        bool has_digits = is_digit(*candidate.start);
        if (abs(row->count - model->count) > 1 || row->count < 4 || is_packed_word(candidate, row)
            || has_digits != is_digit(first_byte(model->runs.items[0].label)))
            continue;
        if ((opens_literal(parts) && !is_rule(in.prose))
            || (row->count == model->count && cells_in_common(row, model) == row->count)
            || (!is_bare(known) && same_shape(parts.before, known.before)
                && same_shape(parts.after, known.after)))
            return SURELY_LIKE;
        if ((row->separator != PACKED || !has_digits)
            && (mostly_repeats(row) || 2 * cells_in_common(row, model) > row->count
                || resembles(candidate, first->text)))
            return MAY_BE_LIKE;
    }
    return UNLIKE;
}
