#include "read/rect_list.h"

#include "tiling/assembly.h"
#include "tiling/overlap.h"

/* The list, with its numbers taken in one order. */
typedef struct reading {
    number_order order;
    size board;
    int origin; /* 1 when rows and columns count from 1 */
    size_t faults;
    fit fit;
} reading;

bool check_board_side(mondrian_reader *reader, size board)
{
    return longer(board) <= MAX_SIDE
           || fail_too_large(&reader->error,
                             "the board has more than the limit of 1,000,000 cells a side");
}

static const char *label_of(const rect_list *list, const listed_rect *item)
{
    return item->label == NO_LABEL ? NULL : list->labels.data + item->label;
}

bool rect_list_add(mondrian_reader *reader, rect_list *list, listed_rect item, slice label)
{
    const listed_rect *last = list->items.count ? &list->items.items[list->items.count - 1] : NULL;
    if (last && last->label != NO_LABEL && slices_equal(label, slice_of(label_of(list, last)))) {
        item.label = last->label;
        list->tile_count += memcmp(item.numbers, last->numbers, sizeof item.numbers) == 0;
    } else {
        list->tile_count++;
        item.label = slice_is_empty(label) ? NO_LABEL : (uint32_t)list->labels.length;
        buffer_append_slice(&list->labels, label);
        buffer_repeat(&list->labels, '\0', item.label != NO_LABEL);
    }
    if (list->items.count == MAX_LISTED_RECTS)
        return fail_too_large(&reader->error,
                              "the list has more than the limit of 3,000,000 rectangles");
    return check_label(reader, label) && check_tile_count(list->tile_count, &reader->error)
           && ((!list->labels.failed && ARRAY_PUSH(&list->items, item))
               || fail_memory(&reader->error));
}

rect listed_box(const listed_rect *item, number_order order)
{
    const int *n = item->numbers;
    if (item->order == ORDER_RECTS || order == ORDER_RECTS)
        return (rect){n[0], n[1], n[2], n[3]};
    if (order == ORDER_XYWH)
        return (rect){n[1], n[0], n[3], n[2]};
    int extra = order == ORDER_LAST_CELLS;
    return (rect){n[1], n[0], n[3] - n[1] + extra, n[2] - n[0] + extra};
}

static bool size_holds(size board, size needed)
{
    return needed.height <= board.height && needed.width <= board.width;
}

/* Finds the board. Only a list that then fills it may count from 1, and a declared size may be
 * width × height. */
static reading measure(const rect_list *list, number_order order)
{
    reading found = {.order = order, .board = list->declared};
    rect bounds = {0};
    double area = 0;
    for (size_t i = 0; i < list->items.count; i++) {
        rect box = listed_box(&list->items.items[i], order);
        if (shorter(rect_size(box)) < 1 || box.row < 0 || box.column < 0)
            continue;
        bounds = bounds.height == 0 ? box : rect_union(bounds, box);
        area += (double)rect_area(box);
    }
    size reach = {rect_bottom(bounds), rect_right(bounds)};
    size turned = {found.board.width, found.board.height};
    if (bounds.row == 1 && bounds.column == 1 && area == (double)rect_area(bounds)
        && !size_holds(found.board, reach)) {
        found.origin = 1;
        reach = rect_size(bounds);
    }
    if (found.board.height == 0)
        found.board = reach;
    else if (!size_holds(found.board, reach) && size_holds(turned, reach))
        found.board = turned;
    found.fit = area == (double)size_area(found.board) ? FIT_COMPLETE : FIT_PARTIAL;
    return found;
}

static void report_outside(mondrian_reader *reader, const labeled_rect *given, size board,
                           const char *hint)
{
    rect box = given->box;
    fault outside = {"bad-rectangle", given->at, .hint = hint};
    if (shorter(rect_size(box)) < 1) {
        damage(reader, outside, "%d × %d has a side below 1", box.height, box.width);
        return;
    }
    outside.code = "out-of-bounds";
    outside.culprits.cells = box;
    damage(reader, outside, "%d × %d at row %d, column %d reaches outside the %d × %d board",
           box.height, box.width, box.row, box.column, board.height, board.width);
}

static void report_overlap(mondrian_reader *reader, const labeled_rect *a, const labeled_rect *b,
                           const char *hint)
{
    const labeled_rect *later = a > b ? a : b;
    const labeled_rect *earlier = a > b ? b : a;
    mark marks[] = {{earlier->at, '~'}, {later->at, '^'}};
    fault overlap = {"overlap",       later->at,
                     .hint = hint,    .marks = marks,
                     .mark_count = 2, .culprits.cells = rect_intersection(a->box, b->box)};
    damage(reader, overlap, "%d × %d at row %d, column %d overlaps the %d × %d of line %ld",
           later->box.height, later->box.width, later->box.row, later->box.column,
           earlier->box.height, earlier->box.width, earlier->at.line);
}

/* Returns the rectangles that are on the board and overlap no other, to free(), and counts the
 * rest as faults. Those are reported if there is a hint, even an empty one. */
static labeled_rect *place(mondrian_reader *reader, const rect_list *list, reading *taken,
                           const char *hint)
{
    labeled_rect *rects = allocate(list->items.count, sizeof *rects);
    size_t inside = 0;
    for (size_t i = 0; rects && i < list->items.count; i++) {
        const listed_rect *item = &list->items.items[i];
        labeled_rect given = {listed_box(item, taken->order), label_of(list, item), item->at};
        given.box.row -= taken->origin;
        given.box.column -= taken->origin;
        if (rect_is_inside(given.box, taken->board))
            rects[inside++] = given;
        else if (hint)
            report_outside(reader, &given, taken->board, hint);
    }
    uint32_t *overlapped = rects ? find_overlaps(taken->board, rects, inside) : NULL;
    if (!overlapped) {
        free(rects);
        fail_memory(&reader->error);
        return NULL;
    }
    for (size_t i = 0; hint && i < inside; i++)
        if (overlapped[i] != NO_TILE)
            report_overlap(reader, &rects[i], &rects[overlapped[i]], hint);
    size_t kept = 0;
    for (size_t i = 0; i < inside; i++)
        if (overlapped[i] == NO_TILE)
            rects[kept++] = rects[i];
    free(overlapped);
    taken->faults = list->items.count - kept;
    return rects;
}

static reading judge(mondrian_reader *reader, const rect_list *list, number_order order)
{
    reading taken = measure(list, order);
    taken.faults = list->items.count;
    bool hopeless = order == ORDER_LAST_CELLS && taken.fit != FIT_COMPLETE;
    if (longer(taken.board) <= MAX_SIDE && !hopeless)
        free(place(reader, list, &taken, NULL));
    if (taken.faults > 0)
        taken.fit = FIT_NONE;
    return taken;
}

static bool is_same_single_square(const rect_list *list)
{
    const int *n = list->items.items[0].numbers;
    return list->items.count == 1 && n[0] == 0 && n[1] == 0 && n[2] == n[3];
}

/* The reading that fits best. `named` is ORDER_CORNERS if the text says that much. */
static reading choose_reading(mondrian_reader *reader, const rect_list *list, number_order named,
                              bool *ambiguous)
{
    reading best = judge(reader, list, ORDER_CORNERS);
    *ambiguous = false;
    if (named != ORDER_CORNERS) {
        reading sizes = judge(reader, list, ORDER_RECTS);
        *ambiguous = sizes.fit == best.fit && best.fit != FIT_NONE && !is_same_single_square(list);
        if (sizes.fit > best.fit || (sizes.fit == best.fit && sizes.faults <= best.faults))
            best = sizes;
    }
    if (best.fit != FIT_COMPLETE && list->items.count > 1) {
        reading inclusive = judge(reader, list, ORDER_LAST_CELLS);
        *ambiguous = *ambiguous && inclusive.fit != FIT_COMPLETE;
        best = inclusive.fit == FIT_COMPLETE ? inclusive : best;
    }
    return best;
}

fit rect_list_fit(mondrian_reader *reader, const rect_list *list)
{
    bool ambiguous;
    return choose_reading(reader, list, ORDER_UNKNOWN, &ambiguous).fit;
}

/* The order that the text or the settings give. Corners prevail, since the rest keep their own. */
static number_order named_order(const mondrian_reader *reader, const rect_list *list)
{
    number_order order = ORDER_RECTS;
    for (size_t i = 0; i < list->items.count; i++) {
        if (list->items.items[i].order == ORDER_UNKNOWN)
            return reader->order == ORDER_CELLS ? ORDER_UNKNOWN : reader->order;
        if (list->items.items[i].order == ORDER_CORNERS)
            order = ORDER_CORNERS;
    }
    return order;
}

static mondrian_tiling *build(mondrian_reader *reader, const rect_list *list, reading taken,
                              const char *hint)
{
    labeled_rect *rects =
        check_board_side(reader, taken.board) ? place(reader, list, &taken, hint) : NULL;
    if (!rects)
        return NULL;
    size_t count = 0;
    for (size_t i = 0; i < list->items.count - taken.faults; i++)
        if (!rects[i].label || !is_empty_label(reader, slice_of(rects[i].label)))
            rects[count++] = rects[i];
    mondrian_tiling *tiling = tiling_from_rects(taken.board, rects, count, &reader->error);
    free(rects);
    return tiling;
}

static mondrian_tiling *build_best(mondrian_reader *reader, const rect_list *list)
{
    if (list->items.count == 0 && list->declared.height == 0 && !reader->draft.damaged)
        damage(reader, (fault){"no-board", reader->draft.at, .hint = "give a size: board 6 x 6"},
               "there is no board: the list has no rectangles");
    number_order named = named_order(reader, list);
    if (named == ORDER_RECTS || named == ORDER_XYWH)
        return build(reader, list, measure(list, named), "");
    bool ambiguous;
    reading best = choose_reading(reader, list, named, &ambiguous);
    if (ambiguous) {
        fault twofold = {"ambiguous", list->items.items[0].at,
                         .hint = "choose with --from rects or --from corners"};
        damage(reader, twofold,
               "these numbers can be row, column, height, width, or the corners x0, y0, x1, y1");
        return ruined_board(reader);
    }
    const char *hint =
        best.order == ORDER_RECTS
            ? "read as row, column, height, width; --from corners reads corners"
            : "read as x0, y0, x1, y1; --from rects reads row, column, height, width";
    return build(reader, list, best, named == ORDER_UNKNOWN ? hint : "");
}

mondrian_tiling *rect_list_finish(mondrian_reader *reader, rect_list *list)
{
    mondrian_tiling *tiling = reader_is_ok(reader) ? build_best(reader, list) : NULL;
    rect_list_release(list);
    return tiling;
}

void rect_list_release(rect_list *list)
{
    free(list->items.items);
    buffer_release(&list->labels);
    *list = (rect_list){0};
}
