#include "read/rect_list.h"

#include "tiling/assembly.h"
#include "tiling/from_rects.h"

/* How a list lies on its board. */
typedef struct placing {
    size board;
    int origin; /* 1 when rows and columns count from 1 */
    int extra;  /* 1 when a far corner is the last cell, and not the line after it */
    fit fit;
} placing;

static const char *string_at(const rect_list *list, uint32_t offset)
{
    return offset > 0 ? list->strings.data + offset : NULL;
}

static uint32_t keep_string(rect_list *list, substring text)
{
    if (is_empty(text))
        return 0;
    buffer_repeat(&list->strings, '\0', 1);
    size_t offset = list->strings.length;
    append_substring(&list->strings, text);
    return (uint32_t)offset;
}

bool add_rect(read_state *reader, rect_list *list, rect box, substring label, span at)
{
    if (list->items.count == MAX_RECTS)
        return fail_too_large(&reader->error,
                              "the list has more than the limit of 3,000,000 rectangles");
    listed_rect item = {box, .at = at};
    if (rect_is_inside(box, (size){MAX_SIDE, MAX_SIDE})) {
        list->bounds = list->area == 0 ? box : rect_union(list->bounds, box);
        list->area += (double)rect_area(box);
    }
    listed_rect last = list->items.count ? list->items.items[list->items.count - 1] : item;
    bool goes_on = last.label && same_text(label, substring_of(string_at(list, last.label)));
    item.label = goes_on ? last.label : keep_string(list, label);
    list->tile_count += !goes_on || !memcmp(&box, &last.box, sizeof box);
    return check_label(reader, label) && check_tile_count(list->tile_count, &reader->error)
           && ((!list->strings.failed && ARRAY_PUSH(&list->items, item))
               || fail_memory(&reader->error));
}

static void report_broken(read_state *reader, const record *fields, span at)
{
    const char *cause =
        fields->is_overlong    ? "this line has more fields than the list has names"
        : fields->has_fraction ? "a rectangle needs whole numbers, and this has fractions"
        : fields->is_broken    ? "a rectangle needs whole numbers for its place and its size"
        : has_place(fields)    ? "nothing here gives the rectangle's size"
                               : "nothing here gives the rectangle's place";
    const char *hint =
        fields->has_fraction ? "multiply all places and sizes by one factor that makes them whole"
        : fields->is_broken && !fields->is_overlong
            ? NULL
            : "name each field, in a header such as row,column,height,width or with --from";
    damage(reader, (fault){"bad-rectangle", at, .hint = hint}, "%s", cause);
}

void add_record(read_state *reader, rect_list *list, const record *fields, span at)
{
    rect box;
    if (!record_rect(fields, &box)) {
        report_broken(reader, fields, at);
        check_tile_count(reader->origin.faults.omitted, &reader->error);
        return;
    }
    size sides;
    bool by_size = record_size(fields, &sides) && same_size(sides, rect_size(box));
    int area = fields->values[FIELD_AREA];
    if (has_field(fields, FIELD_AREA) && by_size && area < HUGE_NUMBER && area != rect_area(box))
        damage(reader, (fault){.code = "bad-rectangle", .at = at},
               "%d × %d does not have the area %d, so it is not the tile's shape", box.height,
               box.width, area);
    list->corner_count += !by_size;
    if (add_rect(reader, list, box, fields->label, at) && !is_empty(fields->color)
        && length_of(fields->color) <= LONGEST_LABEL) {
        list->items.items[list->items.count - 1].color = keep_string(list, fields->color);
        list->has_colors = true;
    }
}

static rect placed_box(const listed_rect *item, placing how)
{
    return (rect){item->box.row - how.origin, item->box.column - how.origin,
                  item->box.height + how.extra, item->box.width + how.extra};
}

static bool size_holds(size board, size needed)
{
    return needed.height <= board.height && needed.width <= board.width;
}

/* Only a list that then fills its board may count from 1, and a declared size may be width ×
 * height. */
static placing measure(const rect_list *list, int extra)
{
    placing found = {list->declared, .extra = extra};
    rect bounds = {0};
    double area = 0;
    bool all_exist = true;
    for (size_t i = 0; i < list->items.count; i++) {
        rect box = placed_box(&list->items.items[i], found);
        if (shorter(rect_size(box)) < 1 || box.row < 0 || box.column < 0) {
            all_exist = false;
            continue;
        }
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
    double room = (double)size_area(found.board);
    if (all_exist && size_holds(found.board, reach) && area <= room
        && longer(found.board) <= MAX_SIDE)
        found.fit = area == room ? FIT_COMPLETE : FIT_PARTIAL;
    return found;
}

static placing best_placing(const rect_list *list)
{
    placing plain = measure(list, 0);
    if (plain.fit == FIT_COMPLETE || list->corner_count < list->items.count
        || list->items.count < 2)
        return plain;
    placing inclusive = measure(list, 1);
    return inclusive.fit == FIT_COMPLETE ? inclusive : plain;
}

/* The rectangles where they lie, in an array to free(). */
static labeled_rect *placed_rects(read_state *reader, const rect_list *list, placing how)
{
    labeled_rect *rects = allocate_for(reader, list->items.count, sizeof *rects);
    for (size_t i = 0; rects && i < list->items.count; i++) {
        const listed_rect *item = &list->items.items[i];
        rects[i] = (labeled_rect){placed_box(item, how), string_at(list, item->label), item->at};
    }
    return rects;
}

/* The sum of the areas is cheap, and rules most lists out. */
fit rect_list_fit(read_state *reader, const rect_list *list)
{
    placing how = best_placing(list);
    labeled_rect *rects = how.fit == FIT_NONE ? NULL : placed_rects(reader, list, how);
    uint32_t *overlapped = rects ? find_overlaps(how.board, rects, list->items.count) : NULL;
    if (rects && !overlapped)
        fail_memory(&reader->error);
    for (size_t i = 0; overlapped && i < list->items.count; i++)
        how.fit = overlapped[i] == NO_TILE ? how.fit : FIT_NONE;
    free(overlapped);
    free(rects);
    return how.fit;
}

static void report_outside(read_state *reader, const labeled_rect *given, size board,
                           const char *hint)
{
    rect box = given->box;
    if (shorter(rect_size(box)) < 1)
        damage(reader, (fault){"bad-rectangle", given->at, .hint = hint},
               "%d × %d has a side below 1", box.height, box.width);
    else
        damage(reader, (fault){"out-of-bounds", given->at, hint, .culprits.cells = box},
               "%d × %d at row %d, column %d reaches outside the %d × %d board", box.height,
               box.width, box.row, box.column, board.height, board.width);
}

static void report_overlap(read_state *reader, const labeled_rect *a, const labeled_rect *b,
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

/* Builds from the rectangles that are on the board and overlap no other, and reports the rest. */
static mondrian_tiling *build(read_state *reader, const rect_list *list, placing how,
                              const char *hint)
{
    labeled_rect *rects = placed_rects(reader, list, how);
    size_t inside = 0;
    for (size_t i = 0; rects && i < list->items.count; i++)
        if (rect_is_inside(rects[i].box, how.board))
            rects[inside++] = rects[i];
        else
            report_outside(reader, &rects[i], how.board, hint);
    uint32_t *overlapped = rects ? find_overlaps(how.board, rects, inside) : NULL;
    size_t kept = 0;
    for (size_t i = 0; overlapped && i < inside; i++)
        if (overlapped[i] != NO_TILE)
            report_overlap(reader, &rects[i], &rects[overlapped[i]], hint);
    for (size_t i = 0; overlapped && i < inside; i++)
        if (overlapped[i] == NO_TILE
            && !(rects[i].label && is_empty_label(reader, substring_of(rects[i].label))))
            rects[kept++] = rects[i];
    mondrian_tiling *tiling = NULL;
    if (overlapped || fail_memory(&reader->error))
        tiling = tiling_from_rects(how.board, rects, kept, &reader->error);
    free(overlapped);
    free(rects);
    return tiling;
}

/* A tile has the color of the rectangle that holds its first cell. */
static bool give_colors(const rect_list *list, placing how, mondrian_tiling *tiling)
{
    keyed *order = allocate(list->items.count, sizeof *order);
    for (uint32_t i = 0; order && i < list->items.count; i++) {
        rect box = placed_box(&list->items.items[i], how);
        order[i] = (keyed){pair_key(box.row, box.column), i};
    }
    bool ok = order && sort_keyed(order, list->items.count);
    for (size_t i = 0, next = 0; ok && i < tiling->tiles.count; i++) {
        rect first = tiling->pieces.items[tiling->tiles.items[i].first_piece].box;
        while (order[next].key != pair_key(first.row, first.column))
            next++;
        ok = ARRAY_PUSH(&tiling->origin.color_offsets, list->items.items[order[next].index].color);
    }
    free(order);
    append_substring(&tiling->origin.colors, contents_of(&list->strings));
    return ok && !tiling->origin.colors.failed;
}

mondrian_tiling *rect_list_finish(read_state *reader, rect_list *list, const char *hint)
{
    if (list->items.count == 0 && list->declared.height == 0 && !reader->origin.damaged)
        refuse(reader, "no-board", "give a size: board 6 x 6",
               "there is no board: the list has no rectangles");
    if (list->strings.failed)
        fail_memory(&reader->error);
    placing how = best_placing(list);
    mondrian_tiling *tiling = NULL;
    if (is_going(reader) && check_board_side(reader, how.board))
        tiling = build(reader, list, how, hint);
    if (tiling && list->has_colors && !give_colors(list, how, tiling))
        fail_memory(&reader->error);
    rect_list_release(list);
    return tiling;
}

void rect_list_release(rect_list *list)
{
    free(list->items.items);
    buffer_release(&list->strings);
    *list = (rect_list){0};
}
