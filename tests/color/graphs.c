#include "color/graphs.h"

#include "support/boards.h"
#include "support/testing.h"
#include "tiling/grid_builder.h"

#include <stdio.h>

void join(edge_list *edges, uint32_t from, uint32_t to)
{
    assert_true(ARRAY_PUSH(edges, (edge){from, to}));
}

graph graph_of_edges(uint32_t vertex_count, edge_list *edges)
{
    graph result;
    assert_true(graph_from_edges(vertex_count, edges, &result));
    free(edges->items);
    return result;
}

static graph graph_of_tiling(mondrian_tiling *tiling, touch rule)
{
    graph result;
    assert_non_null(tiling);
    assert_true(find_touch_graph(tiling, rule, &result));
    mondrian_tiling_free(tiling);
    return result;
}

graph graph_of_grid(const char *grid, touch rule)
{
    return graph_of_tiling(tiling_of(grid), rule);
}

graph random_graph(random_source *random, uint32_t vertex_count, uint32_t percent)
{
    edge_list edges = {0};
    for (uint32_t from = 0; from < vertex_count; from++)
        for (uint32_t to = 0; to < from; to++)
            if (random_below(random, 100) < percent)
                join(&edges, from, to);
    return graph_of_edges(vertex_count, &edges);
}

graph complete_graph(uint32_t vertex_count)
{
    return random_graph(&(random_source){0}, vertex_count, 100);
}

graph mycielski_graph(int colors)
{
    edge_list edges = {0};
    join(&edges, 0, 1);
    uint32_t count = 2;
    for (int needed = 2; needed < colors; needed++, count = 2 * count + 1) {
        for (size_t i = edges.count; i-- > 0;) {
            edge old = edges.items[i];
            join(&edges, old.from, count + old.to);
            join(&edges, count + old.from, old.to);
        }
        for (uint32_t vertex = 0; vertex < count; vertex++)
            join(&edges, count + vertex, 2 * count);
    }
    return graph_of_edges(count, &edges);
}

static int *new_cells(int side)
{
    int *cells = allocate((size_t)side * side, sizeof *cells);
    assert_non_null(cells);
    return cells;
}

/* Frees the cells. */
static graph graph_of_cells(int *cells, int side, touch rule)
{
    grid_builder builder = {0};
    for (int at = 0; at < side * side; at++) {
        char label[16];
        int length = snprintf(label, sizeof label, "%d", cells[at]);
        assert_true(grid_add_cells(&builder, label, (size_t)length, 1, (span){0}, NULL));
        if (at % side == side - 1)
            assert_true(grid_end_row(&builder, NULL));
    }
    free(cells);
    return graph_of_tiling(grid_finish(&builder, NULL), rule);
}

/* Starts with all dominoes lying, and turns pairs that fill a square. */
graph domino_board(random_source *random, int side, touch rule)
{
    int *cells = new_cells(side);
    for (int at = 0; at < side * side; at++)
        cells[at] = at / 2;
    for (int turn = 0; turn < 20 * side * side; turn++) {
        size_t row = random_below(random, (uint32_t)side - 1);
        int *top = cells + row * side + random_below(random, (uint32_t)side - 1);
        int *bottom = top + side;
        if ((top[0] == top[1] && bottom[0] == bottom[1])
            || (top[0] == bottom[0] && top[1] == bottom[1])) {
            int moved = top[1];
            top[1] = bottom[0];
            bottom[0] = moved;
        }
    }
    return graph_of_cells(cells, side, rule);
}

/* Puts a rectangle of up to 4 by 4 on each cell that is still free. */
graph rectangle_board(random_source *random, int side, touch rule)
{
    int *cells = new_cells(side);
    for (int at = 0; at < side * side; at++) {
        if (cells[at] != 0)
            continue;
        int height = min_int(1 + (int)random_below(random, 4), side - at / side);
        int width = min_int(1 + (int)random_below(random, 4), side - at % side);
        for (int column = 0; column < width && cells[at + column] == 0; column++)
            for (int row = 0; row < height; row++)
                cells[at + row * side + column] = at + 1;
    }
    return graph_of_cells(cells, side, rule);
}

graph brick_wall(random_source *random, int side, bool upright, cell *corners)
{
    uint32_t count = (uint32_t)(side * side);
    rect *bricks = allocate(count, sizeof *bricks);
    assert_non_null(bricks);
    edge_list edges = {0};
    for (int at = 0; at < side * side; at++) {
        rect brick = {.row = at / side, .height = 1, .width = 2 + (int)random_below(random, 3)};
        if (at % side > 0)
            brick.column = bricks[at - 1].column + bricks[at - 1].width;
        bricks[at] = brick;
        corners[at] = upright ? (cell){brick.column, brick.row} : (cell){brick.row, brick.column};
        for (int other = max_int(0, brick.row - 1) * side; other < at; other++)
            if (bricks[other].column <= brick.column + brick.width
                && brick.column <= bricks[other].column + bricks[other].width)
                join(&edges, (uint32_t)other, (uint32_t)at);
    }
    free(bricks);
    return graph_of_edges(count, &edges);
}
