/* The output of a solver that builds a board from an inner one and strips:
 *
 *     Square 5x5      the goal; progress lines follow
 *     0 3 2 1         the inner board's height and width, and the count of its rectangles
 *     0x0;3x2
 *     Locks           the sizes of strips, each of which lies along one whole side
 *     3x3
 *     2x5
 *     Defect 4        the score */
#include "read/forms/forms.h"

#include <math.h>

enum {
    MAX_STRIPS = 1000,
    MAX_TRIES = 10000000,
    UNLAID = -1 /* the row of a strip that has no place yet */
};

/* Peels strips off the bottom and the right until only the inner board is left. */
static bool lay_strips(rect_list *strips, size_t left, size board, size inner, long *tries)
{
    size_t count = strips->items.count;
    if (board.height < inner.height || board.width < inner.width)
        return false;
    for (size_t i = 0; left > 0 && i < 4 * count && (*tries)++ < MAX_TRIES; i++) {
        rect *next = &strips->items.items[i / 2 % count].box;
        rect given = *next;
        size sides = i >= 2 * count ? (size){given.width, given.height} : rect_size(given);
        size rest = {board.height - sides.height, board.width - sides.width};
        if (given.row != UNLAID || (i % 2 ? rest.height : rest.width) != 0)
            continue;
        *next = (rect){rest.height, rest.width, sides.height, sides.width};
        rest = i % 2 ? (size){board.height, rest.width} : (size){rest.height, board.width};
        if (lay_strips(strips, left - 1, rest, inner, tries))
            return true;
        *next = given;
    }
    return left == 0 && size_area(board) == size_area(inner);
}

static bool is_placed_rect(substring text, record *fields)
{
    return has_byte(text, ';') && parse_rect_line(text, fields);
}

/* Adds the strips, which must reach the goal. Without a goal, that is a square. */
static void add_strips(read_state *reader, rect_list *list, size inner)
{
    rect_list strips = {0};
    double area = (double)size_area(inner);
    substring heading = text_at(reader, 0);
    bool has_strips = take_keyword(&heading, "locks");
    take_lines(reader, has_strips);
    size sides;
    for (const line *in;
         has_strips && strips.items.count < MAX_STRIPS && (in = peek_line(reader, 0))
         && is_digit(first_byte(in->text)) && parse_size(in->text, &sides);
         take_line(reader)) {
        add_rect(reader, &strips, (rect){UNLAID, 0, sides.height, sides.width}, substring_of(""),
                 line_span(in, in->text));
        area += (double)size_area(sides);
    }
    int side = (int)fmin(sqrt(fmax(area, 0)), MAX_SIDE);
    size goal = reader->above.goal;
    goal = goal.height > 0 ? goal : has_strips ? (size){side, side} : inner;
    size_t count = strips.items.count;
    long tries = 0;
    if (!lay_strips(&strips, count, list->declared = goal, inner, &tries)
        && !lay_strips(&strips, count, list->declared = (size){goal.width, goal.height}, inner,
                       &tries))
        refuse(reader, "bad-code", NULL, "the strips under Locks do not extend %d × %d to %d × %d",
               inner.height, inner.width, goal.height, goal.width);
    for (size_t i = 0; !reader->origin.damaged && i < count; i++)
        add_rect(reader, list, strips.items.items[i].box, substring_of(""),
                 strips.items.items[i].at);
    rect_list_release(&strips);
}

mondrian_tiling *read_strips(read_state *reader)
{
    substring text = text_at(reader, 0);
    size goal = reader->above.goal;
    size inner = {0, 0};
    int count = 0;
    record fields;
    bool has_inner = take_text(&text, "0 ") && take_int(&text, &inner.height)
                     && take_int(&text, &inner.width) && take_int(&text, &count) && is_empty(text);
    text = text_at(reader, has_inner);
    bool has_locks = take_keyword(&text, "locks");
    if (has_inner ? !has_locks && !is_placed_rect(text, &fields) : goal.height == 0 || !has_locks)
        return NULL;
    take_lines(reader, has_inner);
    rect_list list = {0};
    while (is_going(reader) && is_placed_rect(text = text_at(reader, 0), &fields)) {
        span at = line_span(peek_line(reader, 0), text);
        take_line(reader);
        add_record(reader, &list, &fields, at);
    }
    add_strips(reader, &list, has_inner && count > 0 ? inner : (size){0, 0});
    char title[48];
    snprintf(title, sizeof title, "%s %dx%d", goal.height == goal.width ? "Square" : "Rectangle",
             goal.height, goal.width);
    preamble_set_title(&reader->above, substring_of(goal.height > 0 ? title : ""));
    mondrian_tiling *tiling = rect_list_finish(reader, &list, NULL);
    int stated = -1;
    text = text_at(reader, 0);
    take_lines(reader, take_keyword(&text, "defect") && parse_int(text, &stated));
    int64_t score = tiling ? mondrian_tiling_score(tiling) : -1;
    if (!reader->origin.damaged && (score < 0 || (stated >= 0 && score != stated)))
        refuse(reader, "bad-code", NULL,
               "these rectangles do not fill their board with the stated score");
    return tiling;
}
