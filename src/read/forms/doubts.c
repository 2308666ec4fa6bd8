#include "read/forms/doubts.h"

#include "read/blocks/inner_row.h"
#include "read/blocks/last_grid.h"

enum {
    SHORTEST_PACKED_ROW = 5
};

static const char signs[] = "[](){}<>=:;,.&|%/\\*!\"";
static const char punctuation[] = "some of its labels look like punctuation round the cells";

/* Whether a recent line has the fields of the block's lines, and a rectangle's numbers. */
static bool is_listed(read_state *reader, size_t back, const row_style *style)
{
    substring text = contents_of(&reader->above.recent[back]);
    split_line *row = &reader->lower;
    return split_line_into_cells(&(line){.whole = text, .text = text}, style, row)
           && row->cells.count == style->width && kind_of(row) == KIND_ROW;
}

/* A doubt that the rules may confirm is none for a block that turns out square. */
reading doubt_of_start(read_state *reader, const row_style *style)
{
    const line *front = peek_line(reader, 0);
    for (size_t i = 0; i < COUNT_OF(reader->above.recent); i++) {
        if (reader->above.recent[i].length == 0)
            continue;
        split_line_into_cells(front, style, &reader->upper);
        kinship found = holds_row_like(contents_of(&reader->above.recent[i]), front,
                                       &reader->upper.cells, &reader->lower.cells);
        if (found != SURELY_LIKE && style->width >= 4 && style->separator != PACKED
            && is_listed(reader, i, style))
            found = i > 0 ? SURELY_LIKE : MAY_BE_LIKE;
        if (found != UNLIKE)
            return (reading){.doubt = "a line above it looks like one more row",
                             .hint = "mend that row, or write `# ` before it",
                             .rules_may_confirm = found == MAY_BE_LIKE};
    }
    if (style->separator == PACKED && find_text(front->text, "</"))
        return (reading){.doubt = "it has tags among its cells"};
    reading weak = {.rules_may_confirm = true};
    char before = last_byte(trimmed((substring){front->prose.start, front->text.start}));
    const line *next = peek_row(reader, 1);
    if (front->is_narrowed && (is_letter(before) || is_digit(before)))
        weak.doubt = "the word before each row was left out";
    else if (front->number > 1 && !style->frame && reader->above.rank != TITLE_FROM_COMMENT
             && style->width > 2 && may_be_abbreviation(front->text)
             && (!next || length_of(next->text) != length_of(front->text)))
        weak.doubt = "it is one line, and may be a word";
    return weak;
}

reading doubt_of_block(read_state *reader, const row_style *style, const table *rows,
                       reading of_start)
{
    if (style->double_spaced)
        return (reading){.doubt = "blank lines stand between its rows",
                         .hint = "remove them; or read each row as a board with --from grid",
                         .rules_may_confirm = true};
    if (continues_last_grid(reader, rows))
        return (reading){.doubt = "it may be the lower part of the board above it",
                         .hint = "remove the line between them; or keep both with --from grid"};
    bool is_square = rows->rows.count == (size_t)style->width;
    return is_square && of_start.rules_may_confirm ? (reading){0} : of_start;
}

/* A short row has the first few letters, where a word in capitals has any. */
static bool looks_like_row(substring label, size board)
{
    int length = count_characters(label);
    bool repeats = false;
    bool counts_from_a = true;
    for (const char *at = label.start; at < label.end; at++) {
        repeats = repeats || at[0] == at[1];
        counts_from_a = counts_from_a && *at < 'A' + 2 * length;
    }
    substring cells;
    if (take_candidate(&(substring){label.start, label.end}, ATOMS, &cells)
        && same_text(cells, label) && length >= 2 * SHORTEST_PACKED_ROW - 1 && has_byte(label, ' '))
        return true;
    return (has_letter_thrice(label) ? length > 3 : length >= SHORTEST_PACKED_ROW)
           && !is_color_label(label)
           && ((repeats && !is_word_label(label, 0))
               || (counts_from_a && is_upper(last_byte(label))))
           && length > board.width && 3 * length >= board.height;
}

/* Whether a sign stands for a tile that is more than one whole column. */
static bool has_sign_tile(const mondrian_tiling *grid)
{
    for (size_t i = 0; i < grid->tiles.count; i++) {
        substring label = substring_of(tile_label(grid, i));
        size sides = rect_size(grid->tiles.items[i].box);
        if (!same_size(sides, (size){grid->size.height, 1}) && length_of(label) == 1
            && is_empty(take_atom(&label)))
            return true;
    }
    return false;
}

/* A label that is more likely something else, or NULL. */
static const char *doubt_of_label(const mondrian_tiling *grid, size_t index, bool has_signs)
{
    substring label = substring_of(tile_label(grid, index));
    char other = *tile_label(grid, index > 0 ? 0 : grid->tiles.count - 1);
    rect box = grid->tiles.items[index].box;
    size board = grid->size;
    bool is_column = box.height == board.height && box.width == 1 && board.height > 1;
    bool has_sign = is_one_of(first_byte(label), signs) || is_one_of(last_byte(label), signs)
                    || (is_digit(first_byte(label)) && strpbrk(label.start, ".:/"));
    if (looks_like_row(label, board))
        return "its labels look like whole rows, as when boards stand side by side";
    bool is_column_of_signs = is_column && board.width > 2
                              && (has_sign || is_one_of(*label.start, "+-"))
                              && (is_letter(other) || is_digit(other)) && !has_signs;
    if (length_of(label) > 1 ? has_sign : is_column_of_signs)
        return is_number(label) ? "some of its numbers have fractions" : punctuation;
    if (rect_area(box) == 1 && rect_right(box) == board.width && board.height > 3
        && grid->coverage + board.height - 1 == size_area(board)
        && length_of(label) > 3 + strlen(tile_label(grid, 0)))
        return "its last column has only a note";
    bool spoils_square = is_letter(*label.start) && board.width == board.height + 1;
    return is_column && is_digit(other)
                   && (is_word_label(label, 0) || (spoils_square && board.height > 3))
               ? "one column is a word beside numbers"
               : NULL;
}

/* Whether each row starts with one sign, which no label further in does. */
static bool has_glued_margin(const mondrian_tiling *grid)
{
    char sign = *tile_label(grid, 0);
    bool is_glued = (is_one_of(sign, signs) || sign == '+') && grid->tiles.count > 2;
    for (size_t i = 0; is_glued && i < grid->tiles.count; i++) {
        const char *label = tile_label(grid, i);
        rect box = grid->tiles.items[i].box;
        is_glued = box.column > 0 ? *label != sign : *label == sign && label[1] && box.width == 1;
    }
    return is_glued;
}

/* Whether a row or a column has no cell of a tile, and some beyond it has. */
static bool is_parted(const mondrian_tiling *grid)
{
    enum {
        ROWS,
        COLUMNS
    };
    int16_t reach[2][MAX_GRID_SIDE] = {{0}}; /* of the tiles that start there */
    for (const tile *each = grid->tiles.items; each < grid->tiles.items + grid->tiles.count;
         each++) {
        int16_t *down = &reach[ROWS][each->box.row];
        int16_t *across = &reach[COLUMNS][each->box.column];
        *down = (int16_t)max_int(*down, rect_bottom(each->box));
        *across = (int16_t)max_int(*across, rect_right(each->box));
    }
    for (int axis = ROWS; axis <= COLUMNS; axis++)
        for (int at = 0, end = 0; at < longer(grid->size); end = max_int(end, reach[axis][at++]))
            if (end > 0 && at > end && reach[axis][at] > 0)
                return true;
    return false;
}

/* Labels that all end in one sign, as `A (2x4)` does, are meant so. */
static bool end_alike(const mondrian_tiling *grid)
{
    char last = last_byte(substring_of(tile_label(grid, 0)));
    for (size_t i = 1; i < grid->tiles.count; i++)
        if (last_byte(substring_of(tile_label(grid, i))) != last)
            return false;
    return is_one_of(last, ")\"") && 2 * (int64_t)grid->tiles.count <= grid->coverage;
}

const char *doubt_of_labels(const table *rows, const mondrian_tiling *grid)
{
    size board = grid->size;
    if (rows->has_strings || grid->tiles.count == 0 || (!rows->is_separated && board.height < 4))
        return NULL;
    if (board.height == board.width && board.height != 2)
        return has_glued_margin(grid) ? punctuation : NULL;
    if (rows->has_margins && grid->coverage < size_area(board) && rows->has_blank_fields
        && is_parted(grid))
        return "a blank row or column parts it, as when boards or notes share a sheet";
    if (end_alike(grid))
        return NULL;
    const char *doubt = NULL;
    bool has_signs = has_sign_tile(grid);
    for (size_t i = 0; !doubt && i < grid->tiles.count; i++)
        doubt = doubt_of_label(grid, i, has_signs);
    return doubt;
}

/* A list has a rectangle at 0 0, and its numbers seldom repeat as a grid's labels do. */
static bool looks_like_broken_list(const table *rows, size board, grid_evidence seen)
{
    if (rows->has_no_values || board.width < 4
        || seen.highest < (board.width == 4 && board.height > 4 ? 3 : 4) || seen.forms_regions)
        return false;
    bool has_origin = table_has_origin(rows);
    bool has_names = seen.highest == HUGE_NUMBER;
    if (seen.has_large_tiles)
        return has_origin && seen.splits_labels
               && (has_names ? board.width <= 6 : board.width == 4 && board.height != 4);
    return has_names ? seen.has_zero && (has_origin || board.width <= 6)
                     : (seen.has_zero && (seen.splits_labels || board.height != board.width))
                           || (board.width == 4 && board.height > 4);
}

/* Numbers along an edge of a grid whose labels are split, since they are its axis. */
static const char *doubt_of_axes(const mondrian_tiling *grid)
{
    size board = grid->size;
    int first_column = 0;
    int last_column = 0;
    int first_row = 0;
    for (size_t i = 0; i < grid->tiles.count; i++) {
        int number;
        rect box = grid->tiles.items[i].box;
        if (!parse_int(substring_of(tile_label(grid, i)), &number))
            continue;
        int below = number - box.row;
        int beside = number - box.column;
        first_column += box.column == 0 && (below == 0 || below == 1);
        last_column += rect_right(box) == board.width && (below == 0 || below == 1);
        first_row += box.row == 0 && (beside == 0 || beside == 1);
    }
    if (first_row == board.width && board.width > 4)
        return "its first row counts the columns";
    if (board.height < 3 || board.width != board.height + 1)
        return NULL;
    return first_column == board.height ? "its first column counts the rows"
           : 3 * last_column > 2 * board.height && board.height > 4
               ? "its last column counts the rows"
               : NULL;
}

const char *doubt_of_tiles(const table *rows, const mondrian_tiling *grid, grid_evidence seen)
{
    size board = grid->size;
    if (looks_like_broken_list(rows, board, seen))
        return "its labels form no regions, and the numbers fit no list of rectangles";
    if (board.height == board.width)
        return NULL;
    if (board.height == 1 && board.width >= 9 && seen.splits_labels
        && (seen.has_large_tiles || seen.has_zero))
        return "its labels come back, as when all rows stand in one line";
    if (rows->has_wide_gap && board.height > 2 && board.width >= 2 * board.height
        && seen.splits_labels)
        return "its labels come back after a wide gap, as when boards stand side by side";
    if (rows->is_unwrapped && seen.splits_labels)
        return "its rows were picked out of other text, and their labels form no regions";
    if (rows->has_comment && seen.splits_labels)
        return "its labels come back after a comment, as when boards lack a blank line between "
               "them";
    return seen.splits_labels ? doubt_of_axes(grid) : NULL;
}
