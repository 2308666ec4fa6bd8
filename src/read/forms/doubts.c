#include "read/forms/doubts.h"

#include "read/blocks/inner_row.h"

enum {
    SHORTEST_PACKED_ROW = 5
};

static const char signs[] = "[](){}<>=:;,.&|%/\\*!\"";
static const char punctuation[] = "some of its labels look like punctuation round the cells";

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
    bool is_packed = is_upper(*label.start)
                         ? counts_from_a && is_upper(last_byte(label))
                         : length > 3 && is_number(label) && !has_byte(label, '0');
    if (is_packed && repeats && length > 2 && length == board.height && board.width <= 3)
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

static bool is_at_side(rect box, size board)
{
    return box.width == 1 && (box.column == 0 || rect_right(box) == board.width);
}

/* Among large tiles, only a cell at either end of a row can have the row's wrapping on it. */
static bool may_be_wrapped(const mondrian_tiling *grid, rect box, substring label)
{
    substring rest = label;
    take_atom(&rest);
    bool is_word = !is_empty(take_atom(&rest)) || !has_any(label, "[]{}()>=:;,\\\"|")
                   || (has_byte(label, '(') && has_byte(label, ')'));
    return 2 * (int64_t)grid->tiles.count > grid->coverage || has_byte(label, '<')
           || (is_at_side(box, grid->size) && !is_word);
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
                              && is_empty(take_atom(&(substring){label.start, label.end}))
                              && (has_sign || is_one_of(*label.start, "+-"))
                              && (is_letter(other) || is_digit(other)) && !has_signs;
    if ((length_of(label) > 1 && has_sign && may_be_wrapped(grid, box, label))
        || is_column_of_signs)
        return is_number(label) ? "some of its numbers have fractions" : punctuation;
    if (rect_area(box) == 1 && rect_right(box) == board.width && board.height > 3
        && grid->coverage + board.height - 1 == size_area(board)
        && length_of(label) > 3 + strlen(tile_label(grid, 0)))
        return "its last column has only a note";
    bool spoils_square = is_letter(*label.start) && board.width == board.height + 1;
    return is_column && is_at_side(box, board) && is_digit(other)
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
        is_glued = box.column > 0
                       ? *label != sign
                       : *label == sign && label[1] && !strchr(label, ')') && box.width == 1;
    }
    return is_glued;
}

/* Whether the first rows or columns are a whole board, and an empty one parts them from more. */
static bool is_parted(const mondrian_tiling *grid, bool by_columns)
{
    int side = by_columns ? grid->size.width : grid->size.height;
    int filled[MAX_GRID_SIDE + 1] = {0}; /* how many more cells than in the line before */
    for (size_t i = 0; i < grid->pieces.count; i++) {
        rect box = grid->pieces.items[i].box;
        filled[by_columns ? box.column : box.row] += by_columns ? box.height : box.width;
        filled[by_columns ? rect_right(box) : rect_bottom(box)] -=
            by_columns ? box.height : box.width;
    }
    int gap = 1;
    while (gap < side && filled[gap] == 0)
        gap++;
    int64_t whole = (int64_t)gap * filled[0];
    return gap > 2 && filled[0] > 2 && filled[0] == size_area(grid->size) / side
           && filled[gap] == -filled[0] && whole < grid->coverage;
}

const char *doubt_of_labels(const table *rows, const mondrian_tiling *grid)
{
    size board = grid->size;
    if (rows->has_strings || grid->tiles.count == 0 || (!rows->is_separated && board.height < 4))
        return NULL;
    if (board.height == board.width && board.height != 2)
        return has_glued_margin(grid) ? punctuation : NULL;
    if (rows->has_margins && grid->coverage < size_area(board) && rows->has_blank_fields
        && (is_parted(grid, true) || is_parted(grid, false)))
        return "a blank row or column parts it, as when boards or notes share a sheet";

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
    bool has_origin = table_has_origin(rows, 0);
    bool has_names = seen.highest == HUGE_NUMBER;
    if (seen.has_large_tiles)
        return has_origin && seen.splits_labels
               && (has_names ? board.width <= 6 : board.width == 4 && board.height != 4);
    return has_names ? seen.has_zero && (has_origin || board.width <= 6)
                     : (seen.has_zero && (seen.splits_labels || board.height != board.width))
                           || (board.width == 4 && board.height > 4);
}

/* `0,0` and `4 2` are no labels, though `4x2` may be where no 0 is. A list has several such. */
static bool has_joined_numbers(const mondrian_tiling *grid, grid_evidence seen)
{
    int joined = 0;
    for (size_t i = 0; i < grid->tiles.count; i++) {
        substring label = substring_of(tile_label(grid, i));
        substring rest = label;
        int number;
        if (!take_int(&rest, &number)
            || !(take_times(&rest)
                     ? seen.has_zero && !seen.has_large_tiles
                     : is_one_of(first_byte(rest), seen.has_large_tiles ? " " : " ,;")))
            continue;
        skip_any(&rest, ",;");
        joined += take_int(&rest, &number) && first_byte(rest) != '"'
                  && !looks_like_row(label, grid->size);
    }
    return joined > 1;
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
    if ((!seen.has_large_tiles || board.height != board.width) && has_joined_numbers(grid, seen))
        return "some labels hold several numbers, as in a list of rectangles with two separators";
    if (board.height == board.width)
        return NULL;
    if (board.height == 1 && board.width >= 16 && seen.splits_labels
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
