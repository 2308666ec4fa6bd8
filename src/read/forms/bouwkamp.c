/* Bouwkamp codes of squared rectangles: `9 33 32 (18,15)(7,8)(14,4)(10,1)(9) * name`. After the
 * order, the width and the height come the squares' sides. Each square goes to the leftmost of the
 * highest free places, so the parentheses say nothing. */
#include "base/sort.h"
#include "read/forms/forms.h"

#define NO_LEDGE UINT32_MAX

/* A level part of the outline below the squares so far. It is gone when its width is 0. */
typedef struct ledge {
    int row;
    int column;
    int width;
    uint32_t next; /* to the right */
} ledge;

/* The heap has the highest, and then leftmost, ledge on top. */
typedef struct skyline {
    ledge *ledges;
    uint32_t ledge_count;
    heap open;
} skyline;

static void push_ledge(skyline *sky, uint32_t number)
{
    const ledge *pushed = &sky->ledges[number];
    heap_push(&sky->open, (keyed){pair_key(pushed->row, pushed->column), number});
}

/* Puts a square on the highest ledge. False if it is too wide for that. */
static bool place_square(skyline *sky, int side, rect *box)
{
    uint32_t number = heap_pop(&sky->open).index;
    while (sky->ledges[number].width == 0)
        number = heap_pop(&sky->open).index;
    ledge *top = &sky->ledges[number];
    while (top->next != NO_LEDGE && sky->ledges[top->next].row == top->row) {
        ledge *level = &sky->ledges[top->next];
        top->width += level->width;
        top->next = level->next;
        level->width = 0;
    }
    *box = (rect){top->row, top->column, side, side};
    if (side > top->width || rect_bottom(*box) > HUGE_NUMBER)
        return false;
    if (side < top->width) {
        sky->ledges[sky->ledge_count] =
            (ledge){top->row, top->column + side, top->width - side, top->next};
        top->next = sky->ledge_count++;
        push_ledge(sky, top->next);
    }
    top->row += side;
    top->width = side;
    push_ledge(sky, number);
    return true;
}

/* Without a header, the first group is the top row, and gives the width. */
static bool parse_header(substring *text, int *order, size *board, bool is_demanded)
{
    substring rest = *text;
    if (!take_text(&rest, "("))
        return take_int(text, order) && take_int(text, &board->width)
               && take_int(text, &board->height) && *order > 0 && shorter(*board) > 0;
    for (int side; take_int(&rest, &side) && side > 0; skip_any(&rest, ", "))
        board->width = min_int(board->width + side, HUGE_NUMBER);
    return board->width > 0 && take_text(&rest, ")")
           && (is_demanded || (take_text(&rest, "(") && is_digit(first_byte(rest))));
}

/* Without parentheses, only the arithmetic tells a code from a row of numbers. With them, the
 * squares stand close together, unlike a row's marked cells. */
static bool is_code(substring text, int order, size board)
{
    if (take_text(&text, "("))
        return order == 0 || has_byte(text, ',') || has_byte(text, '(');
    double area = 0;
    int count = 0;
    for (int side; take_int(&text, &side); count++)
        area += (double)side * side;
    return count == order && count >= 4 && area == (double)size_area(board);
}

/* A row of a grid may add up by chance, but then the row below it does not. */
static bool is_above_row(read_state *reader, const line *first)
{
    const line *below = peek_line(reader, 1);
    substring text = below ? below->text : first->text;
    int order = 0;
    size board = {0, 0};
    split_line(&reader->scratch[0], first);
    return below && split_like(&reader->scratch[1], below, reader->scratch[0].shape)
           && !(parse_header(&text, &order, &board, false) && is_code(text, order, board));
}

/* Lays the squares of a line, and returns the name after them. */
static substring place_squares(read_state *reader, line in, substring text, int width,
                               rect_list *list)
{
    size_t most = (size_t)min_int((int)length_of(text) / 2, MAX_TILES) + 3;
    skyline sky = {.ledges = allocate_for(reader, most, sizeof *sky.ledges), 1};
    if (sky.ledges && (ARRAY_RESERVE(&sky.open, most) || fail_memory(&reader->error))) {
        sky.ledges[0] = (ledge){0, 0, width, NO_LEDGE};
        push_ledge(&sky, 0);
    }
    for (skip_any(&text, "(), \t");
         sky.open.count > 0 && is_going(reader) && is_digit(first_byte(text));
         skip_any(&text, "(), \t")) {
        const char *start = text.start;
        int side = 0;
        take_int(&text, &side);
        span at = line_span(&in, (substring){start, text.start});
        in.whole.start = start; /* counting columns from the last square keeps a line linear */
        in.first_column = at.column;
        rect box = {0};
        if (side < 1 || !place_square(&sky, side, &box)) {
            damage(reader, (fault){"bad-code", at, .culprits.cells = box},
                   "a square of side %d does not fit at row %d, column %d", side, box.row,
                   box.column);
            text.start = text.end;
        } else {
            add_rect(reader, list, box, substring_of(""), at);
        }
    }
    free(sky.ledges);
    free(sky.open.items);
    skip_any(&text, "*#: \t");
    return text;
}

mondrian_tiling *read_bouwkamp(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    substring text = first ? first->text : substring_of("");
    int order = 0;
    size board = {0, 0};
    if (!first || !parse_header(&text, &order, &board, reader->settings.form)
        || !(reader->settings.form || is_code(text, order, board)))
        return NULL;
    if (!reader->settings.form && !has_byte(text, '(') && is_above_row(reader, first))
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
