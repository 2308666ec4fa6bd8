/* Listing the shapes of a window by the divisors of its areas. */
#include "solve/mondrian/catalog.h"

bool catalog_can_turn(const catalog *stock, size shape)
{
    return !stock->posed.oriented && shape.height != shape.width
           && longer(shape) <= shorter(stock->posed.board);
}

static bool add_if_it_fits(catalog *stock, size shape)
{
    size board = stock->posed.board;
    return shape.height > board.height || shape.width > board.width
           || ARRAY_PUSH(&stock->shapes, shape);
}

static bool add_shapes_of_area(catalog *stock, int area)
{
    size board = stock->posed.board;
    for (int width = max_int(1, area / longer(board));
         width <= shorter(board) && width * width <= area; width++) {
        if (area % width != 0)
            continue;
        size upright = {area / width, width};
        bool has_twin = upright.height != width && !catalog_can_turn(stock, upright);
        if (!add_if_it_fits(stock, upright)
            || (has_twin && !add_if_it_fits(stock, size_turned(upright))))
            return false;
    }
    return true;
}

bool catalog_fill(catalog *stock, window areas)
{
    stock->areas = areas;
    stock->shapes.count = 0;
    for (int area = areas.smallest; area <= areas.largest && area < problem_area(stock->posed);
         area++)
        if (!add_shapes_of_area(stock, area))
            return false;
    return true;
}

void catalog_release(catalog *stock)
{
    free(stock->shapes.items);
}
