/* Gathering sets into a group, and screening them by the sums of their sides. */
#include "solve/mondrian/proof/group.h"

/* The shape's index in the group, or -1. */
static int find_shape(const set_group *group, size wanted)
{
    for (int i = 0; i < group->shape_count; i++) {
        size known = group->shapes[i].sides[0];
        if (same_size(known, wanted))
            return i;
    }
    return -1;
}

bool group_add(set_group *group, const shape_list *list, const int *chosen, int count)
{
    int places[MAX_LAYOUT_TILES];
    int shape_count = group->shape_count;
    int pose_count = group->pose_count;
    for (int i = 0; i < count; i++) {
        places[i] = find_shape(group, list->shapes.items[chosen[i]]);
        if (places[i] < 0) {
            places[i] = shape_count++;
            pose_count += can_turn(list, list->shapes.items[chosen[i]]) ? TURNS : 1;
        }
    }
    if (pose_count > MAX_POSES || group->sets == UINT64_MAX)
        return false;

    set_mask added = bit_at(lowest_bit(~group->sets));
    for (int i = 0; i < count; i++) {
        group_shape *shape = &group->shapes[places[i]];
        shape->sides[0] = list->shapes.items[chosen[i]];
        shape->sides[1] = size_turned(shape->sides[0]);
        shape->in_sets |= added;
        shape->allowing[0] |= added;
        if (can_turn(list, shape->sides[0]))
            shape->allowing[1] |= added;
    }
    group->sets |= added;
    group->tile_count = count;
    group->pose_count = pose_count;
    group->shape_count = shape_count;
    return true;
}

void group_forbid(set_group *group, int shape, int turn, set_mask sets)
{
    group_shape *limited = &group->shapes[shape];
    limited->allowing[turn] &= ~sets;
    group->sets &= ~limited->in_sets | limited->allowing[0] | limited->allowing[1];
}

/* Screens one tile of one set, and says whether it lost a turn. */
static bool screen_tile(set_group *group, set_mask set, int index)
{
    uint64_t heights = 1;
    uint64_t widths = 1;
    for (int i = 0; i < group->shape_count; i++) {
        uint64_t heights_before = heights;
        uint64_t widths_before = widths;
        for (int turn = 0; turn < TURNS; turn++)
            if (i != index && (group->shapes[i].allowing[turn] & set)) {
                heights |= sums_plus(heights_before, group->shapes[i].sides[turn].height);
                widths |= sums_plus(widths_before, group->shapes[i].sides[turn].width);
            }
    }
    bool lost = false;
    for (int turn = 0; turn < TURNS; turn++) {
        size sides = group->shapes[index].sides[turn];
        if ((group->shapes[index].allowing[turn] & set)
            && !(sums_allow(heights, group->board.height - sides.height)
                 && sums_allow(widths, group->board.width - sides.width))) {
            group_forbid(group, index, turn, set);
            lost = true;
        }
    }
    return lost;
}

void group_screen(set_group *group)
{
    for (set_mask rest = group->sets; rest; rest &= rest - 1) {
        set_mask set = bit_at(lowest_bit(rest));
        int unchanged = 0;
        for (int i = 0; unchanged < group->shape_count && (group->sets & set);
             i = (i + 1) % group->shape_count) {
            bool lost = (group->shapes[i].in_sets & set) && screen_tile(group, set, i);
            unchanged = lost ? 0 : unchanged + 1;
        }
    }
}
