/* Layout, tested on the scene: nothing overlaps, and nothing leaves the page or its tile. */
#include "figure/figure.h"
#include "output/output.h"
#include "support/scenes.h"

#include <math.h>
#include <stdio.h>

#define LONG_TEXT                                                                                  \
    "A title so long that it must wrap onto more lines than anyone would want, and then "          \
    "goes on: Ελληνικά, العربية, 蒙德里安, and Donaudampfschifffahrtsgesellschaftskapitän"

static const double TOLERANCE = 0.01;

static bool holds(box outer, box inner)
{
    return inner.x >= outer.x - TOLERANCE && inner.y >= outer.y - TOLERANCE
           && inner.x + inner.width <= outer.x + outer.width + TOLERANCE
           && inner.y + inner.height <= outer.y + outer.height + TOLERANCE;
}

static bool overlap(box a, box b)
{
    return fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x) > TOLERANCE
           && fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y) > TOLERANCE;
}

static bool is_black_line(const scene_item *item)
{
    return item->role == ROLE_LINES || item->role == ROLE_RULE;
}

static const char *text_of(const scene *scene, const scene_item *item)
{
    return scene_string(scene, item_text(scene, item)->string);
}

/* Returns the number of texts. */
static size_t assert_tidy(const scene *scene, const char *settings)
{
    box page = {0, 0, scene->extent.width, scene->extent.height};
    box trim = box_inset(page, scene->trim_inset);
    size_t texts = 0;
    for (const scene_item *item = scene->items.items;
         item < scene->items.items + scene->items.count; item++) {
        for (size_t i = 0; item->shape == SHAPE_FILL && i < item->count; i++)
            if (!holds(box_round_outward(page), scene->boxes.items[item->first + i]))
                fail_msg("%s: a fill leaves the page", settings);
        if (item->shape != SHAPE_TEXT)
            continue;
        texts++;
        const char *text = text_of(scene, item);
        if (!holds(trim, item_text(scene, item)->ink))
            fail_msg("%s: '%s' leaves the page", settings, text);
        for (const scene_item *other = scene->items.items;
             other < scene->items.items + scene->items.count; other++) {
            if (other != item && other->shape == SHAPE_TEXT
                && overlap(item_text(scene, item)->ink, item_text(scene, other)->ink))
                fail_msg("%s: '%s' overlaps '%s'", settings, text, text_of(scene, other));
            for (size_t i = 0; is_black_line(other) && i < other->count; i++)
                if (overlap(item_text(scene, item)->ink, scene->boxes.items[other->first + i]))
                    fail_msg("%s: '%s' overlaps a line", settings, text);
        }
    }
    return texts;
}

static const size SHAPES[] = {{7, 7}, {2, 30}, {30, 2}, {1, 1}, {12, 17}};

static void figures_and_posters_are_tidy(void **state)
{
    const char *const pages[] = {"size=1024",
                                 "size=300",
                                 "paper=A4",
                                 "paper=A5;landscape;bleed=3mm;crop-marks",
                                 "cell=40",
                                 "paper=30x30cm;margin=2cm",
                                 "poster",
                                 "poster;landscape",
                                 "poster;paper=A2;bleed=5mm",
                                 "poster;paper=20x20cm",
                                 "poster;paper=90x30cm",
                                 "poster;paper=A3;margin=0;bleed=5mm",
                                 "poster;landscape;intro=" LONG_TEXT ";credit=" LONG_TEXT,
                                 "size=1920x1080",
                                 "size=8cm;font-size=7pt",
                                 "size=1400;pieces",
                                 "cell=30;pieces"};
    const char *const notes[] = {"labels=size;axes;caption=Score {score}",
                                 ("title=" LONG_TEXT ";caption=" LONG_TEXT),
                                 "explain;axes;title=Why"};
    random_source random = {4};
    for (size_t shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        char *grid = random_grid(&random, SHAPES[shape], 5, false);
        for (size_t i = 0; i < COUNT_OF(pages) * COUNT_OF(notes); i++) {
            char settings[1024];
            snprintf(settings, sizeof settings, "%s;%s", pages[i / COUNT_OF(notes)],
                     notes[i % COUNT_OF(notes)]);
            staged made = stage(grid, settings, i % 2 ? "png" : "pdf");
            assert_true(assert_tidy(&made.scene, settings) >= 2);
            if (strncmp(settings, "size=1024", strlen("size=1024")) == 0)
                assert_float_equal(fmax(made.scene.extent.width, made.scene.extent.height), 1024,
                                   0);
            unstage(&made);
        }
        free(grid);
    }
}

/* Lines part every tile from the others, so a label that crosses none is where its middle is. */
static void a_label_lies_in_its_own_tile_and_is_readable(void **state)
{
    random_source random = {6};
    for (int round = 0; round < 30; round++) {
        char *grid = random_grid(&random, (size){8, 8}, 3, true);
        staged made = stage(grid, "cell=40;border=6;labels=letter", "png");
        assert_int_equal(assert_tidy(&made.scene, grid), made.tiling->tiles.count);
        uint32_t *map = tile_map(made.tiling);
        uint32_t next = 0;
        for (size_t i = 0; i < made.scene.items.count; i++) {
            const scene_item *item = &made.scene.items.items[i];
            if (item->shape != SHAPE_TEXT)
                continue;
            point middle = box_center(item_text(&made.scene, item)->ink);
            assert_int_equal(map[(int)(middle.y - 3) / 40 * 8 + (int)(middle.x - 3) / 40], next);
            rgb ground = (rgb)mondrian_picture_tile_color(made.picture, next++);
            assert_true(rgb_contrast(ink_rgb(item->ink), ground) >= 4.5);
        }
        free(map);
        unstage(&made);
        free(grid);
    }
}

static const scene_text *find_text(const scene *scene, const char *text)
{
    for (size_t i = 0; i < scene->items.count; i++)
        if (scene->items.items[i].shape == SHAPE_TEXT
            && strcmp(text_of(scene, &scene->items.items[i]), text) == 0)
            return item_text(scene, &scene->items.items[i]);
    return NULL;
}

static void a_label_turns_shrinks_or_is_left_out(void **state)
{
    buffer grid = {0};
    for (int row = 0; row < 20; row++)
        buffer_printf(&grid, "A%cBBBBBBBBBBBBBBBBBB\n", row == 0 ? 'C' : 'D');
    staged made = stage(grid.data, "cell=15;border=4;labels=size", "png");
    const scene_text *thin = find_text(&made.scene, "20 × 1");
    const scene_text *wide = find_text(&made.scene, "20 × 18");
    assert_true(thin && wide);
    assert_true(thin->turned && !wide->turned && thin->style.size < wide->style.size);
    assert_null(find_text(&made.scene, "1 × 1"));
    unstage(&made);
    buffer_release(&grid);
}

static bool crosses(box line, box area)
{
    for (int step = 0; step <= 200; step++)
        if (overlap(box_inset((box){line.x + line.width * step / 200,
                                    line.y + line.height * step / 200, 0, 0},
                              -0.1),
                    area))
            return true;
    return false;
}

static void assert_marks_keep_clear(const scene *scene, const char *settings)
{
    box page = {0, 0, scene->extent.width, scene->extent.height};
    for (const scene_item *item = scene->items.items;
         item < scene->items.items + scene->items.count; item++) {
        for (size_t i = 0; item->shape == SHAPE_LINES && i < item->count; i++) {
            box line = item_boxes(scene, item)[i];
            if (!holds(page, (box){line.x, line.y, 0, 0})
                || !holds(page, (box){box_right(line), box_bottom(line), 0, 0}))
                fail_msg("%s: a mark leaves the page", settings);
            for (size_t j = 0; j < scene->texts.count; j++)
                if (crosses(line, scene->texts.items[j].ink))
                    fail_msg("%s: a mark crosses '%s'", settings,
                             scene_string(scene, scene->texts.items[j].string));
        }
    }
}

static void marks_keep_clear_of_words_lines_and_the_edge(void **state)
{
    const char *const pages[] = {
        "size=900;labels=letter",   "size=500;axes",
        "cell=30;labels=size;axes", "paper=A5;font-size=9pt;loose",
        "poster;labels=area",       "size=900x500;shape=page;labels=letter"};
    random_source random = {9};
    for (size_t round = 0; round < 90; round++) {
        size sides = SHAPES[round % COUNT_OF(SHAPES)];
        char *grid = random_grid(&random, sides, 5, round % 2);
        buffer settings = {0};
        buffer_printf(&settings, "%s;measure=largest;measure-words=h = {height},w = {width};note=",
                      pages[round % COUNT_OF(pages)]);
        for (int note = 0; note < 3; note++)
            buffer_printf(&settings, "%u,%u=%s\n", random_below(&random, (uint32_t)sides.height),
                          random_below(&random, (uint32_t)sides.width),
                          note == 0 ? "A note that is long enough to need a second line" : "Here");
        staged made = stage(grid, settings.data, "png");
        assert_true(assert_tidy(&made.scene, settings.data) >= 3);
        assert_marks_keep_clear(&made.scene, settings.data);
        unstage(&made);
        buffer_release(&settings);
        free(grid);
    }
}

static void a_label_turns_or_shrinks_before_it_drops_a_kind(void **state)
{
    for (int upright = 0; upright <= 1; upright++) {
        buffer grid = {0};
        for (int cell = 0; cell < 60 * 60; cell++) {
            int across = upright ? cell % 60 : cell / 60;
            buffer_printf(&grid, "%c%s", "ABCD"[(across >= 1) + (across >= 4) + (across >= 10)],
                          cell % 60 == 59 ? "\n" : "");
        }
        staged made = stage(grid.data, "size=1000;labels=area,size", "png");
        assert_tidy(&made.scene, "strips");
        const int widths[] = {1, 3, 6, 50};
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            char sides[32];
            char sum[64];
            snprintf(sides, sizeof sides, "%d × %d", upright ? 60 : widths[i],
                     upright ? widths[i] : 60);
            snprintf(sum, sizeof sum, "%s = %d", sides, 60 * widths[i]);
            assert_true(find_text(&made.scene, sides) || find_text(&made.scene, sum));
        }
        unstage(&made);
        buffer_release(&grid);
    }
}

static void short_facts_share_a_row_beside_a_long_one(void **state)
{
    const char *const settings[] = {
        "poster;paper=A4;facts=a=1,b=2,c=3,d=Some very long value that goes on and on",
        "poster;paper=A4;facts=d=Some very long value that goes on and on and on and on and "
        "on,a=1,b=2,c=3"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        staged made = stage(WORKED_EXAMPLE, settings[i], "pdf");
        assert_tidy(&made.scene, settings[i]);
        double row = find_text(&made.scene, "1")->lines.y;
        assert_float_equal(find_text(&made.scene, "2")->lines.y, row, TOLERANCE);
        assert_float_equal(find_text(&made.scene, "3")->lines.y, row, TOLERANCE);
        unstage(&made);
    }
}

static void a_poster_states_the_facts(void **state)
{
    staged made = stage(WORKED_EXAMPLE, "poster;rules=mondrian", "pdf");
    const char *const facts[] = {
        "Composition 10", "7 rectangles, no two alike, in 4 colors", "10 × 10", "25", "7", "18"};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        assert_non_null(find_text(&made.scene, facts[i]));
    unstage(&made);
}

static void an_explanation_names_the_witness(void **state)
{
    staged made = stage(WORKED_EXAMPLE, "explain", "png");
    assert_non_null(find_text(&made.scene, "Three colors are not enough"));
    assert_non_null(
        find_text(&made.scene, "The five tiles round G need three, and G touches them all."));
    size_t ring = 0;
    for (size_t i = 0; i < made.scene.items.count; i++)
        if (made.scene.items.items[i].shape == SHAPE_LINES)
            ring = made.scene.items.items[i].count / 2;
    assert_int_equal(ring, 5);
    unstage(&made);
}

static void the_graph_has_an_edge_for_each_pair_that_touches(void **state)
{
    const struct {
        const char *settings;
        size_t edges;
    } cases[] = {{"graph", 6}, {"graph;touch=edge", 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        staged made = stage("AB\nCD\n", cases[i].settings, "png");
        size_t strokes = 0;
        for (size_t j = 0; j < made.scene.items.count; j++)
            if (made.scene.items.items[j].shape == SHAPE_LINES)
                strokes = made.scene.items.items[j].count;
        assert_int_equal(strokes, 2 * cases[i].edges);
        unstage(&made);
    }
}

/* Returns the number of pages. */
static int assert_tidy_sheet(const subject **subjects, size_t count, const char *settings,
                             bool paged)
{
    mondrian_options *options = options_of(settings);
    const figure_settings *chosen = &settings_of(options)->figure;
    diagnostics warnings = {0};
    layout layout =
        layout_for(settings_of(options), find_format(paged ? "pdf" : "png", NULL), &warnings);
    int pages = 0;
    for (size_t done = 0, shown = 0; done < count; done += shown) {
        scene scene = {0};
        sheet rest = {subjects + done, count - done, subjects[0], done, count, 1, ++pages, paged};
        if (!lay_out_sheet(&layout, &rest, &shown, &scene, NULL))
            fail_msg("%s: no layout", settings);
        assert_true(assert_tidy(&scene, settings) >= (chosen->panels ? 1 : 2) * shown);
        scene_release(&scene);
    }
    diagnostics_release(&warnings);
    mondrian_options_free(options);
    return pages;
}

static void sheets_of_mixed_boards_are_tidy(void **state)
{
    enum {
        BOARDS = 45
    };
    staged made[COUNT_OF(SHAPES)];
    const subject *subjects[BOARDS];
    random_source random = {8};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        char *grid = random_grid(&random, SHAPES[i], 5, true);
        made[i] = stage(grid, "", "png");
        free(grid);
    }
    for (size_t i = 0; i < BOARDS; i++)
        subjects[i] = &made[i % COUNT_OF(SHAPES)].picture->subject;
    assert_int_equal(
        assert_tidy_sheet(subjects, BOARDS, "title=" LONG_TEXT ";caption=" LONG_TEXT, false), 1);
    assert_int_equal(assert_tidy_sheet(subjects, 7, "columns=2;size=900;axes", false), 1);
    assert_int_equal(assert_tidy_sheet(subjects, BOARDS, "paper=A4", false), 1);
    assert_int_equal(assert_tidy_sheet(subjects, 12, "paper=A4;title=Few", true), 1);
    assert_true(assert_tidy_sheet(subjects, BOARDS, "paper=A4;title=Many", true) > 1);
    assert_true(assert_tidy_sheet(subjects, BOARDS, "paper=A5;landscape;columns=3", true) > 1);
    assert_int_equal(assert_tidy_sheet(subjects, BOARDS, "", true), 2);
    assert_int_equal(assert_tidy_sheet(subjects, 23, "paper=A1;columns=4;title=Four", true), 1);
    assert_int_equal(assert_tidy_sheet(subjects, 9, "font-size=7pt;size=12cm;axes", false), 1);
    assert_int_equal(assert_tidy_sheet(subjects, 9, "title=Two\nlines;size=900x700", false), 1);
    assert_int_equal(assert_tidy_sheet(subjects, 3, "panels;labels=area,size;axes", false), 1);
    assert_int_equal(assert_tidy_sheet(subjects, 7, "panels;title=" LONG_TEXT, false), 1);
    assert_true(assert_tidy_sheet(subjects, BOARDS, "cell=3mm;paper=A4;title=Scale", true) > 1);
    for (size_t count = 1; count <= BOARDS; count += 11) {
        const char *const posters[] = {"poster", "poster;paper=A1;landscape;axes",
                                       "poster;paper=50x50cm;title=" LONG_TEXT ";intro=" LONG_TEXT
                                       ";credit=" LONG_TEXT};
        for (size_t i = 0; i < COUNT_OF(posters); i++)
            assert_int_equal(assert_tidy_sheet(subjects, count, posters[i], true), 1);
    }
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        unstage(&made[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_and_posters_are_tidy),
        cmocka_unit_test(a_label_lies_in_its_own_tile_and_is_readable),
        cmocka_unit_test(a_label_turns_shrinks_or_is_left_out),
        cmocka_unit_test(marks_keep_clear_of_words_lines_and_the_edge),
        cmocka_unit_test(a_label_turns_or_shrinks_before_it_drops_a_kind),
        cmocka_unit_test(short_facts_share_a_row_beside_a_long_one),
        cmocka_unit_test(a_poster_states_the_facts),
        cmocka_unit_test(an_explanation_names_the_witness),
        cmocka_unit_test(the_graph_has_an_edge_for_each_pair_that_touches),
        cmocka_unit_test(sheets_of_mixed_boards_are_tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
