/* Measures and notes, read back from the scene: nothing touches unless a warning says so. */
#include "support/scenes.h"

#include <math.h>

enum {
    MOST_PARTS = 64
};

/* What is solid in a scene's marks. */
typedef struct drawing {
    const scene *scene;
    const char *settings;
    box arrows[MOST_PARTS]; /* with their heads, but short of the tips, where others may meet them
                             */
    size_t arrow_count;
    box dots[MOST_PARTS];
    size_t dot_count;
    const scene_item *first_lead; /* the lines from here on belong to no arrow */
} drawing;

static const scene_item *end_of(const scene *scene)
{
    return scene->items.items + scene->items.count;
}

static bool is_mark(const scene_item *item, shape wanted)
{
    return item->shape == wanted && (item->role == ROLE_MEASURE || item->role == ROLE_NOTE);
}

static box bounds_of_head(const scene *scene, const scene_item *head)
{
    const box *sides = item_boxes(scene, head);
    box bounds = {sides[0].x, sides[0].y, 0, 0};
    for (size_t i = 1; i < 3; i++)
        bounds = box_union(bounds, (box){sides[i].x, sides[i].y, 0, 0});
    return bounds;
}

/* An arrow's two heads follow each other. */
static drawing read_drawing(const scene *scene, const char *settings)
{
    drawing found = {scene, settings, .first_lead = scene->items.items};
    for (const scene_item *item = scene->items.items; item < end_of(scene); item++) {
        if (is_mark(item, SHAPE_DISCS))
            found.dots[found.dot_count++] = item_boxes(scene, item)[0];
        if (!is_mark(item, SHAPE_POLYGONS))
            continue;
        bool upright = item_boxes(scene, item)->x == item_boxes(scene, item + 1)->x;
        box both = box_union(bounds_of_head(scene, item), bounds_of_head(scene, item + 1));
        both = box_transposed(both, upright);
        both = (box){both.x + 0.01, both.y, both.width - 0.02, both.height};
        found.arrows[found.arrow_count++] = box_transposed(both, upright);
        found.first_lead = ++item;
    }
    return found;
}

static bool enters(box line, box area)
{
    int steps = (int)ceil(2 * hypot(line.width, line.height)) + 1;
    for (int i = 0; i <= steps; i++) {
        box spot = {line.x + line.width * i / steps, line.y + line.height * i / steps, 0, 0};
        if (boxes_overlap(spot, area))
            return true;
    }
    return false;
}

/* How far a point lies to the left of a line that goes on forever. */
static double offset_from(box line, point at)
{
    return ((at.x - line.x) * line.height - (at.y - line.y) * line.width)
           / hypot(line.width, line.height);
}

static bool straddles(box line, box other)
{
    double start = offset_from(other, (point){line.x, line.y});
    double end = offset_from(other, (point){box_right(line), box_bottom(line)});
    return fmin(start, end) < -0.01 && fmax(start, end) > 0.01;
}

static void assert_clear(const drawing *found, bool touches, const char *what)
{
    if (touches)
        fail_msg("%s: %s", found->settings, what);
}

static void assert_texts_stand_clear(const drawing *found)
{
    const scene *scene = found->scene;
    for (const scene_item *item = scene->items.items; item < end_of(scene); item++) {
        if (item->shape != SHAPE_TEXT)
            continue;
        box ink = item_text(scene, item)->ink;
        double gap = 0.75 * item_text(scene, item)->style.size;
        box wide = {ink.x - gap, ink.y, ink.width + 2 * gap, ink.height};
        for (const scene_item *other = scene->items.items; other < end_of(scene); other++) {
            if (is_mark(item, SHAPE_TEXT) && other != item && other->shape == SHAPE_TEXT
                && (other->role == ROLE_LABEL || is_mark(other, SHAPE_TEXT)))
                assert_clear(found, boxes_overlap(wide, item_text(scene, other)->ink),
                             "two texts read as one");
            if (is_mark(other, SHAPE_LINES))
                assert_clear(found, enters(*item_boxes(scene, other), box_inset(ink, -other->pen)),
                             "a line touches a text");
            if (is_mark(other, SHAPE_POLYGONS))
                assert_clear(found, boxes_overlap(bounds_of_head(scene, other), ink),
                             "an arrowhead touches a text");
        }
        for (size_t i = 0; i < found->dot_count; i++)
            assert_clear(found, boxes_overlap(found->dots[i], ink), "a dot touches a text");
    }
}

static void assert_solids_stand_clear(const drawing *found)
{
    for (size_t i = 0; i < found->arrow_count; i++)
        for (size_t j = 0; j < i; j++)
            assert_clear(found, boxes_overlap(found->arrows[i], found->arrows[j]), "arrows touch");
    for (size_t i = 0; i < found->dot_count; i++) {
        box dot = found->dots[i];
        for (size_t j = 0; j < found->arrow_count; j++)
            assert_clear(found, boxes_overlap(dot, found->arrows[j]), "a dot touches an arrow");
        for (size_t j = 0; j < i; j++)
            if (dot.x != found->dots[j].x || dot.y != found->dots[j].y)
                assert_clear(found, boxes_overlap(dot, found->dots[j]), "dots touch");
    }
}

static void assert_leads_stand_clear(const drawing *found)
{
    const scene *scene = found->scene;
    for (const scene_item *item = found->first_lead; item < end_of(scene); item++) {
        if (!is_mark(item, SHAPE_LINES))
            continue;
        box line = *item_boxes(scene, item);
        for (size_t i = 0; i < found->arrow_count; i++)
            assert_clear(found, enters(line, found->arrows[i]), "a line touches an arrow");
        for (size_t i = 0; i < found->dot_count; i++)
            if (item->role != ROLE_NOTE
                || fabs(offset_from(line, box_center(found->dots[i]))) > 0.01)
                assert_clear(found, enters(line, found->dots[i]), "a line touches a dot");
        for (const scene_item *other = found->first_lead; other < item; other++)
            if (is_mark(other, SHAPE_LINES))
                assert_clear(found,
                             straddles(line, *item_boxes(scene, other))
                                 && straddles(*item_boxes(scene, other), line),
                             "lines cross");
    }
}

static bool is_crowded(const staged *made)
{
    const diagnostics *warnings = &made->picture->last_warnings;
    for (size_t i = 0; i < warnings->listed.count; i++)
        if (strcmp(diagnostic_at(warnings, i)->code, "crowded-marks") == 0)
            return true;
    return false;
}

/* Ten rectangles or fewer, each cut from an earlier one, as a grid to free(). */
static char *random_rectangles(random_source *random, int side, bool has_gap)
{
    rect parts[10] = {{0, 0, side, side}};
    uint32_t count = 1;
    for (size_t i = 1; i < COUNT_OF(parts); i++) {
        rect *cut = &parts[random_below(random, count)];
        if (longer(rect_size(*cut)) < 2)
            continue;
        int by = 1 + (int)random_below(random, (uint32_t)longer(rect_size(*cut)) - 1);
        bool tall = cut->height > cut->width;
        parts[count++] = tall ? (rect){cut->row + by, cut->column, cut->height - by, cut->width}
                              : (rect){cut->row, cut->column + by, cut->height, cut->width - by};
        *(tall ? &cut->height : &cut->width) = by;
    }
    buffer grid = {0};
    for (int cell = 0; cell < side * side; cell++)
        for (uint32_t i = 0; i < count; i++)
            if (rects_overlap(parts[i], (rect){cell / side, cell % side, 1, 1}))
                buffer_printf(&grid, "%c%s", has_gap && i == 1 ? '_' : (char)('A' + i),
                              cell % side == side - 1 ? "\n" : "");
    return buffer_take(&grid);
}

static void nothing_touches_without_a_warning(void **state)
{
    const char *const pages[] = {
        "size=700;labels=area",  "preset=journal;dpi=200",  "size=900;labels=area,size;axes",
        "cell=30;labels=letter", "size=600;loose;border=2", "size=1200x500;shape=page;labels=size",
        "poster;labels=letter"};
    const char *const words[] = {"{height},{width}", "h = {height},w = {width}",
                                 "height = {height},width = {width}"};
    const char *const tiles[] = {"A", "largest,smallest", "A,C,D,E", "A,C,D,E,F,G,H"};
    const size_t rounds = 252;
    size_t crowded = 0;
    random_source random = {24};
    for (size_t round = 0; round < rounds; round++) {
        uint32_t side = 6 + random_below(&random, 35);
        char *grid = random_rectangles(&random, (int)side, round % 5 == 0);
        buffer settings = {0};
        buffer_printf(&settings, "%s;measure=%s;measure-words=%s", pages[round % COUNT_OF(pages)],
                      tiles[round % COUNT_OF(tiles)], words[round % COUNT_OF(words)]);
        for (uint32_t i = 0, notes = random_below(&random, 4); i < notes; i++) {
            uint32_t cell = random_below(&random, side * side);
            buffer_printf(&settings, "%s%u,%u=A note\n", i == 0 ? ";note=" : "", cell / side,
                          cell % side);
        }
        staged made = stage(grid, settings.data, "png");
        crowded += is_crowded(&made);
        if (!is_crowded(&made)) {
            drawing found = read_drawing(&made.scene, settings.data);
            assert_true(found.arrow_count >= 2);
            assert_texts_stand_clear(&found);
            assert_solids_stand_clear(&found);
            assert_leads_stand_clear(&found);
        }
        unstage(&made);
        buffer_release(&settings);
        free(grid);
    }
    assert_in_range(crowded, 0, rounds / 10);
}

static void dots_that_touch_are_warned_of(void **state)
{
    staged made = stage(WORKED_EXAMPLE, "cell=6;font-size=20;note=1,1=a\n1,2=b", "png");
    assert_true(is_crowded(&made));
    unstage(&made);
    made = stage(WORKED_EXAMPLE, "note=1,1=a\n1,1=b", "png");
    assert_false(is_crowded(&made));
    unstage(&made);
}

static void the_words_shrink_before_the_board_does(void **state)
{
    random_source random = {2};
    for (int round = 0; round < 30; round++) {
        char *grid = random_rectangles(&random, 17, false);
        staged made = stage(grid,
                            "size=700;labels=area,size;measure=A,B,C,D;"
                            "measure-words=height = {height},width = {width}",
                            "png");
        assert_true(made.scene.grids.items);
        assert_true(17 * made.scene.grids.items[0].cell.width > 0.6 * 700);
        unstage(&made);
        free(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_touches_without_a_warning),
        cmocka_unit_test(dots_that_touch_are_warned_of),
        cmocka_unit_test(the_words_shrink_before_the_board_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
