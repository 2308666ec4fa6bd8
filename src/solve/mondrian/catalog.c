/* The catalog of shapes, sorted by counting. */
#include "solve/mondrian/catalog.h"

#include "base/memory.h"

bool catalog_can_turn(const catalog *stock, size shape)
{
    return !stock->oriented && shape.height != shape.width
           && longer(shape) <= shorter(stock->board);
}

static bool is_listed(const catalog *stock, size shape)
{
    return size_area(shape) < stock->area
           && !(catalog_can_turn(stock, shape) && shape.height < shape.width);
}

bool catalog_make(size board, bool oriented, catalog *out)
{
    *out = (catalog){.board = board, .area = (int)size_area(board), .oriented = oriented};
    out->shapes = allocate((size_t)out->area, sizeof *out->shapes);
    out->first = allocate((size_t)out->area + 1, sizeof *out->first);
    if (!out->shapes || !out->first)
        return false;

    for (size shape = {1, 1}; shape.height <= board.height; shape.height++)
        for (shape.width = 1; shape.width <= board.width; shape.width++)
            out->first[size_area(shape)] += is_listed(out, shape);
    for (int area = 1; area <= out->area; area++) {
        out->most_alike = max_int(out->most_alike, out->first[area]);
        out->first[area] += out->first[area - 1];
    }
    for (size shape = {1, 1}; shape.height <= board.height; shape.height++)
        for (shape.width = 1; shape.width <= board.width; shape.width++)
            if (is_listed(out, shape))
                out->shapes[--out->first[size_area(shape)]] = shape;
    return true;
}

void catalog_release(catalog *stock)
{
    free(stock->shapes);
    free(stock->first);
}

shape_range catalog_window(const catalog *stock, int smallest, int largest)
{
    return (shape_range){stock->first[min_int(smallest, stock->area)],
                         stock->first[min_int(largest + 1, stock->area)]};
}
