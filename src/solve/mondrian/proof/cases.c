/* Splitting a group into cases, each by the turn of one shape. Once a case is done, that turn is
 * forbidden, so the cases leave nothing out.
 *
 * A strip, which is a tile that spans the board, can be cut out of any layout. So its case is a
 * smaller board without it, and it goes back in along each line that crosses no tile. With no strip
 * left, the longest shape is the anchor: the board is mirrored so that it stands upright in the
 * upper half, where it soonest leaves the wide tiles no room. */
#include "solve/mondrian/proof/placing.h"

typedef struct turned_shape {
    int shape;
    int turn;
} turned_shape;

/* Passes on the mirror image in the diagonal, and if asked the layout itself before it. */
typedef struct mirror {
    bool keeps_original;
    layout_sink sink;
} mirror;

static bool take_mirrored(void *closure, const layout *found)
{
    const mirror *passing = closure;
    layout image = *found;
    for (int i = 0; i < found->count; i++) {
        rect box = found->boxes[i];
        image.boxes[i] = (rect){box.column, box.row, box.width, box.height};
    }
    return (!passing->keeps_original || passing->sink.take(passing->sink.closure, found))
           && passing->sink.take(passing->sink.closure, &image);
}

/* Puts an upright strip back into the layouts of a narrower board. */
typedef struct insertion {
    size strip;
    int other_width;
    layout_sink sink;
} insertion;

static bool crosses_no_tile(const layout *found, int line)
{
    for (int i = 0; i < found->count; i++)
        if (found->boxes[i].column < line && line < rect_right(found->boxes[i]))
            return false;
    return true;
}

static bool take_with_strip(void *closure, const layout *found)
{
    const insertion *missing = closure;
    for (int line = 0; line <= missing->other_width; line++) {
        if (!crosses_no_tile(found, line))
            continue;
        layout whole = *found;
        for (int i = 0; i < whole.count; i++)
            if (whole.boxes[i].column >= line)
                whole.boxes[i].column += missing->strip.width;
        whole.boxes[whole.count++] = (rect){0, line, missing->strip.height, missing->strip.width};
        if (!missing->sink.take(missing->sink.closure, &whole))
            return false;
    }
    return true;
}

static bool place_cases(set_group rest, bool is_whole_board, work_share *work, layout_sink sink);

static bool place_beside_strip(set_group *group, turned_shape strip, work_share *work,
                               layout_sink sink)
{
    size sides = group->shapes[strip.shape].sides[strip.turn];
    group->shapes[strip.shape] = (group_shape){0};
    group->tile_count--;
    group->board.width -= sides.width;
    insertion missing = {sides, group->board.width, sink};
    if (group->board.width == 0)
        return take_with_strip(&missing, &(layout){0});
    for (int i = 0; i < group->shape_count; i++)
        for (int turn = 0; turn < TURNS; turn++)
            if (group->shapes[i].sides[turn].width > group->board.width)
                group_forbid(group, i, turn, group->sets);
    return place_cases(*group, false, work, (layout_sink){take_with_strip, &missing});
}

static bool is_strip(size sides, size board)
{
    return sides.height == board.height || sides.width == board.width;
}

static bool is_upright(size sides, size board)
{
    return is_strip(sides, board) ? sides.height == board.height : sides.height >= sides.width;
}

static void mirror_group(set_group *group)
{
    group->board = size_turned(group->board);
    for (int i = 0; i < group->shape_count; i++)
        for (int turn = 0; turn < TURNS; turn++)
            group->shapes[i].sides[turn] = size_turned(group->shapes[i].sides[turn]);
}

/* Places the sets that allow a shape's turn, with the shape in that turn. */
static bool place_case(set_group group, turned_shape key, work_share *work, layout_sink sink)
{
    const group_shape *shape = &group.shapes[key.shape];
    group.sets &= shape->allowing[key.turn];
    group_forbid(&group, key.shape, !key.turn, group.sets);
    mirror back = {.sink = sink};
    if (!is_upright(shape->sides[key.turn], group.board)) {
        mirror_group(&group);
        sink = (layout_sink){take_mirrored, &back};
    }
    if (is_strip(shape->sides[key.turn], group.board))
        return place_beside_strip(&group, key, work, sink);
    group_screen(&group);
    return !group.sets || place_in_rows(&group, key.shape, work, sink);
}

/* A strip if there is one, or else the longest shape. */
static turned_shape choose_key(const set_group *group)
{
    turned_shape key = {0, 0};
    int longest = 0;
    for (int i = 0; i < group->shape_count; i++)
        for (int turn = 0; turn < TURNS; turn++) {
            size sides = group->shapes[i].sides[turn];
            if (!(group->shapes[i].allowing[turn] & group->sets))
                continue;
            if (is_strip(sides, group->board))
                return (turned_shape){i, turn};
            if (longer(sides) > longest) {
                key = (turned_shape){i, turn};
                longest = longer(sides);
            }
        }
    return key;
}

/* Whether the mirror image in the diagonal of any layout is one too. */
static bool is_symmetric(const set_group *group)
{
    for (int i = 0; i < group->shape_count; i++) {
        const group_shape *shape = &group->shapes[i];
        if (shape->sides[0].height != shape->sides[0].width
            && ((shape->allowing[0] ^ shape->allowing[1]) & group->sets))
            return false;
    }
    return group->board.height == group->board.width;
}

/* A symmetric group needs only one of a shape's two cases. The other's layouts are mirror images,
 * which make new boards once a strip is beside them. */
static bool place_cases(set_group rest, bool is_whole_board, work_share *work, layout_sink sink)
{
    mirror both = {.keeps_original = true, .sink = sink};
    while (rest.sets) {
        turned_shape key = choose_key(&rest);
        bool symmetric = is_symmetric(&rest);
        layout_sink case_sink =
            symmetric && !is_whole_board ? (layout_sink){take_mirrored, &both} : sink;
        if (!count_step(work) || !place_case(rest, key, work, case_sink))
            return false;
        group_forbid(&rest, key.shape, key.turn, rest.sets);
        if (symmetric)
            group_forbid(&rest, key.shape, !key.turn, rest.sets);
    }
    return true;
}

bool place_group(const set_group *group, work_share *work, layout_sink sink)
{
    return place_cases(*group, true, work, sink);
}
