/* A tile's contour, against its cells by the even-odd rule. */
#include "scene/trace.h"
#include "support/boards.h"
#include "support/testing.h"

enum {
    SIDE = 9
};

typedef struct crossings {
    point start;
    point at;
    bool inside[SIDE][SIDE];
} crossings;

/* An upright edge turns over all cells to its right. */
static void follow(void *closure, path_verb verb, const point *points)
{
    crossings *seen = closure;
    point to = verb == PATH_CLOSE ? seen->start : points[0];
    if (verb == PATH_MOVE)
        seen->start = seen->at = to;
    assert_true(to.x == seen->at.x || to.y == seen->at.y);
    for (int row = (int)fmin(seen->at.y, to.y); row < (int)fmax(seen->at.y, to.y); row++)
        for (int column = (int)to.x; column < SIDE; column++)
            seen->inside[row][column] ^= true;
    seen->at = to;
}

static void a_contour_holds_just_the_cells_of_its_tile(void **state)
{
    random_source random = {5};
    for (int round = 0; round < 200; round++) {
        char *grid = random_grid(&random, (size){SIDE, SIDE}, 2, round % 2);
        mondrian_tiling *tiling = tiling_of(grid);
        uint32_t *map = tile_map(tiling);
        for (uint32_t index = 0; index < tiling->tiles.count; index++) {
            const tile *shape = &tiling->tiles.items[index];
            box boxes[SIDE * SIDE];
            for (size_t i = 0; i < shape->piece_count; i++) {
                rect cells = tiling->pieces.items[shape->first_piece + i].box;
                boxes[i] = (box){cells.column, cells.row, cells.width, cells.height};
            }
            crossings seen = {.start = {0, 0}};
            assert_true(trace_contour(boxes, shape->piece_count, &(tracer){follow, &seen}));
            for (int cell = 0; cell < SIDE * SIDE; cell++)
                assert_int_equal(seen.inside[cell / SIDE][cell % SIDE], map[cell] == index);
        }
        free(map);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contour_holds_just_the_cells_of_its_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
