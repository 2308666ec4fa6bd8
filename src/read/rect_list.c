/* Turning a list of rectangles into a tiling. */
#include "read/state.h"
#include "tiling/assembly.h"

/* How a list lies on its board. */
typedef struct placing {
    size board;
    int origin; /* 1 when rows and columns count from 1 */
    int extra;  /* 1 when a far corner is the last cell, and not the line after it */
    fit fit;
} placing;

bool add_rect(read_state *reader, rect_list *list, rect box, substring label, span at)
{
    if (!is_going(reader))
        return false;
    if (list->items.count == MAX_RECTS)
        return fail_too_large(&reader->error,
                              "the list has more than the limit of 3,000,000 rectangles");
    if (rect_is_inside(box, (size){MAX_SIDE, MAX_SIDE})) {
        list->bounds = list->area == 0 ? box : rect_union(list->bounds, box);
        list->area += (double)rect_area(box);
    }
    substring last = substring_of(buffer_text(&list->labels) + list->last_label);
    list->tile_count += is_empty(label) || !same_text(label, last)
                        || !memcmp(&box, &list->items.items[list->items.count - 1].box, sizeof box);
    buffer_repeat(&list->labels, '\0', 1);
    list->last_label = list->labels.length;
    append_substring(&list->labels, label);
    buffer_repeat(&list->colors, '\0', 1);
    return check_label(reader, label) && check_tile_count(list->tile_count, &reader->error)
           && ((!list->labels.failed && !list->colors.failed
                && ARRAY_PUSH(&list->items, (labeled_rect){box, .at = at}))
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
        && length_of(fields->color) <= LONGEST_LABEL)
        append_substring(&list->colors, fields->color);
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
        rect box = list->items.items[i].box;
        box = (rect){box.row, box.column, box.height + extra, box.width + extra};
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

/* Moves the rectangles to where they lie. */
static placing place_rects(rect_list *list)
{
    placing how = measure(list, 0);
    if (how.fit != FIT_COMPLETE && list->corner_count >= list->items.count && list->items.count > 1
        && measure(list, 1).fit == FIT_COMPLETE)
        how = measure(list, 1);
    for (size_t i = 0; i < list->items.count; i++) {
        rect *box = &list->items.items[i].box;
        *box = (rect){box->row - how.origin, box->column - how.origin, box->height + how.extra,
                      box->width + how.extra};
    }
    return how;
}

/* The sum of the areas is cheap, and rules most lists out. */
fit rect_list_fit(read_state *reader, rect_list *list)
{
    placing how = place_rects(list);
    if (how.fit == FIT_NONE)
        return FIT_NONE;
    uint32_t *overlapped = find_overlaps(how.board, list->items.items, list->items.count);
    if (!overlapped)
        fail_memory(&reader->error);
    for (size_t i = 0; overlapped && i < list->items.count; i++)
        how.fit = overlapped[i] == NO_TILE ? how.fit : FIT_NONE;
    free(overlapped);
    return how.fit;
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
static mondrian_tiling *build(read_state *reader, const rect_list *list, size board,
                              const char *hint)
{
    labeled_rect *rects = allocate(list->items.count, sizeof *rects);
    size_t inside = 0;
    for (size_t i = 0, label = 1; rects && i < list->items.count; i++) {
        rect box = list->items.items[i].box;
        span at = list->items.items[i].at;
        const char *text = list->labels.data + label;
        label += strlen(text) + 1;
        if (rect_is_inside(box, board))
            rects[inside++] = (labeled_rect){box, *text ? text : NULL, at};
        else if (shorter(rect_size(box)) < 1)
            damage(reader, (fault){"bad-rectangle", at, .hint = hint}, "%d × %d has a side below 1",
                   box.height, box.width);
        else
            damage(reader, (fault){"out-of-bounds", at, hint, .culprits.cells = box},
                   "%d × %d at row %d, column %d reaches outside the %d × %d board", box.height,
                   box.width, box.row, box.column, board.height, board.width);
    }
    uint32_t *overlapped = rects ? find_overlaps(board, rects, inside) : NULL;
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
        tiling = tiling_from_rects(board, rects, kept, &reader->error);
    free(overlapped);
    free(rects);
    return tiling;
}

/* A tile has the color of the rectangle that holds its first cell. */
static bool give_colors(const rect_list *list, mondrian_tiling *tiling)
{
    origin *to = &tiling->origin;
    append_substring(&to->colors, contents_of(&list->colors));
    bool ok = !to->colors.failed;
    while (ok && to->color_offsets.count < tiling->tiles.count)
        ok = ARRAY_PUSH(&to->color_offsets, 0);
    for (size_t i = 0, at = 1; ok && i < list->items.count; i++) {
        rect box = list->items.items[i].box;
        long tile = mondrian_tiling_tile_at(tiling, box.row, box.column);
        piece *first =
            tile < 0 ? NULL : &tiling->pieces.items[tiling->tiles.items[tile].first_piece];
        if (first && list->colors.data[at] && !memcmp(&box, &first->box, sizeof box))
            to->color_offsets.items[tile] = (uint32_t)at;
        at += strlen(list->colors.data + at) + 1;
    }
    return ok;
}

mondrian_tiling *rect_list_finish(read_state *reader, rect_list *list, const char *hint)
{
    if (list->items.count == 0 && list->declared.height == 0 && !reader->origin.damaged)
        refuse(reader, "no-board", "give a size: board 6 x 6",
               "there is no board: the list has no rectangles");
    if (list->colors.failed)
        fail_memory(&reader->error);
    placing how = place_rects(list);
    mondrian_tiling *tiling = NULL;
    if (is_going(reader) && check_board_side(reader, how.board))
        tiling = build(reader, list, how.board, hint);
    if (tiling && list->colors.length > list->items.count && !give_colors(list, tiling))
        fail_memory(&reader->error);
    rect_list_release(list);
    return tiling;
}

void rect_list_release(rect_list *list)
{
    free(list->items.items);
    buffer_release(&list->labels);
    buffer_release(&list->colors);
    *list = (rect_list){0};
}
