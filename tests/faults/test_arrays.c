/* Tilings from arrays, and questions about them, while memory runs out. */
#include "starving.h"

static const char *const labels[] = {"left", NULL, "right"};

static bool ask_and_free(mondrian_tiling *tiling, outcome *seen)
{
    if (!tiling)
        return false;
    note_tiling(seen, tiling);
    for (int cell = 0; cell < 6; cell++)
        note_number(seen, mondrian_tiling_tile_at(tiling, cell / 3, cell % 3));
    size_t count;
    const uint32_t *near = mondrian_tiling_neighbors(tiling, 0, true, &count, &seen->error);
    bool ok = near && note_bytes(seen, near, count * sizeof *near);
    mondrian_tiling_free(tiling);
    return ok;
}

static bool from_cells(const void *cells, outcome *seen)
{
    return ask_and_free(
        mondrian_tiling_from_cells(2, 3, cells, labels, 3, "Title", NULL, &seen->error), seen);
}

static bool from_rects(const void *rects, outcome *seen)
{
    return ask_and_free(
        mondrian_tiling_from_rects(2, 3, rects, labels, 3, "Title", NULL, &seen->error), seen);
}

static void making_and_asking(void **state)
{
    assert_survives("cells", from_cells, (int[]){0, 0, 2, 0, 1, 2}, MONDRIAN_OK);
    assert_survives("rectangles", from_rects,
                    (mondrian_rect[]){{0, 0, 2, 1}, {0, 1, 1, 1}, {0, 2, 2, 1}}, MONDRIAN_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(making_and_asking)};
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
