#include "read/blocks/block.h"

#include "read/blocks/axes.h"
#include "read/blocks/inner_row.h"
#include "read/blocks/unwrap.h"

/* The last row stays at the front of the lines until the next is known. */
typedef struct block {
    read_state *reader;
    const row_style *style;
    table *rows;
    split_line *last;
    split_line *next;
} block;

/* How many rows it lacks to be square. */
static int missing_rows(const block *so_far)
{
    return so_far->style->width - (int)so_far->rows->rows.count;
}

/* Whether it is square, or has the size that stands above it. */
static bool is_whole(const block *so_far)
{
    rect filled = so_far->rows->filled;
    size own = {(int)so_far->rows->rows.count, so_far->style->width};
    return missing_rows(so_far) == 0 || same_size(own, so_far->rows->declared)
           || (filled.height > 1 && filled.height == filled.width
               && filled.column >= missing_rows(so_far));
}

/* The row after a doubtful line, if it is as wide as the board. */
static const split_line *row_beyond(const block *so_far, size_t ahead)
{
    const line *in = peek_row(so_far->reader, ahead + 1);
    split_line *row = &so_far->reader->spare;
    if (in && peek_line(so_far->reader, 0)->is_narrowed)
        unwrap_line(so_far->reader, ahead + 1, &so_far->last->cells, 0);
    return in && !line_is_blank(in) && split_row(in, so_far->style, row)
                   && row->cells.count == so_far->style->width && fits_beside(row, so_far->last)
                   && (!is_rule(in->text) || rule_is_row(so_far->reader, row, so_far->last))
               ? row
               : NULL;
}

/* Whether a line of another width is a damaged row, and not the prose after the board. Only a
 * board that is not whole yet looks past that line, so a whole one is not held back on a pipe. */
static bool is_damaged_row(block *so_far, size_t ahead)
{
    read_state *reader = so_far->reader;
    const line *in = peek_line(reader, ahead);
    substring text = without_comment(in->text);
    int width = so_far->style->width;
    int missing = missing_rows(so_far);
    if (missing > 0 && table_covers_square(so_far->rows) && !resembles(text, so_far->last->text))
        missing = 0; /* a whole list lacks no row */
    const split_line *beyond = is_whole(so_far) ? NULL : row_beyond(so_far, ahead);
    bool alike = resembles(text, so_far->last->text) || (beyond && resembles(text, beyond->text));
    int number = 0;
    substring numbered = beyond ? peek_line(reader, ahead + 1)->text : text;
    bool is_foreign = so_far->style->numbered
                          ? take_row_number(&numbered, &number) && number > 1
                          : (so_far->style->has_margin && !in->has_margin)
                                || (peek_line(reader, 0)->is_narrowed && !in->is_narrowed);
    bool carries_on = beyond
                      && (is_foreign
                          || 4 * cells_in_common(&so_far->last->cells, &beyond->cells)
                                 > (missing > 1 ? 2 : 3) * width);
    int after =
        beyond && missing > 0 ? count_rows(reader, ahead + 1, so_far->style, missing + 1) : 0;
    bool resumes = carries_on || (after > 0 && after == missing - 1);
    bool fills = after > 0 && after == missing && (missing == 1 || reader->above.title.length > 0);
    bool interrupts = !is_like_title(&reader->above, in->prose) && (fills || resumes);
    if (may_be_separator(text) && abs((int)length_of(text) - width) > 2)
        return resumes;

    split_line *own = &reader->spare;
    if (so_far->style->numbered)
        take_row_number(&text, &number);
    split_alone(text, (char)(in->is_narrowed ? so_far->style->separator : guess_separator(text)),
                own);
    int repeated = cells_repeated(&own->cells);
    bool is_near = abs(own->cells.count - width) <= 1;
    switch (own->kind) {
    case KIND_ROW:
        return (own->cells.separator == so_far->style->separator
                && (is_near || repeated > 0 || !is_whole(so_far)))
               || alike || repeated > 2 || resumes || missing == 1;
    case KIND_FIGURES:
        if (own->cells.count == 2 && width > 3 && is_like_title(&reader->above, text))
            return false;
        if (so_far->style->separator != PACKED && has_byte(text, '.'))
            return interrupts;
        if (!has_only_numbers(&so_far->last->cells) || is_whole(so_far))
            return interrupts || (alike && length_of(text) > 3);
        return missing == 1 || resumes || (alike && length_of(text) > 2);
    case KIND_WORD:
        if (is_like_title(&reader->above, text) && so_far->style->separator != PACKED)
            return false;
        return alike || resumes || (missing == 1 && is_near);
    case KIND_HEADING:
        return interrupts || (alike && (repeated > 1 || has_word_labels(&so_far->last->cells)));
    default:
        return interrupts
               || (alike && mostly_repeats(&own->cells)
                   && !has_shape_of_title(&reader->above, text));
    }
}

/* False if the last cell has more than its label, as `2];` and `B  <- best` have. */
static bool ends_in_cell(const cells *row)
{
    substring last = row->runs.items[row->runs.count - 1].label;
    return length_of(last) < 2 || row->runs.items[row->runs.count - 1].count > 1
           || is_one_of(*last.end, "\"'")
           || !(is_one_of(last_byte(last), "\"]);,\\") || find_text(last, "  ")
                || (has_byte(last, ' ') && has_any(last, "<(=:%/#*!")));
}

/* `B = [1 1 2;`, where `s += "AAB";` is one more row. */
static bool starts_assignment(substring text)
{
    text.start = has_byte(text, '=') ? find_text(text, "=") + 1 : text.end;
    return (take_text(&text, "[") && !has_byte(text, ']') && has_byte(text, ' '))
           || (take_text(&text, "\"") && !has_byte(text, '"'));
}

/* In a table of fields that lacks rows, a line with as many is one, whatever its labels spell.
 * Prose has spaces after its commas. */
static bool is_record(const block *so_far, const line *in)
{
    return is_field_separator(so_far->style->separator) && so_far->style->width > 2
           && (!is_whole(so_far) || has_word_labels(&so_far->last->cells))
           && !ends_blank(&so_far->next->cells) && !is_rule(in->text)
           && !is_like_title(&so_far->reader->above, in->text)
           && (!find_text(in->text, ", ") || find_text(so_far->last->text, ", "));
}

static bool continues_block(block *so_far, size_t ahead)
{
    const row_style *style = so_far->style;
    const line *in = peek_line(so_far->reader, ahead);
    if (!in || (line_is_blank(in) && style->separator != '\t'))
        return false;
    const split_line *row = so_far->next;
    bool complete = split_line_into_cells(in, style, so_far->next);
    bool is_plain = complete && row->cells.count == style->width && ends_in_cell(&row->cells)
                    && !peek_line(so_far->reader, 0)->is_narrowed;
    so_far->next->kind = KIND_ROW;
    if (is_plain && so_far->last->kind == KIND_ROW
        && 2 * cells_in_common(&row->cells, &so_far->last->cells) > style->width
        && !is_rule(in->text))
        return true;
    so_far->next->kind = kind_of(row);
    if (is_plain && is_record(so_far, in))
        return true;
    if ((!is_plain || row->kind == KIND_PROSE) && !style->numbered
        && (in->has_margin || !style->has_margin)
        && unwrap_line(so_far->reader, ahead, &so_far->last->cells, missing_rows(so_far)))
        complete = split_row(in, style, so_far->next);
    if ((row->cells.count != style->width && closes_literal(in->text))
        || starts_assignment(in->prose))
        return false;
    if (is_rule(in->text))
        return complete && rule_is_row(so_far->reader, row, so_far->last)
               && (!style->frame || style->separator != '|');
    if (is_blank_row(&row->cells))
        return row->cells.count == style->width && !is_whole(so_far);
    bool is_by_chance = style->separator == ATOMS && !in->is_narrowed && has_any(in->text, "%:/");
    if (complete && row->cells.count == style->width && !is_by_chance) {
        /* A row can spell a word. A title here would follow a whole board, of more than 2 × 2. */
        bool spells_word =
            row->kind == KIND_HEADING && !is_like_title(&so_far->reader->above, row->text)
            && (!is_whole(so_far) || (style->width == 2 && style->separator != PACKED))
            && (style->separator == PACKED ? last_byte(row->text) != '.'
                                           : has_word_labels(&so_far->last->cells));
        bool is_footer = row->kind == KIND_HEADING && is_whole(so_far) && style->width > 2
                         && cells_in_common(&row->cells, &so_far->last->cells) == 0
                         && style->separator == PACKED;
        return (fits_beside(row, so_far->last) && !is_footer) || style->frame || spells_word
               || is_damaged_row(so_far, ahead);
    }
    if (style->double_spaced
        || (style->numbered && is_column_axis(in, style, &so_far->reader->spare)))
        return false;
    bool is_near = abs(row->cells.count - style->width) == 1;
    return (complete && style->frame && (style->frame == '|' || is_near))
           || is_damaged_row(so_far, ahead);
}

/* A table's rules span its rows, or come early and often. */
static bool rule_ends_board(const block *so_far, const line *rule)
{
    const table_row *rows = so_far->rows->rows.items;
    size_t last = so_far->rows->rows.count - 1;
    bool is_first = last > 0 && rows[last].at.line - rows[0].at.line == (long)last;
    if (is_whole(so_far))
        return is_first || !row_beyond(so_far, 1);
    return is_first && !has_any(rule->text, "|+")
           && length_of(rule->text) + 1 < length_of(so_far->last->text);
}

/* The distance to the next line that may be a row, or 0: comments and a table's rules come between.
 * A comment after a whole board is the title of the next, and so is one shaped like its title. */
static size_t skip_between_rows(const block *so_far)
{
    size_t ahead = 1;
    const line *in = peek_line(so_far->reader, ahead);
    if (in && so_far->style->double_spaced && line_is_blank(in))
        return is_whole(so_far) ? 0 : 2;
    if (in && so_far->style->separator == '|' && is_rule(in->text))
        return rule_ends_board(so_far, in) ? 0 : 2;
    for (; in && is_comment(in->text); in = peek_line(so_far->reader, ++ahead))
        if (is_whole(so_far) || ahead > MAX_GRID_SIDE
            || (so_far->rows->rows.count > 1
                && has_shape_of_title(&so_far->reader->above,
                                      (substring){in->text.start + 1, in->text.end})))
            return 0;
    return ahead;
}

/* Most rows equal the one above, and need neither splitting nor judging. */
static bool add_equal_rows(block *so_far)
{
    read_state *reader = so_far->reader;
    if (!so_far->rows->has_no_values || is_blank_row(&so_far->last->cells))
        return true;
    const line *in = peek_line(reader, 0);
    bool has_moved = false;
    for (const line *next; (next = peek_line(reader, 1)) && same_text(next->whole, in->whole)
                           && next->first_column == in->first_column;
         in = next, has_moved = true) {
        if (in->is_narrowed)
            lines_narrow(&reader->lines, 1, moved_part(in->text, in, next->whole.start));
        take_line(reader);
        if (!table_repeat_row(reader, so_far->rows, next->number))
            return false;
    }
    if (has_moved)
        split_line_into_cells(in, so_far->style, so_far->last);
    return true;
}

/* The bottom of a frame and the column numbers below it are no title for the next board. */
static void take_closing_lines(read_state *reader, const row_style *style)
{
    const line *in = peek_line(reader, 0);
    if (in && is_rule(in->text) && style->frame)
        take_line(reader);
    in = style->numbered ? peek_line(reader, 0) : NULL;
    if (in && is_column_axis(in, style, &reader->spare))
        take_line(reader);
}

void read_block(read_state *reader, const row_style *style, table *rows)
{
    block so_far = {reader, style, rows, &reader->upper, &reader->lower};
    take_lines(reader, style->header_lines);
    const line *in = peek_line(reader, 0);
    if (in) {
        reader->origin.at = line_span(in, in->text);
        split_row(in, style, so_far.last);
    }
    while (in && table_add_row(reader, rows, &so_far.last->cells, in)
           && table_end_row(reader, rows, line_span(in, in->text)) && add_equal_rows(&so_far)) {
        size_t ahead = skip_between_rows(&so_far);
        bool goes_on = ahead > 0 && continues_block(&so_far, ahead);
        rows->has_comment |= goes_on && ahead > 1 && is_comment(peek_line(reader, 1)->text);
        take_lines(reader, goes_on ? ahead : 1);
        in = goes_on ? peek_line(reader, 0) : NULL;
        so_far = (block){reader, style, rows, so_far.next, so_far.last};
    }
    if ((style->numbered || style->frame == '|') && is_going(reader))
        take_closing_lines(reader, style);
}
