/* The painted styles, tested on the scene. */
#include "support/scenes.h"

#include <math.h>
#include <stdio.h>

static const double TOLERANCE = 1e-6;
static const char *const STYLES[] = {"canvas", "boogie"};

static staged stage_style(const char *grid, const char *style, int seed, const char *more)
{
    char settings[256];
    snprintf(settings, sizeof settings, "style=%s;seed=%d;%s", style, seed, more);
    return stage(grid, settings, "png");
}

static const scene_item *end_of(const scene *scene)
{
    return scene->items.items + scene->items.count;
}

static bool holds(box outer, box inner)
{
    box shared = box_intersection(outer, inner);
    return shared.width > inner.width - TOLERANCE && shared.height > inner.height - TOLERANCE;
}

static bool item_holds(const scene *scene, const scene_item *item, box inner)
{
    for (size_t i = 0; i < item->count; i++)
        if (holds(item_boxes(scene, item)[i], inner))
            return true;
    return false;
}

/* The last fill over a point. */
static const scene_item *item_at(const scene *scene, double x, double y)
{
    const scene_item *top = NULL;
    for (const scene_item *item = scene->items.items; item < end_of(scene); item++)
        if (item->shape == SHAPE_FILL && item_holds(scene, item, (box){x, y, 0.1, 0.1}))
            top = item;
    assert_non_null(top);
    return top;
}

static size_t count_shapes(const scene *scene, role wanted)
{
    size_t count = 0;
    for (const scene_item *item = scene->items.items; item < end_of(scene); item++)
        count += item->role == wanted ? item->count : 0;
    return count;
}

static void primaries_never_touch_and_lie_mostly_at_the_rim(void **state)
{
    random_source random = {1};
    for (int round = 0; round < 60; round++) {
        int side = 3 + round / 4;
        char *grid = random_grid(&random, (size){side, side}, 6, false);
        staged made = stage_style(grid, "canvas", round, "size=200");
        const uint32_t *numbers = made.picture->subject.painting.numbers;
        uint32_t *map = tile_map(made.tiling);
        for (int a = 0; a < side * side; a++)
            for (int b = 0; b < a; b++)
                if (abs(a / side - b / side) <= 1 && abs(a % side - b % side) <= 1)
                    assert_true(map[a] == map[b] || numbers[map[a]] == 0 || numbers[map[b]] == 0);
        size_t primaries = 0;
        size_t inland = 0;
        for (size_t i = 0; i < made.tiling->tiles.count; i++) {
            rect cells = made.tiling->tiles.items[i].box;
            primaries += numbers[i] > 0;
            inland += numbers[i] > 0 && min_int(cells.row, cells.column) > 0
                      && max_int(rect_bottom(cells), rect_right(cells)) < side;
        }
        assert_in_range(primaries, 1, made.tiling->tiles.count / 2);
        assert_true(2 * inland < primaries);
        free(map);
        unstage(&made);
        free(grid);
    }
}

static void horizontals_are_heavier_and_not_all_alike(void **state)
{
    for (int seed = 0; seed < 24; seed++) {
        staged made =
            stage_style(WORKED_EXAMPLE, "canvas", seed, seed % 2 ? "size=1000" : "size=100");
        double heaviest_vertical = 0;
        double lightest = INFINITY;
        double heaviest = 0;
        for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene); item++)
            for (size_t i = 0; item->role == ROLE_LINES && i < item->count; i++) {
                box line = item_boxes(&made.scene, item)[i];
                if (line.height > line.width) {
                    heaviest_vertical = fmax(heaviest_vertical, line.width);
                } else {
                    lightest = fmin(lightest, line.height);
                    heaviest = fmax(heaviest, line.height);
                }
            }
        assert_true(0 < heaviest_vertical && heaviest_vertical < lightest && lightest < heaviest);
        unstage(&made);
    }
}

/* The middle of each side of each cell has a line if, and only if, a tile ends there. */
static void lines_part_the_tiles_and_only_boogie_has_a_frame(void **state)
{
    const int side = 7;
    random_source random = {2};
    for (int round = 0; round < 24; round++) {
        bool framed = round % 2 == 1;
        char *grid = random_grid(&random, (size){side, side}, 3, round % 4 < 2);
        staged made = stage_style(grid, STYLES[round % 2], round, "cell=40;border=6");
        uint32_t *map = tile_map(made.tiling);
        for (int i = 0; i < 2 * side * (side + 1); i++) {
            bool vertical = i % 2 == 1;
            int along = i / 2 % side;
            int line = i / 2 / side;
            int step = vertical ? 1 : side;
            int after = line * step + along * (side + 1 - step);
            bool parts = line == 0 || line == side ? framed : map[after] != map[after - step];
            box spot = box_transposed((box){40 * along + 23, 40 * line + 3, 1, 1}, vertical);
            bool drawn = false;
            for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene);
                 item++)
                drawn |= item->role == ROLE_LINES && item_holds(&made.scene, item, spot);
            assert_int_equal(drawn, parts);
        }
        free(map);
        unstage(&made);
        free(grid);
    }
}

static void brush_marks_are_faint_and_stay_in_their_tile(void **state)
{
    random_source random = {3};
    for (int round = 0; round < 10; round++) {
        char *grid = random_grid(&random, (size){5, 8}, 3, true);
        staged made = stage_style(grid, "canvas", round, round % 2 ? "palette=nocturne" : "");
        const scene_item *tile = made.scene.items.items;
        for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene); item++) {
            tile = item->role == ROLE_TILE ? item : tile;
            for (size_t i = 0; item->role == ROLE_TEXTURE && i < item->count; i++)
                assert_true(item_holds(&made.scene, tile, item_boxes(&made.scene, item)[i]));
            if (item->role == ROLE_TEXTURE)
                assert_true(rgb_contrast(ink_rgb(item->ink), ink_rgb(tile->ink)) < 1.15);
        }
        assert_true(count_shapes(&made.scene, ROLE_TEXTURE) > 1000);
        unstage(&made);
        free(grid);
    }
}

static void the_art_runs_into_the_bleed(void **state)
{
    const char *const boards[] = {WORKED_EXAMPLE, "_AA\nBAA\nBB_\n"};
    for (size_t i = 0; i < 2 * COUNT_OF(boards); i++) {
        staged made = stage_style(boards[i / 2], STYLES[i % 2], 0,
                                  "paper=10x10cm;dpi=127;margin=0;bleed=4mm");
        for (int at = 0; at < 540; at += 7)
            for (int edge = 0; edge < 540; edge += 539) {
                assert_int_not_equal(item_at(&made.scene, at, edge)->role, ROLE_BACKGROUND);
                assert_int_not_equal(item_at(&made.scene, edge, at)->role, ROLE_BACKGROUND);
            }
        unstage(&made);
    }
}

static void fills_lie_on_whole_pixels_within_the_picture(void **state)
{
    const char *const settings[] = {"size=333", "size=40", "size=700;border=1",
                                    "size=300;border=31", "size=501;color-by=minimum"};
    const size shapes[] = {{1, 1}, {1, 9}, {6, 5}, {30, 30}};
    random_source random = {4};
    for (size_t i = 0; i < 2 * COUNT_OF(settings) * COUNT_OF(shapes); i++) {
        char *grid = random_grid(&random, shapes[i / 2 % COUNT_OF(shapes)], 3, false);
        staged made = stage_style(grid, STYLES[i % 2], 0, settings[i / 2 / COUNT_OF(shapes)]);
        box page = {0, 0, made.scene.extent.width, made.scene.extent.height};
        for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene); item++)
            for (size_t j = 0; j < item->count; j++) {
                box area = item_boxes(&made.scene, item)[j];
                assert_true(holds(page, area));
                assert_true(item->shape != SHAPE_FILL || holds(area, box_round_outward(area)));
            }
        unstage(&made);
        free(grid);
    }
}

static void detail_does_not_grow_with_the_picture(void **state)
{
    const char *const sizes[] = {"size=500", "size=60000", "size=60000;border=1"};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        staged made = stage_style(WORKED_EXAMPLE, STYLES[i % 2], 0, sizes[i / 2]);
        assert_in_range(count_shapes(&made.scene, i % 2 ? ROLE_ORNAMENT : ROLE_TEXTURE), 80,
                        i % 2 ? 25000 : 9000);
        unstage(&made);
    }
}

static void no_block_lies_under_a_label(void **state)
{
    for (int seed = 0; seed < 10; seed++) {
        staged made = stage_style(WORKED_EXAMPLE, "boogie", seed, "labels=size");
        assert_int_equal(count_shapes(&made.scene, ROLE_LABEL), made.tiling->tiles.count);
        for (const scene_item *label = made.scene.items.items; label < end_of(&made.scene); label++)
            for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene);
                 item++)
                for (size_t i = 0;
                     label->role == ROLE_LABEL && item->role == ROLE_ORNAMENT && i < item->count;
                     i++)
                    assert_false(boxes_overlap(item_text(&made.scene, label)->ink,
                                               item_boxes(&made.scene, item)[i]));
        unstage(&made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(primaries_never_touch_and_lie_mostly_at_the_rim),
        cmocka_unit_test(horizontals_are_heavier_and_not_all_alike),
        cmocka_unit_test(lines_part_the_tiles_and_only_boogie_has_a_frame),
        cmocka_unit_test(brush_marks_are_faint_and_stay_in_their_tile),
        cmocka_unit_test(the_art_runs_into_the_bleed),
        cmocka_unit_test(fills_lie_on_whole_pixels_within_the_picture),
        cmocka_unit_test(detail_does_not_grow_with_the_picture),
        cmocka_unit_test(no_block_lies_under_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
