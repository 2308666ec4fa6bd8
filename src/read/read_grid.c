/* The grid form: one line a row. This file finds where a grid ends. */
#include "read/forms.h"
#include "read/grid_axes.h"
#include "read/grid_start.h"
#include "read/symbol_frame.h"
#include "read/table.h"

typedef struct grid_reading {
    grid_layout layout;
    table rows;
    int height;

    /* The last row stays at the front of the input until the next is known. */
    candidate *last;
    candidate *next;
} grid_reading;

static bool add_row(mondrian_reader *reader, grid_reading *grid, const line *text)
{
    grid->height++;
    return table_add_row(reader, &grid->rows, &grid->last->cells, text)
           && table_end_row(reader, &grid->rows, line_span(text, text->text));
}

static bool is_square_so_far(const grid_reading *grid)
{
    rect filled = grid->rows.filled;
    return grid->height == grid->layout.width
           || (filled.height > 1 && filled.height == filled.width
               && grid->height + filled.column >= grid->layout.width);
}

/* The row after a doubtful line, if it is as wide as the board. */
static const candidate *row_beyond(mondrian_reader *reader, const grid_reading *grid, size_t ahead)
{
    const line *text = peek_line(reader, ahead + 1);
    candidate *row = &reader->scratch[2];
    return text && !line_is_blank(text) && !is_comment(text->text)
                   && split_row(text, &grid->layout, row) && row->cells.count == grid->layout.width
               ? row
               : NULL;
}

/* Whether the rows after an odd line go on with the board: they make it square, or carry on its
 * tiles. */
static bool board_resumes(mondrian_reader *reader, const grid_reading *grid, size_t ahead)
{
    int missing = grid->layout.width - grid->height - 1;
    const candidate *beyond = missing > 0 ? row_beyond(reader, grid, ahead) : NULL;
    return beyond
           && (2 * cells_in_common(&grid->last->cells, &beyond->cells) > grid->layout.width
               || count_rows(reader, ahead + 1, &grid->layout, missing + 1) == missing);
}

/* Whether a line of another width is a damaged row, and not the prose after the board. */
static bool is_damaged_row(mondrian_reader *reader, grid_reading *grid, size_t ahead)
{
    slice text = without_comment(peek_line(reader, ahead)->text);
    const candidate *beyond = row_beyond(reader, grid, ahead);
    bool alike = resembles(text, grid->last->text) || (beyond && resembles(text, beyond->text));
    bool resumes = board_resumes(reader, grid, ahead);
    if (may_be_separator(text) && abs((int)slice_length(text) - grid->layout.width) > 2)
        return resumes;
    bool is_last = grid->height + 1 == grid->layout.width;

    /* Where each board has a title, an odd line before more rows is the next one's. */
    bool interrupts = resumes && reader->above.title.length == 0;
    candidate *own = &reader->scratch[2];
    own->text = text;
    split_cells(&own->cells, text, guess_separator(text));
    bool same_style = own->cells.separator == grid->layout.separator;
    int repeated = cells_repeated(&own->cells);
    switch (likeness_of(own)) {
    case LIKE_ROW:
        return same_style || alike || repeated > 2 || resumes || is_last;
    case LIKE_NUMBER:
        if (!has_only_numbers(&grid->last->cells) || is_square_so_far(grid))
            return interrupts || (alike && slice_length(text) > 3);
        return is_last || resumes || (alike && slice_length(text) > 2);
    case LIKE_WORD:
        return alike || resumes || (is_last && abs(own->cells.count - grid->layout.width) <= 1);
    case LIKE_HEADING:
        return interrupts || (alike && (repeated > 1 || has_word_labels(&grid->last->cells)));
    default:
        return interrupts || (alike && 2 * repeated >= own->cells.count);
    }
}

/* A row can spell a word. A title here would follow a square board, or start like the last one. */
static bool is_heading_by_chance(const mondrian_reader *reader, const grid_reading *grid)
{
    const candidate *row = grid->next;
    slice title = buffer_slice(&reader->above.title);
    bool like_title = slice_length(title) > 3 && slice_length(row->text) > 3
                      && !memcmp(title.start, row->text.start, 3);
    return likeness_of(row) == LIKE_HEADING && !like_title && !is_square_so_far(grid)
           && (row->cells.separator == PACKED || has_word_labels(&grid->last->cells));
}

static bool continues_grid(mondrian_reader *reader, grid_reading *grid, size_t ahead)
{
    const line *text = peek_line(reader, ahead);
    if (!text || (line_is_blank(text) && grid->layout.separator != '\t'))
        return false;
    const cells *row = &grid->next->cells;
    bool complete = split_row(text, &grid->layout, grid->next);
    if (is_rule(text->text))
        return complete && rule_is_row(reader, grid->next, grid->last)
               && (!grid->layout.frame || grid->layout.separator != '|');
    if (is_blank_row(row))
        return row->count == grid->layout.width && !is_square_so_far(grid);
    if (complete && row->count == grid->layout.width)
        return fits_beside(grid->next, grid->last) || grid->layout.frame
               || is_heading_by_chance(reader, grid) || is_damaged_row(reader, grid, ahead);
    if (grid->layout.numbered && is_column_axis(text, &grid->layout, &reader->scratch[2]))
        return false;
    return (complete && grid->layout.frame == '|') || is_damaged_row(reader, grid, ahead);
}

/* The distance to the next line that may be a row: comments and a table's rules come between. A
 * comment after a square board is the title of the next. */
static size_t skip_between_rows(mondrian_reader *reader, const grid_reading *grid)
{
    size_t ahead = 1;
    const line *text = peek_line(reader, ahead);
    if (text && grid->layout.separator == '|' && is_rule(text->text))
        return row_beyond(reader, grid, ahead) || !is_square_so_far(grid) ? 2 : 0;
    for (; text && is_comment(text->text); text = peek_line(reader, ++ahead))
        if (is_square_so_far(grid) || ahead > MAX_GRID_SIDE)
            return 0;
    return ahead;
}

/* The bottom of a frame and the column numbers below it are no title for the next board. */
static void take_closing_lines(mondrian_reader *reader, const grid_reading *grid)
{
    if (!grid->layout.numbered)
        return;
    const line *text = peek_line(reader, 0);
    if (text && is_rule(text->text) && grid->layout.frame) {
        take_line(reader);
        text = peek_line(reader, 0);
    }
    if (text && is_column_axis(text, &grid->layout, &reader->scratch[2]))
        take_line(reader);
}

/* Most rows equal the one above, and need neither splitting nor judging. */
static bool add_equal_rows(mondrian_reader *reader, grid_reading *grid)
{
    if (!grid->rows.numbers.ruled_out || is_blank_row(&grid->last->cells))
        return true;
    const line *text = peek_line(reader, 0);
    int height = grid->height;
    for (const line *next; (next = peek_line(reader, 1)) && slices_equal(next->whole, text->whole)
                           && next->first_column == text->first_column;
         text = next) {
        take_line(reader);
        grid->height++;
        if (!table_repeat_row(reader, &grid->rows, next->number))
            return false;
    }
    if (grid->height > height)
        split_row(text, &grid->layout, grid->last);
    return true;
}

static void read_rows(mondrian_reader *reader, grid_reading *grid)
{
    const line *text = peek_line(reader, 0);
    if (!text)
        return;
    reader->draft.at = line_span(text, text->text);
    split_row(text, &grid->layout, grid->last);
    while (text && add_row(reader, grid, text) && add_equal_rows(reader, grid)) {
        size_t ahead = skip_between_rows(reader, grid);
        bool goes_on = ahead > 0 && continues_grid(reader, grid, ahead);
        for (size_t i = 0; i < (goes_on ? ahead : 1); i++)
            take_line(reader);
        text = goes_on ? peek_line(reader, 0) : NULL;
        candidate *spare = grid->last;
        grid->last = grid->next;
        grid->next = spare;
    }
}

mondrian_tiling *read_grid(mondrian_reader *reader)
{
    grid_reading grid = {.last = &reader->scratch[0], .next = &reader->scratch[1]};
    if (!find_grid(reader, &grid.layout))
        return NULL;
    bool has_frame = grid.layout.frame == '|' && grid.layout.separator != '|';
    bool only_cells = grid.layout.separator == PACKED || has_frame;
    grid.rows.order = only_cells && reader->order == ORDER_UNKNOWN ? ORDER_CELLS : reader->order;
    grid.rows.has_margins = grid.layout.separator != PACKED && grid.layout.separator != SPACED;
    grid.rows.numbers.ruled_out = only_cells;
    grid.rows.numbers.list.declared = reader->above.declared;
    for (size_t i = 0; i < grid.layout.header_lines; i++)
        take_line(reader);
    read_rows(reader, &grid);
    if (reader_is_ok(reader)) {
        refuse_unreadable_line(reader);
        take_closing_lines(reader, &grid);
    }
    mondrian_tiling *tiling = table_finish(reader, &grid.rows);
    if (tiling && !reader->draft.damaged && grid.layout.separator == PACKED && !grid.layout.frame)
        drop_symbol_frame(tiling);
    return tiling;
}
