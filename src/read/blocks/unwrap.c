#include "read/blocks/unwrap.h"

#include "read/blocks/inner_row.h"

enum {
    SHORTEST_STAMP = 7 /* digits */
};

#define CODE_SIGNS "/\\%:;=<>[](){}\"'!"

/* `3 x 3` is no row of three cells. */
static bool states_size(const line *in)
{
    size sides;
    return (has_byte(in->content, 'x') || has_byte(in->content, 'X')) && !has_any(in->content, ",;")
           && parse_size(bare_title(in->content), &sides);
}

/* A line with the block's prefix loses that, whatever follows; the block then judges it. */
static bool unwrap_like(read_state *reader, size_t ahead, wrapped model, const cells *above,
                        int missing, cells *row)
{
    const line *in = peek_row(reader, ahead);
    if (!in || states_size(in))
        return false;
    substring text = in->prose;
    if (!find_row(in, model, above, missing, row, &text)
        && (is_empty(model.before) || !take_shape(&text, model.before)))
        return false;
    lines_narrow(&reader->lines, ahead, trimmed(text));
    split_cells(row, in->text, atom_separator(above));
    return true;
}

bool unwrap_line(read_state *reader, size_t ahead, const cells *above, int missing)
{
    const line *last = peek_line(reader, 0);
    if (above->count < (last->is_narrowed || missing > 0 ? 3 : 4)
        || !unwrap_like(reader, ahead, parts_of(last, last->text), above, missing,
                        &reader->spare.cells))
        return false;
    const line *in = peek_line(reader, ahead);
    if (!last->is_narrowed && same_text(in->text, in->content))
        lines_widen(&reader->lines);
    return in->is_narrowed;
}

/* What the rows from one line on are like. */
typedef struct sample {
    wrapped first;
    bool may_be_words; /* it is packed, and more words follow */
    int width;
    int rows;
    int unbroken; /* the rows before the first misfit */
    int misfits;  /* lines between or after them that are none */
    int repeats;  /* sideways */
    int commons;  /* downward */
    bool is_cut;  /* there may be more rows */
    bool varies;
    bool has_long_run;
    bool is_message;     /* the first row is all that follows a logger's prefix */
    bool shares_prefix;  /* all rows do */
    bool shares_ending;  /* the first row does, with the second */
    bool fits_second;    /* by its labels */
    bool may_fit_second; /* enough for the row that makes a square */
} sample;

static bool has_long_run(const cells *row)
{
    for (size_t i = 0; i < row->runs.count; i++)
        if (row->runs.items[i].count > 2 && *row->runs.items[i].label.start != '.')
            return true;
    return false;
}

/* Words have no runs, and a column of them is the same in each line. Stripes have several. */
static bool looks_tiled(const sample *seen)
{
    int count = seen->rows * seen->width;
    bool has_runs = 4 * seen->repeats >= count || seen->has_long_run;
    bool is_large = seen->rows > 4 && seen->width > 4;
    if (2 * (seen->repeats + seen->commons) < count)
        return false;
    if (seen->varies)
        return has_runs || (is_large && seen->rows >= seen->width && !seen->may_be_words);
    return has_letter_thrice(seen->first.row)
           || (has_runs && is_large && (seen->is_cut || count - seen->repeats >= 3 * seen->rows));
}

static void add_to_sample(sample *seen, wrapped parts, const cells *above, const cells *row)
{
    if (seen->rows++ == 1) {
        seen->fits_second = fits_by_labels(seen->first, above, row, -1);
        seen->may_fit_second = fits_by_labels(seen->first, above, row, 1);
        seen->shares_ending = !is_empty(parts.after) && same_shape(parts.after, seen->first.after);
    }
    int common = cells_in_common(above, row);
    seen->unbroken += seen->misfits == 0;
    seen->shares_prefix &= same_shape(parts.before, seen->first.before);
    seen->has_long_run |= has_long_run(row);
    seen->varies |= common < seen->width;
    seen->repeats += cells_repeated(row);
    seen->commons += common;
}

/* Most of a log's words and numbers are ruled out here, before any more lines are split. */
static bool may_start_rows(const sample *seen, const cells *first)
{
    if (first->separator != PACKED)
        return seen->width > 2 || opens_literal(seen->first);
    if (is_digit(*seen->first.row.start))
        return seen->width > 2 && !seen->may_be_words && !has_any(seen->first.row, ".xTZ");
    return (seen->width > 2 || opens_literal(seen->first))
           && !is_packed_word(seen->first.row, first);
}

/* Narrows the lines too. */
static sample take_sample(read_state *reader, size_t ahead, substring first, char separator)
{
    cells *above = &reader->upper.cells;
    cells *row = &reader->lower.cells;
    wrapped model = parts_of(peek_line(reader, ahead), first);
    substring after = model.after;
    split_cells(above, first, separator);
    sample seen = {model,
                   separator == PACKED && !is_empty(take_atom(&after)),
                   above->count,
                   .rows = 1,
                   .unbroken = 1,
                   .repeats = cells_repeated(above),
                   .has_long_run = has_long_run(above),
                   .is_message = same_text(first, peek_line(reader, ahead)->content),
                   .shares_prefix = true};
    if (!may_start_rows(&seen, above))
        return seen;
    lines_narrow(&reader->lines, ahead, first);
    while (seen.misfits < 2 && peek_row(reader, ++ahead)) {
        seen.is_cut = seen.rows >= min_int(3 * seen.width, LOOKAHEAD_ROWS);
        bool is_hopeless = seen.rows > 2 && seen.repeats == 0
                           && (seen.may_be_words || seen.width < 5) && !opens_literal(seen.first);
        if (seen.is_cut || is_hopeless)
            break;
        bool is_found = unwrap_like(reader, ahead, model, above, seen.width - seen.rows, row);
        if (!is_found && (is_empty(model.before) || seen.rows >= seen.width))
            break;
        if (!is_found || row->count != seen.width) {
            seen.misfits++;
            continue;
        }
        model = parts_of(peek_line(reader, ahead), peek_line(reader, ahead)->text);
        add_to_sample(&seen, model, above, row);
        cells *spare = above;
        above = row;
        row = spare;
    }
    return seen;
}

/* Whether the rows are a board's, and the first of them is no title. */
static bool is_board(const sample *seen, char separator)
{
    if (seen->rows < 2 || opens_literal(seen->first))
        return seen->rows >= 2;
    bool is_square = seen->rows == seen->width;
    bool has_digits = separator == PACKED && is_digit(*seen->first.row.start);
    if (!looks_tiled(seen) || (!is_square && (seen->rows < 3 || has_digits)))
        return false;
    return is_bare(seen->first) || seen->shares_ending
           || (seen->shares_prefix && !is_empty(seen->first.before))
           || (is_square ? seen->may_fit_second || seen->is_message
                         : seen->fits_second && seen->rows != seen->width + 1 && seen->width > 3);
}

/* `% a remark`, where `% A A` may be cells. */
static bool is_comment_in_code(substring text)
{
    if (!is_one_of(first_byte(text), "%/("))
        return false;
    substring word;
    while (length_of(word = take_atom(&text)) == 1)
        continue;
    return !is_empty(word);
}

/* Whether the fields go on before or after a row, where no bracket or space closes it off. */
static bool has_more_fields(wrapped parts, char separator)
{
    if (!is_field_separator(separator))
        return false;
    bool is_spaced = find_text(parts.row, (char[]){separator, ' ', '\0'});
    substring glued = {parts.row.start, parts.row.start};
    while (glued.start > parts.before.start && glued.start[-1] != separator)
        glued.start--;
    if (!is_empty(parts.before) && glued.start > parts.before.start
        && !has_any(is_spaced ? trimmed(glued) : glued, " [({"))
        return true;
    substring rest = {parts.row.end, is_empty(parts.after) ? parts.row.end : parts.after.end};
    const char *end = find_text(rest, (char[]){separator, '\0'});
    if (!end || has_any((substring){rest.start, end}, " )]}"))
        return false;
    rest.start = end + 1;
    return !is_empty(rest)
           && !is_one_of(first_byte(is_spaced ? trimmed(rest) : rest),
                         is_spaced ? "/%<-(&\\" : " ");
}

/* Whether margins that all rows have are no cells, though the whole lines split alike. */
static bool margins_are_foreign(const sample *seen, char inner, char outer)
{
    wrapped first = seen->first;
    bool is_square = seen->rows == seen->width;
    if (inner == PACKED && outer != PACKED)
        return is_square || seen->has_long_run || 3 * seen->repeats >= seen->rows * seen->width;
    if (has_more_fields(first, outer))
        return !has_byte(first.row, outer);
    if (has_any(first.before, CODE_SIGNS) || has_any(first.after, "\\;<>])}\"'")
        || (has_byte(first.after, '=') && first.after.start > first.row.end + 1))
        return true;
    if (is_comment_in_code(first.after))
        return true;
    if (outer != SPACED)
        return !has_byte(first.row, outer) && (outer != PACKED || is_bare(first));
    return seen->width != RECT_NUMBERS
           && (length_of(first.before) > 1
               || (is_square
                   && (!is_empty(first.before) || first.after.start > first.row.end + 1)));
}

/* Whether two neighbors are labels of one make that no inner row has: `T1 T2`, `red red`, `@@`. */
static bool has_like_labels(const cells *row, bool are_digits)
{
    for (size_t i = 0; i < row->runs.count; i++) {
        const cell_run *same = &row->runs.items[i];
        substring label = same->label;
        bool has_like = same->count > 1
                        || (i > 0 && length_of(label) == length_of(same[-1].label)
                            && same_shape(label, same[-1].label));
        if (same->count > 1 && is_among(label, "@ $ ^ ~ ? & ! = + % *"))
            return true;
        substring atom = take_atom(&(substring){label.start, label.end});
        if (has_like && !is_empty(atom) && !is_one_character(label)
            && !has_any(label, CODE_SIGNS "& ") && (are_digits || !is_cell(label)))
            return true;
    }
    return false;
}

/* A row within such lines would cut through their labels. */
static bool lines_are_labels(read_state *reader, size_t ahead, const sample *seen, bool are_digits)
{
    row_style style = guess_style(peek_line(reader, ahead), false);
    split_line *row = &reader->spare;
    for (int i = 0; i < seen->rows + seen->misfits; i++) {
        const line *in = peek_row(reader, ahead + (size_t)i);
        if (in && split_line_into_cells(in, &style, row)
            && has_like_labels(&row->cells, are_digits))
            return true;
    }
    return false;
}

/* Whether what a field has besides its cell is more than a label's other word, as in `Bed 1`. */
static bool is_foreign(substring rest, bool is_in_each_row)
{
    return (has_any(rest, CODE_SIGNS "|") && !is_among(rest, is_in_each_row ? "" : ":"))
           || find_text(rest, is_in_each_row ? " " : "  ");
}

static bool beats_whole_lines(read_state *reader, size_t ahead, const sample *seen, char separator)
{
    split_line *whole = &reader->upper;
    row_style style = guess_style(peek_line(reader, ahead), false);
    if (!split_ahead(reader, ahead, &style, whole) || whole->kind == KIND_PROSE)
        return true;
    if (style.separator == PACKED && !style.frame && !seen->varies && seen->rows > 2)
        return false; /* `%ooo` in each line is two stripes */
    bool has_gap =
        is_empty(seen->first.before) && seen->first.after.start > seen->first.row.end + 2;
    if (separator == PACKED && seen->rows == seen->width && has_gap)
        return true;
    style.width = whole->cells.count;
    int rows = count_rows(reader, ahead, &style, seen->rows + seen->misfits + 1);
    if (seen->is_cut || (style.width == 2 && seen->width > 2)
        || (separator == PACKED && style.separator != PACKED))
        rows = min_int(rows, seen->rows); /* many a line of prose has as few parts */
    if (rows > 1 && has_byte(seen->first.row, style.separator)
        && has_more_fields(seen->first, style.separator))
        return false;
    if (rows < seen->unbroken || rows > seen->rows + seen->misfits)
        return rows < seen->unbroken;
    bool is_all_cells = style.separator != PACKED && has_only_numbers(&whole->cells)
                        && length_of(seen->first.before) < SHORTEST_STAMP;
    if (style.width != seen->width)
        return !style.frame && !is_all_cells && rows <= seen->rows + 1
               && ((style.width != seen->rows && style.width != rows)
                   || has_byte(seen->first.before, '('))
               && (seen->shares_prefix ? margins_are_foreign(seen, separator, style.separator)
                                       : opens_literal(seen->first));
    const cell_run *runs = whole->cells.runs.items;
    substring last = runs[whole->cells.runs.count - 1].label;
    substring glued = {runs->label.start, seen->first.row.start};
    return (is_bare(seen->first) && separator != PACKED && !is_cell(runs->label))
           || (glued.start < glued.end
               && is_foreign(glued, seen->shares_prefix && rows == seen->rows))
           || (separator != PACKED && last.end > seen->first.row.end
               && is_foreign((substring){seen->first.row.end, last.end}, false));
}

/* Of two rows in one line, neither is a note on the other. */
static bool has_twin(const line *in, substring first, char separator, cells *row)
{
    split_cells(row, first, separator);
    int width = row->count;
    substring other;
    for (substring rest = in->prose; take_candidate(&rest, separator, &other);) {
        split_cells(row, other, separator);
        bool is_beside = other.start > first.end && row->count > 2 && !has_any(other, "._")
                         && (separator != PACKED || is_letter(*other.start))
                         && !is_packed_word(other, row);
        bool is_like =
            is_beside && row->count == width
            && (separator != PACKED || (is_upper(last_byte(other)) && !is_word_label(other, 0)));
        if (other.start != first.start
            && (is_like
                || ((row->count == width || is_beside) && 3 * cells_repeated(row) >= row->count)))
            return true;
    }
    return false;
}

static bool unwrap_from(read_state *reader, size_t ahead, char separator)
{
    const line *in = peek_row(reader, ahead);
    substring first;
    int tries = 0;
    for (substring rest = in->prose;
         tries++ < MOST_CANDIDATES && take_candidate(&rest, separator, &first);) {
        substring prefix = parts_of(in, first).before;
        substring front = peek_line(reader, 0)->prose;
        if (ahead > 0 && (is_empty(prefix) || !take_shape(&front, prefix)))
            continue;
        sample seen = take_sample(reader, ahead, first, separator);
        lines_widen(&reader->lines);
        if (!is_board(&seen, separator))
            continue;
        if (has_twin(in, first, separator, &reader->upper.cells))
            return false;
        if (lines_are_labels(reader, ahead, &seen, separator == PACKED && is_digit(*first.start))
            || !beats_whole_lines(reader, ahead, &seen, separator))
            continue;
        take_sample(reader, ahead, first, separator);
        if (ahead > 0) {
            split_cells(&reader->upper.cells, first, separator);
            unwrap_like(reader, 0, seen.first, &reader->upper.cells, 0, &reader->lower.cells);
        }
        return true;
    }
    return false;
}

/* In `A A' B`, the mark closes no quote. */
static bool has_primed_label(substring text)
{
    const char *mark = find_text(text, "'");
    return mark && mark > text.start && (is_letter(mark[-1]) || is_digit(mark[-1]))
           && (mark + 1 == text.end || is_one_of(mark[1], " ,;|\t'\"]"));
}

/* What RFC 4180 quotes is one label, whatever is in it. */
static bool has_quoted_label(substring text)
{
    if (!has_byte(text, '"'))
        return false;
    char separator = guess_separator(text);
    bool has_one = false;
    int count = 0;
    for (bool more = is_field_separator(separator); more && count < MAX_GRID_SIDE; count++) {
        substring field = take_field(&text, separator, &more);
        bool is_quoted = *field.end == '"';
        if (!is_quoted && has_any(field, CODE_SIGNS))
            return false;
        has_one = has_one || (is_quoted && !is_cell(field) && !is_empty(field));
    }
    return has_one && count > 2;
}

/* Whether a line is one row and no more, as most are. */
static bool is_plain(const line *in)
{
    substring text = in->text;
    if (length_of(text) > 2 && first_byte(text) == '|' && last_byte(text) == '|')
        text = trimmed((substring){text.start + 1, text.end - 1});
    substring rest = text;
    while (is_letter(first_byte(rest)))
        rest.start++;
    if (is_empty(rest))
        return true;
    rest = text;
    substring row = take_atom(&rest);
    if (is_empty(rest) || !is_one_of(*rest.start, " ,;|\t"))
        return length_of(row) == length_of(text);
    while (!is_empty(rest) && (is_digit(*rest.start) || *rest.start == *row.end))
        rest.start++;
    if (is_empty(rest) && row.start == text.start && is_cell(row)
        && (*row.end != ' ' || !find_text(text, "   ")))
        return true;
    rest = text;
    return take_candidate(&rest, ATOMS, &row) && length_of(row) == length_of(text);
}

void unwrap_block(read_state *reader)
{
    const line *front = peek_row(reader, 0);
    const line *next = front ? peek_row(reader, 1) : NULL;
    if (!next || states_size(front))
        return;
    bool is_next_plain = is_plain(next) && front->has_margin == next->has_margin;
    if ((is_next_plain && is_plain(front)) || has_primed_label(front->text)
        || has_primed_label(next->text) || has_quoted_label(front->text)
        || has_quoted_label(next->text))
        return;
    for (size_t ahead = 0; ahead < (is_next_plain ? 1 : 2); ahead++)
        if (unwrap_from(reader, ahead, ATOMS) || unwrap_from(reader, ahead, PACKED))
            return;
}
