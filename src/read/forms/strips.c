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
#include "read/forms/rect_line.h"
#include "read/rect_list.h"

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

static bool is_keyword_line(const line *in, const char *keyword, substring *rest)
{
    *rest = in ? in->text : substring_of("");
    return take_keyword(rest, keyword);
}

static bool parse_inner(const line *in, size *inner, int *count)
{
    substring text = in->text;
    return take_text(&text, "0 ") && take_int(&text, &inner->height)
           && take_int(&text, &inner->width) && take_int(&text, count) && is_empty(text);
}

static bool is_placed_rect(const line *in, record *fields)
{
    return in && has_byte(in->text, ';') && parse_rect_line(in->text, fields);
}

static void take_strips(read_state *reader, solution *found)
{
    take_line(reader);
    size sides;
    for (const line *in; found->count < MAX_STRIPS && (in = peek_line(reader, 0))
                         && is_digit(first_byte(in->text)) && parse_size(in->text, &sides);) {
        found->strips[found->count++] = (strip){sides, .at = line_span(in, in->text)};
        take_line(reader);
    }
}

/* A piece of a log that lacks the goal has a square. */
static size goal_of(const read_state *reader, const solution *found)
{
    double area = (double)size_area(found->inner);
    for (size_t i = 0; i < found->count; i++)
        area += (double)size_area(found->strips[i].sides);
    int side = (int)fmin(sqrt(area), MAX_SIDE);
    return reader->above.goal.height > 0 ? reader->above.goal
           : found->count > 0            ? (size){side, side}
                                         : found->inner;
}

static void check_score(read_state *reader, const mondrian_tiling *tiling)
{
    const line *in = peek_line(reader, 0);
    substring text;
    int score = 0;
    bool is_stated = is_keyword_line(in, "defect", &text) && parse_int(text, &score);
    if (is_stated)
        take_line(reader);
    if (!reader->origin.damaged
        && (mondrian_tiling_score(tiling) < 0
            || (is_stated && mondrian_tiling_score(tiling) != score)))
        damage(reader, (fault){"bad-code", reader->origin.at, .culprits.empty_cells = true},
               "these rectangles do not fill their board with the stated score");
}

static mondrian_tiling *read_solution(read_state *reader, solution *found)
{
    rect_list list = {0};
    record fields;
    substring text;
    for (const line *in; is_going(reader) && is_placed_rect(in = peek_line(reader, 0), &fields);) {
        take_line(reader);
        add_record(reader, &list, &fields, line_span(in, in->text));
    }
    if (is_keyword_line(peek_line(reader, 0), "locks", &text))
        take_strips(reader, found);
    size goal = list.declared = goal_of(reader, found);
    if (!lay_strips(found, goal, found->count)
        && !lay_strips(found, list.declared = (size){goal.width, goal.height}, found->count))
        damage(reader, (fault){.code = "bad-code", .at = reader->origin.at},
               "the strips under Locks do not extend %d × %d to %d × %d", found->inner.height,
               found->inner.width, goal.height, goal.width);
    for (size_t i = 0; !reader->origin.damaged && i < found->count; i++)
        add_rect(reader, &list, found->strips[i].box, substring_of(""), found->strips[i].at);
    char title[48];
    snprintf(title, sizeof title, "%s %dx%d", goal.height == goal.width ? "Square" : "Rectangle",
             goal.height, goal.width);
    if (reader->above.goal.height > 0)
        preamble_set_title(&reader->above, substring_of(title));
    mondrian_tiling *tiling = rect_list_finish(reader, &list, NULL);
    if (tiling)
        check_score(reader, tiling);
    return tiling;
}

mondrian_tiling *read_strips(read_state *reader)
{
    const line *first = peek_line(reader, 0);
    size inner = {0, 0};
    int count = 0;
    record fields;
    substring text;
    bool has_inner = first && parse_inner(first, &inner, &count);
    if (has_inner ? !is_placed_rect(peek_line(reader, 1), &fields)
                        && !is_keyword_line(peek_line(reader, 1), "locks", &text)
                  : reader->above.goal.height == 0 || !is_keyword_line(first, "locks", &text))
        return NULL;
    solution *found = allocate_for(reader, 1, sizeof *found);
    if (!found)
        return NULL;
    found->inner = count > 0 ? inner : (size){0, 0};
    if (has_inner)
        take_line(reader);
    mondrian_tiling *tiling = read_solution(reader, found);
    free(found);
    return tiling;
}
