/* Listing the shapes of a range by the divisors of its areas. */
#include "solve/mondrian/problem.h"

bool can_turn(const shape_list *list, size shape)
{
    return !list->posed.oriented && shape.height != shape.width
           && longer(shape) <= shorter(list->posed.board);
}

static bool add_if_it_fits(shape_list *list, size shape)
{
    size board = list->posed.board;
    return shape.height > board.height || shape.width > board.width
           || ARRAY_PUSH(&list->shapes, shape);
}

static bool add_shapes_of_area(shape_list *list, int area)
{
    size board = list->posed.board;
    for (int width = max_int(1, area / longer(board));
         width <= shorter(board) && width * width <= area; width++) {
        if (area % width != 0)
            continue;
        size upright = {area / width, width};
        bool has_twin = upright.height != width && !can_turn(list, upright);
        if (!add_if_it_fits(list, upright)
            || (has_twin && !add_if_it_fits(list, size_turned(upright))))
            return false;
    }
    return true;
}

bool shape_list_fill(shape_list *list, area_bounds areas)
{
    list->areas = areas;
    list->shapes.count = 0;
    for (int area = areas.smallest; area <= areas.largest && area < problem_area(list->posed);
         area++)
        if (!add_shapes_of_area(list, area))
            return false;
    return true;
}
