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
    MAX_TRIES = 10000000
};

typedef struct strip {
    size sides;
    span at;
    rect box; /* its height is 0 until it is laid */
} strip;

typedef struct solution {
    size inner;
    strip strips[MAX_STRIPS];
    size_t count;
    long tries;
} solution;

/* Peels strips off the bottom and the right until only the inner board is left. */
static bool lay_strips(solution *found, size board, size_t left)
{
    if (board.height < found->inner.height || board.width < found->inner.width)
        return false;
    if (left == 0)
        return size_area(board) == size_area(found->inner);
    for (size_t i = 0; i < 4 * found->count && found->tries++ < MAX_TRIES; i++) {
        strip *next = &found->strips[i / 2 % found->count];
        bool is_turned = i >= 2 * found->count;
        size sides = is_turned ? (size){next->sides.width, next->sides.height} : next->sides;
        size rest = i % 2 ? (size){board.height, board.width - sides.width}
                          : (size){board.height - sides.height, board.width};
        if (next->box.height > 0
            || (i % 2 ? sides.height != board.height : sides.width != board.width))
            continue;
        next->box = (rect){board.height - sides.height, board.width - sides.width, sides.height,
                           sides.width};
        if (lay_strips(found, rest, left - 1))
            return true;
        next->box.height = 0;
    }
    return false;
}

static bool is_locks(const line *in)
{
    return in && take_keyword(&(substring){in->text.start, in->text.end}, "locks");
}

static bool is_placed_rect(const line *in, record *fields)
{
    return in && has_byte(in->text, ';') && parse_rect_line(in->text, fields);
}

/* Takes the strips, and returns the size that they must reach. Without a goal, that is a square. */
static size take_strips(read_state *reader, solution *found)
{
    double area = (double)size_area(found->inner);
    bool has_strips = is_locks(peek_line(reader, 0));
    take_lines(reader, has_strips);
    size sides;
    for (const line *in; has_strips && found->count < MAX_STRIPS && (in = peek_line(reader, 0))
                         && is_digit(first_byte(in->text)) && parse_size(in->text, &sides);
         take_line(reader)) {
        found->strips[found->count++] = (strip){sides, .at = line_span(in, in->text)};
        area += (double)size_area(sides);
    }
    int side = (int)fmin(sqrt(area), MAX_SIDE);
    return reader->above.goal.height > 0 ? reader->above.goal
           : has_strips                  ? (size){side, side}
                                         : found->inner;
}

static mondrian_tiling *read_solution(read_state *reader, solution *found)
{
    rect_list list = {0};
    record fields;
    for (const line *in; is_going(reader) && is_placed_rect(in = peek_line(reader, 0), &fields);) {
        take_line(reader);
        add_record(reader, &list, &fields, line_span(in, in->text));
    }
    size goal = list.declared = take_strips(reader, found);
    if (!lay_strips(found, goal, found->count)
        && !lay_strips(found, list.declared = (size){goal.width, goal.height}, found->count))
        refuse(reader, "bad-code", NULL, "the strips under Locks do not extend %d × %d to %d × %d",
               found->inner.height, found->inner.width, goal.height, goal.width);
    for (size_t i = 0; !reader->origin.damaged && i < found->count; i++)
        add_rect(reader, &list, found->strips[i].box, substring_of(""), found->strips[i].at);
    char title[48];
    snprintf(title, sizeof title, "%s %dx%d", goal.height == goal.width ? "Square" : "Rectangle",
             goal.height, goal.width);
    if (reader->above.goal.height > 0)
        preamble_set_title(&reader->above, substring_of(title));
    mondrian_tiling *tiling = rect_list_finish(reader, &list, NULL);
    int stated = -1;
    substring last = peek_line(reader, 0) ? peek_line(reader, 0)->text : substring_of("");
    take_lines(reader, take_keyword(&last, "defect") && parse_int(last, &stated));
    int64_t score = tiling ? mondrian_tiling_score(tiling) : -1;
    if (!reader->origin.damaged && (score < 0 || (stated >= 0 && score != stated)))
        refuse(reader, "bad-code", NULL,
               "these rectangles do not fill their board with the stated score");
    return tiling;
}

mondrian_tiling *read_strips(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    substring text = first ? first->text : substring_of("");
    size inner;
    int count = 0;
    bool has_inner = take_text(&text, "0 ") && take_int(&text, &inner.height)
                     && take_int(&text, &inner.width) && take_int(&text, &count) && is_empty(text);
    bool has_strips = is_locks(has_inner ? peek_line(reader, 1) : first);
    if (has_inner ? !has_strips && !is_placed_rect(peek_line(reader, 1), &(record){0})
                  : !has_strips || reader->above.goal.height == 0)
        return NULL;
    solution *found = allocate_for(reader, 1, sizeof *found);
    if (found && has_inner && count > 0)
        found->inner = inner;
    take_lines(reader, has_inner);
    mondrian_tiling *tiling = found ? read_solution(reader, found) : NULL;
    free(found);
    return tiling;
}
