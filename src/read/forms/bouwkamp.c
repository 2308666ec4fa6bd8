/* Bouwkamp codes of squared rectangles: `9 33 32 (18,15)(7,8)(14,4)(10,1)(9) * name`. After the
 * order, the width and the height come the squares' sides. Each square goes to the leftmost of the
 * highest free places, so the parentheses say nothing. */
#include "base/sort.h"
#include "read/forms/forms.h"

/* A ledge is a level part of the outline below the squares so far. Its key is its place, and its
 * index its width. This puts a square on the first one; false if it is too wide for that. */
static bool place_square(heap *ledges, int side, rect *box)
{
    keyed top = heap_pop(ledges);
    while (ledges->count > 0 && ledges->items[0].key == top.key + top.index)
        top.index += heap_pop(ledges).index;
    *box = (rect){(int)(top.key >> 32), (int)(uint32_t)top.key, side, side};
    uint32_t width = (uint32_t)side;
    if (width > top.index || rect_bottom(*box) > HUGE_NUMBER)
        return false;
    if (width < top.index)
        heap_push(ledges, (keyed){top.key + width, top.index - width});
    heap_push(ledges, (keyed){pair_key(rect_bottom(*box), box->column), width});
    return true;
}

/* Takes the header of a code. Without one, the first group is the top row, and gives the width.
 * Without parentheses, only the arithmetic tells a code from a row of numbers. With them, the
 * squares stand close together, unlike a row's marked cells. */
static bool starts_code(substring *text, int *order, size *board, bool is_demanded)
{
    substring rest = *text;
    if (take_text(&rest, "(")) {
        for (int side; take_int(&rest, &side) && side > 0; skip_any(&rest, ", "))
            board->width = min_int(board->width + side, HUGE_NUMBER);
        return board->width > 0 && take_text(&rest, ")")
               && (is_demanded || (take_text(&rest, "(") && is_digit(first_byte(rest))));
    }
    if (!take_int(text, order) || !take_int(text, &board->width) || !take_int(text, &board->height)
        || *order < 1 || shorter(*board) < 1)
        return false;
    rest = *text;
    if (is_demanded || take_text(&rest, "("))
        return is_demanded || has_any(rest, ",(");
    double area = 0;
    int count = 0;
    for (int side; take_int(&rest, &side); count++)
        area += (double)side * side;
    return count == *order && count >= 4 && area == (double)size_area(*board);
}

/* A row of a grid may add up by chance, but then the row below it does not. */
static bool is_above_row(read_state *reader, const line *first)
{
    const line *below = peek_line(reader, 1);
    substring text = text_at(reader, 1);
    split_line(&reader->scratch[0], first);
    return below && split_like(&reader->scratch[1], below, reader->scratch[0].shape)
           && !starts_code(&text, &(int){0}, &(size){0, 0}, false);
}

/* Lays the squares of a line, and returns the name after them. */
static substring place_squares(read_state *reader, line in, substring text, int width,
                               rect_list *list)
{
    heap ledges = {0};
    bool has_room = ARRAY_PUSH(&ledges, (keyed){0, (uint32_t)width});
    while (skip_any(&text, "(), \t"), has_room && is_going(reader) && is_digit(first_byte(text))) {
        const char *start = text.start;
        int side = 0;
        take_int(&text, &side);
        span at = line_span(&in, (substring){start, text.start});
        in.whole.start = start; /* counting columns from the last square keeps a line linear */
        in.first_column = at.column;
        rect box = {0};
        if (side < 1 || !place_square(&ledges, side, &box)) {
            damage(reader, (fault){"bad-code", at, .culprits.cells = box},
                   "a square of side %d does not fit at row %d, column %d", side, box.row,
                   box.column);
            text.start = text.end;
        } else {
            add_rect(reader, list, box, substring_of(""), at);
        }
        has_room = ARRAY_RESERVE(&ledges, ledges.count + 1);
    }
    if (!has_room)
        fail_memory(&reader->error);
    free(ledges.items);
    skip_any(&text, "*#: \t");
    return text;
}

mondrian_tiling *read_bouwkamp(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    substring text = text_at(reader, 0);
    int order = 0;
    size board = {0, 0};
    if (!first || !starts_code(&text, &order, &board, reader->settings.form)
        || (!reader->settings.form && !has_byte(text, '(') && is_above_row(reader, first)))
        return NULL;
    take_line(reader); /* which stays readable until the next is peeked at */
    rect_list list = {.declared = order > 0 ? board : (size){0, 0}};
    if (check_board_side(reader, board))
        preamble_set_title(&reader->above, place_squares(reader, *first, text, board.width, &list));
    size_t count = list.items.count;
    mondrian_tiling *tiling = rect_list_finish(reader, &list, NULL);
    fault gaps = {"bad-code", reader->origin.at, .culprits.empty_cells = true};
    if (tiling && !reader->origin.damaged && order > 0 && (size_t)order != count)
        damage(reader, gaps, "the code's order is %d, but it has %zu squares", order, count);
    else if (tiling && !reader->origin.damaged && tiling->coverage < size_area(tiling->size))
        damage(reader, gaps, "the code's squares do not fill its rectangle");
    return tiling;
}
