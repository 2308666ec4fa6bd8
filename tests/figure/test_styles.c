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

/* A polygon has a box for each side, which starts at one of its corners. */
static box corner_of(box side)
{
    return (box){side.x, side.y, 0, 0};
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

static void a_canvas_has_white_and_all_three_primaries(void **state)
{
    random_source random = {1};
    int neutrals = 0;
    for (int round = 0; round < 120; round++) {
        int side = 6 + round / 4;
        char *grid = random_grid(&random, (size){side, side}, 6, false);
        staged made = stage_style(grid, "canvas", round, "size=200");
        const painting *painted = &made.picture->subject.painting;
        int64_t areas[5] = {0};
        for (size_t i = 0; i < made.tiling->tiles.count; i++)
            areas[min_int(4, (int)painted->numbers[i])] += made.tiling->tiles.items[i].area;
        assert_true(areas[0] > 0 && areas[1] > 0 && areas[2] > 0 && areas[3] > 0);
        assert_in_range(100 * (areas[1] + areas[2] + areas[3]) / made.tiling->coverage, 20, 60);
        assert_true(10 * areas[4] < made.tiling->coverage);
        neutrals += areas[4] > 0;
        unstage(&made);
        free(grid);
    }
    assert_in_range(neutrals, 20, 90);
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
static void lines_part_the_tiles_and_make_no_frame(void **state)
{
    const int side = 7;
    random_source random = {2};
    for (int round = 0; round < 24; round++) {
        char *grid = random_grid(&random, (size){side, side}, 3, round % 4 < 2);
        staged made = stage_style(grid, STYLES[round % 2], round, "cell=40;border=6");
        uint32_t *map = tile_map(made.tiling);
        for (int i = 0; i < 2 * side * (side + 1); i++) {
            bool vertical = i % 2 == 1;
            int along = i / 2 % side;
            int line = i / 2 / side;
            int step = vertical ? 1 : side;
            int after = line * step + along * (side + 1 - step);
            bool parts = line > 0 && line < side && map[after] != map[after - step];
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
                assert_true(
                    item_holds(&made.scene, tile, corner_of(item_boxes(&made.scene, item)[i])));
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
                assert_true(holds(page, item->shape == SHAPE_FILL ? area : corner_of(area)));
                assert_true(item->shape != SHAPE_FILL || holds(area, box_round_outward(area)));
            }
        unstage(&made);
        free(grid);
    }
}

/* A brush mark counts once for each of its corners. */
static void detail_does_not_grow_with_the_picture(void **state)
{
    const char *const sizes[] = {"size=500", "size=60000", "size=60000;border=1"};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        staged made = stage_style(WORKED_EXAMPLE, STYLES[i % 2], 0, sizes[i / 2]);
        assert_in_range(count_shapes(&made.scene, i % 2 ? ROLE_ORNAMENT : ROLE_TEXTURE), 60,
                        i % 2 ? 25000 : 36000);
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

static double lightest_line(const char *style, const char *page)
{
    staged made = stage_style(WORKED_EXAMPLE, style, 0, page);
    double lightest = INFINITY;
    for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene); item++)
        for (size_t i = 0; item->role == ROLE_LINES && i < item->count; i++) {
            box line = item_boxes(&made.scene, item)[i];
            lightest = fmin(lightest, fmin(line.width, line.height));
        }
    unstage(&made);
    return lightest;
}

/* The thinnest tile is one row of ten, but two columns. */
static void lines_keep_their_weight_on_a_long_page(void **state)
{
    const char *const styles[] = {"classic", "canvas", "boogie"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        double usual = lightest_line(styles[i], "shape=page;size=1920x1080");
        assert_true(lightest_line(styles[i], "shape=page;size=1920x850") >= usual - 1);
        assert_true(lightest_line(styles[i], "shape=page;size=450x1920") >= usual - 1);
    }
    assert_in_range(lightest_line("classic", "shape=page;size=1920x400"), 12, 13);
    assert_in_range(lightest_line("boogie", "shape=page;size=1920x400"), 22, 24);
}

static void no_tile_fades_to_brown_on_dark_paper(void **state)
{
    const char *const settings[] = {"preset=dark;highlight=G", "background=black;highlight=G"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        staged made = stage(WORKED_EXAMPLE, settings[i], "png");
        for (const scene_item *item = made.scene.items.items; item < end_of(&made.scene); item++) {
            if (item->role != ROLE_TILE || strcmp(scene_string(&made.scene, item->tile), "G") == 0)
                continue;
            rgb color = ink_rgb(item->ink);
            assert_true(rgb_channel(color, 0) <= rgb_channel(color, 2));
            assert_true(rgb_contrast(color, RGB_BLACK) < 2);
        }
        unstage(&made);
    }
}

static void boogie_highlights_with_color_and_keeps_its_lines(void **state)
{
    staged plain = stage_style(WORKED_EXAMPLE, "boogie", 0, "cell=50");
    staged made = stage_style(WORKED_EXAMPLE, "boogie", 0, "cell=50;highlight=G");
    rgb chosen = ink_rgb(item_at(&made.scene, 230, 330)->ink);
    assert_true(rgb_contrast(chosen, ink_rgb(item_at(&made.scene, 50, 330)->ink)) > 3);
    assert_int_equal(count_shapes(&made.scene, ROLE_HIGHLIGHT), 0);
    for (int x = 160; x < 500; x += 5)
        if (item_at(&plain.scene, x, 56)->role == ROLE_LINES)
            assert_int_equal(ink_rgb(item_at(&made.scene, x, 56)->ink),
                             ink_rgb(item_at(&plain.scene, x, 56)->ink));
    unstage(&made);
    unstage(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canvas_has_white_and_all_three_primaries),
        cmocka_unit_test(horizontals_are_heavier_and_not_all_alike),
        cmocka_unit_test(lines_part_the_tiles_and_make_no_frame),
        cmocka_unit_test(brush_marks_are_faint_and_stay_in_their_tile),
        cmocka_unit_test(the_art_runs_into_the_bleed),
        cmocka_unit_test(fills_lie_on_whole_pixels_within_the_picture),
        cmocka_unit_test(detail_does_not_grow_with_the_picture),
        cmocka_unit_test(no_block_lies_under_a_label),
        cmocka_unit_test(lines_keep_their_weight_on_a_long_page),
        cmocka_unit_test(no_tile_fades_to_brown_on_dark_paper),
        cmocka_unit_test(boogie_highlights_with_color_and_keeps_its_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
