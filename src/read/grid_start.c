#include "read/grid_start.h"

#include "read/grid_axes.h"

enum {
    TRAILING_BLANKS = 4 /* lines, after which more text is assumed */
};

/* Rules and blank fields are rows only if the first line that differs from them says so. */
static bool filler_starts_grid(mondrian_reader *reader, const grid_layout *layout, bool is_blank)
{
    const candidate *first = &reader->scratch[0];
    candidate *row = &reader->scratch[1];
    size_t ahead = 1;
    for (; ahead < LOOKAHEAD_ROWS && split_ahead(reader, ahead, layout, row); ahead++) {
        if (slices_equal(row->text, first->text))
            continue;
        if (row->cells.count != first->cells.count || likeness_of(row) >= LIKE_HEADING)
            return false;
        return is_blank || rule_is_row(reader, first, row);
    }
    return ahead >= (size_t)max_int(first->cells.count, 2) || ahead == LOOKAHEAD_ROWS;
}

/* A grid of words shows itself where one first repeats. */
static bool words_repeat_below(mondrian_reader *reader, const grid_layout *layout)
{
    candidate *row = &reader->scratch[2];
    for (size_t ahead = 1; ahead < 16 && split_ahead(reader, ahead, layout, row); ahead++) {
        if (row->cells.count != layout->width || !has_word_labels(&row->cells))
            return false;
        if (likeness_of(row) == LIKE_ROW)
            return true;
    }
    return false;
}

/* The upper of two equally wide lines is no sure row, so the lines below them have a say. */
static bool doubtful_rows_agree(mondrian_reader *reader, size_t ahead, const grid_layout *layout)
{
    const candidate *upper = &reader->scratch[0];
    const candidate *lower = &reader->scratch[1];
    likeness alone = likeness_of(upper);
    bool packed = layout->separator == PACKED;
    int rows = count_rows(reader, ahead, layout, layout->width + 2);
    bool square = rows == layout->width;
    if (alone == LIKE_NUMBER && rows == 2 && !square) {
        const line *after = peek_row(reader, ahead + 2);
        if (after && slice_length(after->text) > slice_length(upper->text) + 1
            && !slice_has(after->text, ':'))
            return false; /* a size and a count above the board */
    }
    if (alone == LIKE_HEADING && packed && likeness_of(lower) < LIKE_HEADING
        && (layout->frame || square))
        return true;
    if (alone == LIKE_HEADING && packed && layout->width > 2 && rows == layout->width + 1
        && !resembles(upper->text, lower->text))
        return false;
    if (alone == LIKE_HEADING && likeness_of(lower) == LIKE_HEADING && !square
        && (packed || layout->separator == SPACED))
        return false;
    return fits_beside(upper, lower) && fits_beside(lower, upper);
}

/* Whether two lines are rows of one width. They are left in the first two scratch rows. */
static bool rows_agree(mondrian_reader *reader, size_t ahead, grid_layout *layout)
{
    candidate *upper = &reader->scratch[0];
    candidate *lower = &reader->scratch[1];
    if (!split_ahead(reader, ahead, layout, upper))
        return false;
    layout->width = upper->cells.count;
    if (!split_ahead(reader, next_row_after(reader, ahead, layout), layout, lower)
        || lower->cells.count != layout->width)
        return false;
    if (is_rule(lower->text) && !rule_is_row(reader, lower, upper))
        return false;
    likeness alone = likeness_of(upper);
    if (alone == LIKE_HEADING && layout->separator != PACKED && !ends_blank(&upper->cells)
        && words_repeat_below(reader, layout))
        return true;
    return alone == LIKE_ROW || doubtful_rows_agree(reader, ahead, layout);
}

/* Numbers above a grid of numbers are its size or score, unless they look cut from its rows. */
static bool numbers_are_damaged_row(mondrian_reader *reader, slice numbers,
                                    const grid_layout *below)
{
    int rows = count_rows(reader, 1, below, LOOKAHEAD_ROWS);
    size sides;
    if (parse_size(numbers, &sides) && shorter(sides) == min_int(rows, below->width)
        && longer(sides) == max_int(rows, below->width))
        return false;
    bool alike = resembles(numbers, reader->scratch[1].text);
    if (slice_length(numbers) <= 2 && (below->separator != PACKED || below->width > 4))
        return alike && rows + 1 == below->width;
    if (slice_length(numbers) <= 3 && rows == below->width)
        return false;
    const cells *own = &reader->scratch[0].cells;
    return alike
           || (rows + 1 == below->width
               && ((cells_repeated(own) > 0 && !parse_size(numbers, &sides))
                   || own->count + 1 >= below->width));
}

static bool stands_alone(mondrian_reader *reader, const line *front)
{
    size_t ahead = 1;
    for (const line *next; (next = peek_line(reader, ahead)) && ahead < TRAILING_BLANKS; ahead++)
        if (!line_is_blank(next))
            return false;
    return front->number == 1 && ahead < TRAILING_BLANKS;
}

/* `12 15 18` alone lists areas or scores. */
static bool is_list_of_figures(const candidate *row)
{
    return row->cells.separator != PACKED && has_only_numbers(&row->cells)
           && cells_repeated(&row->cells) == 0 && row->cells.count != 4;
}

static bool is_one_row_grid(mondrian_reader *reader, const line *front, const grid_layout *layout)
{
    const candidate *row = &reader->scratch[0];
    likeness alone = likeness_of(row);
    if (alone == LIKE_ROW && (may_be_separator(row->text) || is_list_of_figures(row)))
        alone = LIKE_NUMBER;
    if (alone == LIKE_ROW)
        return true;
    if (alone >= LIKE_HEADING)
        return false;
    return layout->frame == '|' || reader->order == ORDER_CELLS
           || (alone == LIKE_NUMBER && row->cells.count >= 3 && stands_alone(reader, front));
}

/* The front line has another width than the next: it is prose, a damaged row or the only one. */
static bool odd_line_starts_grid(mondrian_reader *reader, const line *front, grid_layout *layout)
{
    candidate *first = &reader->scratch[0];
    candidate *second = &reader->scratch[1];
    const line *next = peek_row(reader, 1);
    grid_layout below = next ? guess_layout(next, false) : *layout;
    bool settled = next && rows_agree(reader, 1, &below);
    split_row(front, layout, first);
    layout->width = first->cells.count;
    if (!next || !split_ahead(reader, 1, &below, second) || is_rule(next->text)
        || (!settled && likeness_of(second) >= LIKE_HEADING))
        return is_one_row_grid(reader, front, layout)
               && (!next || likeness_of(first) == LIKE_ROW || layout->frame);

    likeness alone = likeness_of(first);
    bool same_style = below.separator == layout->separator && below.frame == layout->frame;
    below.width = second->cells.count;
    if (may_be_separator(first->text) && abs(first->cells.count - below.width) > 2)
        return false;
    if (settled)
        *layout = below;
    else if (alone <= LIKE_WORD && same_style && layout->width > 2
             && count_rows(reader, 2, layout, 2) == 2)
        return true; /* it is the second row that is damaged */
    if (alone == LIKE_NUMBER)
        return has_only_numbers(&second->cells) && likeness_of(second) <= LIKE_NUMBER
               && (settled || likeness_of(second) == LIKE_ROW || first->cells.count > 2)
               && numbers_are_damaged_row(reader, first->text, &below);
    if (alone == LIKE_ROW && (same_style || cells_repeated(&first->cells) > 1))
        return true;
    if (alone == LIKE_WORD && same_style && abs(first->cells.count - below.width) <= 1
        && count_rows(reader, 1, &below, below.width) + 1 == below.width)
        return true;
    if (alone == LIKE_PROSE || (!settled && likeness_of(second) != LIKE_ROW))
        return false;
    return resembles(first->text, second->text)
           && (alone != LIKE_HEADING || cells_repeated(&first->cells) > 0
               || (same_style && cells_in_common(&first->cells, &second->cells) > 0));
}

bool find_grid(mondrian_reader *reader, grid_layout *layout)
{
    const line *front = peek_row(reader, 0);
    if (!front)
        return false;
    *layout = guess_layout(front, false);
    candidate *first = &reader->scratch[0];
    if (!split_ahead(reader, 0, layout, first))
        return false;
    layout->width = first->cells.count;
    bool is_blank = is_blank_row(&first->cells);
    bool may_have_axes = layout->separator != PACKED || is_digit(*first->text.start);
    grid_layout axes;
    if (may_have_axes && !is_rule(front->text) && find_grid_with_axes(reader, front, &axes)) {
        *layout = axes;
        return true;
    }
    if (is_blank || is_rule(front->text))
        return split_ahead(reader, 0, layout, first)
               && filler_starts_grid(reader, layout, is_blank);
    if (rows_agree(reader, 0, layout))
        return true;

    /* The first row may hold a label that looks like a separator, or tabs only at its ends. */
    const line *next = peek_row(reader, 1);
    grid_layout below = next ? guess_layout(next, false) : *layout;
    if ((below.separator != layout->separator || below.frame != layout->frame)
        && !slice_has(front->text, ' ') && rows_agree(reader, 0, &below)) {
        *layout = below;
        return true;
    }
    return odd_line_starts_grid(reader, front, layout);
}
