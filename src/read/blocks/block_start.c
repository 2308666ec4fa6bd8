#include "read/blocks/block_start.h"

#include "read/blocks/axes.h"
#include "read/blocks/unwrap.h"

enum {
    SAMPLE_ROWS = 16,
    MOST_FIGURES = 6,   /* lines */
    TRAILING_BLANKS = 4 /* lines, after which more text is assumed */
};

/* Rules and blank fields are rows only if the first line that differs from them says so, which the
 * top of a frame does not. */
static bool filler_starts_block(read_state *reader, const row_style *style)
{
    const split_line *first = &reader->upper;
    split_line *row = &reader->lower;
    size_t ahead = 1;
    for (; ahead < LOOKAHEAD_ROWS && split_ahead(reader, ahead, style, row); ahead++)
        if (!same_text(row->text, first->text))
            return row->cells.count == first->cells.count && row->kind < KIND_HEADING
                   && !is_complete_header(row->text)
                   && !take_text(&(substring){row->text.start, row->text.end}, "+-")
                   && (is_blank_row(&first->cells) || rule_is_row(reader, first, row));
    return ahead >= (size_t)max_int(first->cells.count, 2) || ahead == LOOKAHEAD_ROWS;
}

/* Words and numbers, with spaces between them. */
static bool is_progress_line(const split_line *heading)
{
    return (heading->cells.separator == SPACED
            || (heading->cells.separator == '\t' && heading->cells.count < 3))
           && has_digit_label(&heading->cells);
}

/* A grid of words shows itself where one first repeats. */
static bool words_repeat_below(read_state *reader, const row_style *style)
{
    split_line *row = &reader->spare;
    const line *in;
    for (size_t ahead = 1; ahead < SAMPLE_ROWS && (in = peek_row(reader, ahead))
                           && split_line_into_cells(in, style, row)
                           && row->cells.count == style->width && has_word_labels(&row->cells);
         ahead++)
        if (cells_repeated(&row->cells) > 0 && kind_of(row) == KIND_ROW)
            return true;
    return false;
}

/* Two lines of figures stand so above a board. They may be one of 2 × 2, unless a list follows. */
static bool are_size_and_count(const split_line *upper, const line *after, bool is_square)
{
    if (!after || length_of(after->text) <= length_of(upper->text) + 1
        || has_byte(after->text, ':'))
        return false;
    return !is_square
           || (upper->cells.separator == PACKED && is_digit(*after->text.start)
               && guess_separator(after->text) != PACKED && !has_any(after->text, "x="));
}

/* The upper of two equally wide lines is no sure row, so the lines below them have a say. */
static bool doubtful_rows_agree(read_state *reader, size_t ahead, const row_style *style)
{
    const split_line *upper = &reader->upper;
    const split_line *lower = &reader->lower;
    bool packed = style->separator == PACKED;
    bool both_headings = upper->kind == KIND_HEADING && lower->kind == KIND_HEADING;
    if (packed && upper->kind >= KIND_HEADING && guess_separator(lower->text) != PACKED)
        return false;
    if (both_headings && is_progress_line(upper))
        return false;
    int rows = count_rows(reader, ahead, style, style->width + 2);
    bool square = rows == style->width;
    if (upper->has_margin && !square && lower->kind != KIND_ROW)
        return false;
    if (upper->kind == KIND_FIGURES && rows == 2 && !style->frame
        && are_size_and_count(upper, peek_row(reader, ahead + 2), square))
        return false;
    if (upper->kind == KIND_WORD && lower->kind == KIND_FIGURES && !packed && rows == 2
        && are_size_and_count(upper, peek_row(reader, ahead + 2), false))
        return false;
    if (upper->kind == KIND_HEADING && packed && lower->kind < KIND_HEADING) {
        if (style->frame || (square && last_byte(upper->text) != '.'))
            return true;
        if (style->width > 2 && rows == style->width + 1 && !resembles(upper->text, lower->text))
            return false;
    }
    if (both_headings && (packed || style->separator == SPACED)
        && (!square || (rows == 2 && !has_like_words(&upper->cells))
            || (rows > 2 && split_ahead(reader, ahead + 2, style, &reader->spare)
                && (cells_in_common(&lower->cells, &reader->spare.cells) == 0
                    || (same_text(upper->text, reader->spare.text)
                        && cells_repeated(&upper->cells) == 0 && !has_like_words(&upper->cells))))))
        return false;
    return fits_beside(upper, lower) && fits_beside(lower, upper);
}

/* Whether two lines are rows of one width. They are left in the reader's upper and lower. */
static bool rows_agree(read_state *reader, size_t ahead, row_style *style)
{
    split_line *upper = &reader->upper;
    split_line *lower = &reader->lower;
    if (!split_ahead(reader, ahead, style, upper)
        || (style->width > 0 && upper->cells.count != style->width))
        return false;
    style->width = upper->cells.count;
    if ((upper->has_margin && style->width < 3)
        || !split_ahead(reader, next_row_after(reader, ahead, style), style, lower)
        || lower->cells.count != style->width
        || (is_rule(lower->text) && !rule_is_row(reader, lower, upper)))
        return false;
    return upper->kind == KIND_ROW || are_named_rectangles(upper, lower)
           || (upper->kind == KIND_HEADING && style->separator != PACKED && !is_progress_line(upper)
               && may_be_row_of_words(&upper->cells, &lower->cells)
               && words_repeat_below(reader, style))
           || doubtful_rows_agree(reader, ahead, style);
}

/* Rows with a blank line after each: three that carry on each other's tiles, or a square. */
static bool is_double_spaced(read_state *reader, row_style *style)
{
    const split_line *first = &reader->upper;
    split_line *second = &reader->lower;
    style->double_spaced = true;
    style->double_spaced = first->cells.count > 2 && cells_repeated(&first->cells) > 0
                           && !peek_row(reader, 1) && !demands(reader, "grid")
                           && next_row_after(reader, 0, style) == 2
                           && line_is_blank(peek_line(reader, 1))
                           && split_ahead(reader, 2, style, second) && !peek_row(reader, 3)
                           && second->kind < KIND_HEADING && count_rows(reader, 0, style, 3) == 3;
    return style->double_spaced;
}

static bool is_whole_text(read_state *reader, const line *front)
{
    size_t ahead = 1;
    for (const line *next; (next = peek_line(reader, ahead)) && ahead < TRAILING_BLANKS; ahead++)
        if (!line_is_blank(next))
            return false;
    return front->number == 1 && ahead < TRAILING_BLANKS;
}

/* `A B C C`, where `0 3 4 3` and a sentence in capitals are not. */
static bool is_terse(const split_line *row)
{
    int count = row->cells.count;
    int repeated = cells_repeated(&row->cells);
    return count > 3 && !is_one_of(first_byte(row->text), ">$[(")
           && (4 * repeated > count
               || ((int)length_of(row->text) <= 3 * count
                   && (repeated > 0 || !has_digit_label(&row->cells))));
}

/* Between lines of prose, a line must be mostly repeats. `12 15 18` alone lists areas or scores. */
static bool is_lone_row(read_state *reader, const line *front, row_style *style)
{
    const split_line *row = &reader->upper;
    const line *next = peek_row(reader, 1);
    bool is_numbers = has_only_numbers(&row->cells);
    bool is_figures = row->kind == KIND_FIGURES || may_be_separator(row->text)
                      || (is_numbers && row->cells.separator != PACKED
                          && cells_repeated(&row->cells) == 0 && row->cells.count != 4);
    if (row->cells.count > 2 && row->cells.runs.count == 2
        && is_empty(row->cells.runs.items[0].label) && row->cells.runs.items[1].count == 1)
        return false; /* R heads each layer of an array with `, , 1` */
    if (row->kind >= KIND_HEADING || (row->has_margin && !is_double_spaced(reader, style)))
        return false;
    if (style->frame == '|' || (demands(reader, "grid") && (!next || row->kind == KIND_ROW)))
        return true;
    if (is_double_spaced(reader, style))
        return true;
    if (is_figures)
        return row->cells.count >= 3 && is_whole_text(reader, front);
    if (reader->follows_prose || (next && !is_rule(next->text)))
        return row->kind == KIND_ROW && !(is_numbers && row->cells.separator == PACKED)
               && (reader->settings.form || mostly_repeats(&row->cells)
                   || (style->separator != PACKED && !next && is_terse(row))
                   || (style->separator == PACKED && is_letter(*row->text.start)
                       && !may_be_abbreviation(row->text)));
    return row->kind == KIND_ROW;
}

/* Numbers above a grid of numbers are its size, count or score, unless they look cut from a row. */
static bool figures_are_row(read_state *reader, const row_style *below)
{
    const split_line *figures = &reader->upper;
    int rows = count_rows(reader, 1, below, LOOKAHEAD_ROWS);
    bool alike = resembles(figures->text, reader->lower.text);
    bool is_near = figures->cells.count + 1 >= below->width;
    bool has_height = false;
    bool has_width = false;
    substring text = figures->text;
    for (int number; take_int(&text, &number); skip_any(&text, ",;")) {
        has_height = has_height || number == rows;
        has_width = has_width || number == below->width;
    }
    bool is_list = below->width >= 4 && strstr(reader->lower.text.start, "0");
    if (is_list ? has_height : cells_in_common(&figures->cells, &reader->lower.cells) > 2)
        return !is_list;
    if (figures->kind == KIND_ROW)
        return !(has_height && has_width && rows + 1 != below->width)
               && (alike || is_near || rows != below->width);
    if (figures->cells.separator != PACKED && ((has_height && has_width) || (is_list && !is_near)))
        return false;
    if (length_of(figures->text) <= 2 && (below->separator != PACKED || below->width > 4))
        return alike && rows + 1 == below->width;
    if (length_of(figures->text) <= 3 && rows == below->width)
        return false;
    size sides;
    return alike
           || (rows + 1 == below->width
               && (is_near
                   || (cells_repeated(&figures->cells) > 0 && !parse_size(figures->text, &sides))));
}

/* The front line has another width than the next: it is prose, a damaged row or the only one. */
static bool odd_line_starts_block(read_state *reader, const line *front, row_style *style)
{
    split_line *first = &reader->upper;
    split_line *second = &reader->lower;
    const line *next = peek_row(reader, 1);
    row_style below = next ? guess_style(next, false) : *style;
    bool settled = next && rows_agree(reader, 1, &below);
    split_row(front, style, first);
    if (!next || !split_ahead(reader, 1, &below, second) || is_rule(next->text)
        || (!settled && second->kind >= KIND_HEADING) || next->has_margin != front->has_margin)
        return is_lone_row(reader, front, style);

    bool same_style = below.separator == style->separator && below.frame == style->frame;
    below.width = second->cells.count;
    if (may_be_separator(first->text) && abs(first->cells.count - below.width) > 2)
        return false;
    if (settled)
        *style = below;
    else if (first->kind <= KIND_WORD && same_style && style->width > 2
             && count_rows(reader, 2, style, 2) == 2)
        return true; /* it is the second row that is damaged */
    if (first->has_margin && !settled && second->kind != KIND_ROW)
        return false;
    if (first->kind == KIND_FIGURES
        || (settled && first->cells.count <= 4 && has_only_numbers(&first->cells)))
        return has_only_numbers(&second->cells) && second->kind <= KIND_FIGURES
               && (settled || second->kind == KIND_ROW || first->cells.count > 2)
               && figures_are_row(reader, &below);
    if (first->kind == KIND_ROW && cells_repeated(&first->cells) > !same_style)
        return true;
    if (first->kind <= KIND_WORD && same_style && abs(first->cells.count - below.width) <= 1
        && (first->kind == KIND_ROW
            || count_rows(reader, 1, &below, below.width) + 1 == below.width))
        return true;
    if (first->kind == KIND_WORD && !same_style && first->cells.separator != PACKED)
        return false;
    return first->kind != KIND_PROSE && (settled || second->kind == KIND_ROW)
           && resembles(first->text, second->text)
           && (first->kind != KIND_HEADING
               || (cells_repeated(&first->cells) > 0 && last_byte(first->text) != '.')
               || (same_style && cells_in_common(&first->cells, &second->cells) > 0));
}

/* A solver's cost, size, count and time, each on a line above its rectangles. */
static bool are_figures_above_list(read_state *reader)
{
    split_line *row = &reader->spare;
    const line *in;
    size_t ahead = 0;
    for (; ahead < MOST_FIGURES && (in = peek_row(reader, ahead)); ahead++) {
        split_alone(in->text, guess_separator(in->text), row);
        if (row->kind != KIND_FIGURES)
            return ahead > 1 && row->kind == KIND_ROW && row->cells.separator != PACKED
                   && row->cells.count >= RECT_NUMBERS && has_digit_label(&row->cells);
    }
    return false;
}

static bool starts_letter_grid(read_state *reader, const line *front)
{
    const line *next = is_letter_row(front->text) ? peek_row(reader, 1) : NULL;
    return next && length_of(next->text) == length_of(front->text)
           && length_of(next->text) <= MAX_GRID_SIDE && next->has_margin == front->has_margin
           && (same_text(next->text, front->text) || is_letter_row(next->text));
}

bool find_block(read_state *reader, row_style *style)
{
    const line *front = peek_row(reader, 0);
    if (!front)
        return false;
    if (starts_letter_grid(reader, front)) {
        *style = (row_style){PACKED, .has_margin = front->has_margin,
                             .width = (int)length_of(front->text)};
        return true;
    }
    row_style own = guess_style(front, false);
    split_line *first = &reader->upper;
    split_row(front, &own, first);
    own.width = first->cells.count;
    if (first->kind == KIND_FIGURES && are_figures_above_list(reader))
        return false;
    bool is_filler = is_blank_row(&first->cells) || is_rule(front->text);
    bool is_caption = first->kind == KIND_PROSE && own.separator == SPACED && own.width < 3;
    bool may_have_axes = !is_caption && (own.separator != PACKED || is_digit(*first->text.start));
    if (may_have_axes && !is_rule(front->text) && find_grid_with_axes(reader, front, style))
        return true;
    *style = own;
    if (is_filler)
        return split_ahead(reader, 0, style, first) && filler_starts_block(reader, style);
    unwrap_block(reader);
    if (is_caption && !front->is_narrowed)
        return false;
    *style = own = guess_style(front, false);
    if (!split_ahead(reader, 0, style, first))
        return false;
    own.width = first->cells.count;
    if (rows_agree(reader, 0, style))
        return true;

    /* The first row may hold a label that looks like a separator. */
    const line *next = peek_row(reader, 1);
    *style = next ? guess_style(next, false) : own;
    if (next && split_row(next, style, first)) {
        style->width = first->cells.count;
        if (split_row(front, style, first) && (first->has_margin || !has_byte(front->text, ' '))
            && rows_agree(reader, 0, style))
            return true;
    }
    *style = own;
    return odd_line_starts_block(reader, front, style);
}
