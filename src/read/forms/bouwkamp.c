/* Bouwkamp codes of squared rectangles: `9 33 32 (18,15)(7,8)(14,4)(10,1)(9) * name`. After the
 * order, the width and the height come the squares' sides. Each square goes to the leftmost of the
 * highest free places, so the parentheses say nothing. */
#include "base/sort.h"
#include "read/forms/forms.h"
#include "read/rect_list.h"
#include "tiling/assembly.h"

#define NO_LEDGE UINT32_MAX

typedef struct square {
    int side;
    span at;
} square;

typedef struct code {
    int order; /* 0 when the code has no header */
    size board;
    ARRAY(square) squares;
    substring name;
} code;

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
static bool parse_header(substring *text, code *found, bool demanded)
{
    if (first_byte(*text) == '(') {
        substring rest = *text;
        rest.start++;
        for (int side; take_int(&rest, &side) && side > 0; skip_any(&rest, ", "))
            found->board.width = min_int(found->board.width + side, HUGE_NUMBER);
        return found->board.width > 0 && take_text(&rest, ")")
               && (demanded || (take_text(&rest, "(") && is_digit(first_byte(rest))));
    }
    if (!take_int(text, &found->order) || !take_int(text, &found->board.width)
        || !take_int(text, &found->board.height))
        return false;
    skip_spaces(text);
    return found->order > 0 && shorter(found->board) > 0;
}

/* Without parentheses, only the arithmetic tells a code from a row of numbers. */
static bool adds_up(substring text, const code *found)
{
    double area = 0;
    int count = 0;
    for (int side; take_int(&text, &side); count++)
        area += (double)side * side;
    return count == found->order && count >= 4 && area == (double)size_area(found->board);
}

static void parse_squares(read_state *reader, line in, substring text, code *found)
{
    for (skip_any(&text, "(), \t"); is_digit(first_byte(text)); skip_any(&text, "(), \t")) {
        const char *start = text.start;
        square next = {0};
        take_int(&text, &next.side);
        next.at = line_span(&in, (substring){start, text.start});
        in.whole.start = start;
        in.first_column = next.at.column;
        if (!check_tile_count(found->squares.count + 1, &reader->error))
            return;
        if (!ARRAY_PUSH(&found->squares, next)) {
            fail_memory(&reader->error);
            return;
        }
    }
    skip_any(&text, "*#: \t");
    found->name = text;
}

static void place_squares(read_state *reader, const code *found, rect_list *list)
{
    skyline sky = {.ledges = allocate(found->squares.count + 1, sizeof *sky.ledges)};
    if (sky.ledges && ARRAY_RESERVE(&sky.open, found->squares.count + 1)) {
        sky.ledges[sky.ledge_count++] = (ledge){0, 0, found->board.width, NO_LEDGE};
        push_ledge(&sky, 0);
    } else {
        fail_memory(&reader->error);
    }
    for (size_t i = 0; sky.open.count > 0 && is_going(reader) && i < found->squares.count; i++) {
        square next = found->squares.items[i];
        rect box = {0};
        if (next.side < 1 || !place_square(&sky, next.side, &box)) {
            damage(reader, (fault){"bad-code", next.at, .culprits.cells = box},
                   "a square of side %d does not fit at row %d, column %d", next.side, box.row,
                   box.column);
            break;
        }
        add_rect(reader, list, box, substring_of(""), next.at);
    }
    free(sky.ledges);
    free(sky.open.items);
}

static void check_whole(read_state *reader, const code *found, const mondrian_tiling *tiling)
{
    fault broken = {.code = "bad-code", .at = reader->origin.at, .culprits.empty_cells = true};
    if (found->order > 0 && (size_t)found->order != found->squares.count)
        damage(reader, broken, "the code's order is %d, but it has %zu squares", found->order,
               found->squares.count);
    else if (!reader->origin.damaged && tiling->coverage < size_area(tiling->size))
        damage(reader, broken, "the code's squares do not fill its rectangle");
}

mondrian_tiling *read_bouwkamp(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    substring text = first ? first->text : substring_of("");
    code found = {0};
    if (!first || !parse_header(&text, &found, reader->settings.form)
        || !(first_byte(text) == '(' || reader->settings.form || adds_up(text, &found)))
        return NULL;
    parse_squares(reader, *first, text, &found);
    preamble_set_title(&reader->above, found.name);
    take_line(reader);
    rect_list list = {.declared = found.order > 0 ? found.board : (size){0, 0}};
    if (is_going(reader) && check_board_side(reader, found.board))
        place_squares(reader, &found, &list);
    mondrian_tiling *tiling = rect_list_finish(reader, &list, NULL);
    if (tiling)
        check_whole(reader, &found, tiling);
    free(found.squares.items);
    return tiling;
}
