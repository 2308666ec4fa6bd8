/* The PNG path, by its decoded pixels: against the tiling, and against plain cairo. */
#include "figure/page.h"
#include "output/output.h"
#include "output/painter.h"
#include "output/raster/raster.h"
#include "support/scenes.h"

#include <png.h>
#include <stdio.h>

enum {
    EMPTY = 0xE6E8EB,
    INK = 0x111111
};

typedef struct image {
    int width;
    int height;
    uint8_t *bytes;
} image;

static image decode(staged *made)
{
    buffer file = {0};
    diagnostics warnings = {0};
    encoder out = {find_format("png", NULL), .out = {buffer_write, &file, false},
                   .warnings = &warnings};
    assert_true(encoder_add(&out, &made->scene, NULL) && encoder_end(&out, NULL));
    encoder_release(&out);
    diagnostics_release(&warnings);
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, file.data, file.length));
    png.format = PNG_FORMAT_RGB;
    image decoded = {(int)png.width, (int)png.height, allocate((size_t)png.width * png.height, 3)};
    assert_true(png_image_finish_read(&png, NULL, decoded.bytes, 0, NULL));
    assert_int_equal(png.warning_or_error, 0);
    buffer_release(&file);
    return decoded;
}

static rgb pixel_at(const image *picture, int x, int y)
{
    const uint8_t *bytes = picture->bytes + 3 * ((size_t)y * picture->width + x);
    return (rgb)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

typedef struct geometry {
    double cell;
    int border;
    int margin;
} geometry;

/* The cells beside a pixel along one axis: one, or on a grid line the two that it parts. */
static void cells_beside(geometry layout, int pixel, int *first, int *last)
{
    int line = 0;
    while (layout.margin + lround((line + 1) * layout.cell) <= pixel)
        line++;
    *last = line;
    *first = pixel < layout.margin + lround(line * layout.cell) + layout.border ? line - 1 : line;
}

static rgb expected_at(const staged *made, const uint32_t *map, geometry layout, int x, int y)
{
    size board = made->tiling->size;
    cell first;
    cell last;
    cells_beside(layout, x, &first.column, &last.column);
    cells_beside(layout, y, &first.row, &last.row);
    if (x < layout.margin || y < layout.margin || first.column >= board.width
        || first.row >= board.height)
        return RGB_WHITE;
    if (first.row < 0 || first.column < 0 || last.row >= board.height || last.column >= board.width)
        return 0x111111;
    uint32_t tile = map[first.row * board.width + first.column];
    if (tile != map[first.row * board.width + last.column]
        || tile != map[last.row * board.width + first.column]
        || tile != map[last.row * board.width + last.column])
        return 0x111111;
    return tile == NO_TILE ? EMPTY : (rgb)mondrian_picture_tile_color(made->picture, tile);
}

static void assert_geometry(const char *grid, const char *settings, geometry layout)
{
    staged made = stage(grid, settings, "png");
    image picture = decode(&made);
    int rim = layout.border + 2 * layout.margin;
    assert_int_equal(picture.width, lround(made.tiling->size.width * layout.cell) + rim);
    assert_int_equal(picture.height, lround(made.tiling->size.height * layout.cell) + rim);
    uint32_t *map = tile_map(made.tiling);
    int64_t dotted = 0;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) {
            rgb expected = expected_at(&made, map, layout, x, y);
            bool dot = expected == EMPTY && pixel_at(&picture, x, y) == INK;
            dotted += dot;
            if (!dot && pixel_at(&picture, x, y) != expected)
                fail_msg("%s: pixel %d, %d is %06X in\n%s", settings, x, y,
                         pixel_at(&picture, x, y), grid);
        }
    /* Empty cells have a few dots, which in the smallest may lie under the lines. */
    int64_t empty_cells = size_area(made.tiling->size) - made.tiling->coverage;
    assert_true((double)dotted <= 0.07 * layout.cell * layout.cell * (double)empty_cells);
    assert_true(dotted >= empty_cells || layout.cell < fmax(8, 3 * layout.border));
    free(map);
    free(picture.bytes);
    unstage(&made);
}

static void every_pixel_follows_the_geometry(void **state)
{
    random_source random = {7};
    for (int round = 0; round < 120; round++) {
        size board = {1 + (int)random_below(&random, 8), 1 + (int)random_below(&random, 8)};
        char *grid = random_grid(&random, board, 2 + round % 4, round % 3 == 0);
        geometry layout = {7 + random_below(&random, 9), (int)random_below(&random, 6),
                           (int)random_below(&random, 4)};
        char settings[100];
        int side = (int)layout.cell * longer(board) + 13 + round % 7;
        snprintf(settings, sizeof settings, "%s=%d;border=%d;margin=%d",
                 round % 2 ? "size" : "cell", round % 2 ? side : (int)layout.cell, layout.border,
                 layout.margin);
        if (round % 2)
            layout.cell = (double)(side - layout.border - 2 * layout.margin) / longer(board);
        assert_geometry(grid, settings, layout);
        free(grid);
    }
}

static void the_default_border_yields_to_narrow_tiles(void **state)
{
    assert_geometry(WORKED_EXAMPLE, "size=800", (geometry){78.1, 19, 0});
    assert_geometry(WORKED_EXAMPLE, "size=800;border=1%", (geometry){79.2, 8, 0});
    assert_geometry("ABBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB\n", "cell=15", (geometry){15, 5, 0});
    assert_geometry("ABBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB\n", "size=605", (geometry){15, 5, 0});
    assert_geometry("AB\n", "cell=2", (geometry){2, 1, 0});
}

static void a_picture_can_be_wider_than_cairo_allows(void **state)
{
    staged made = stage("AB\n", "", "png");
    scene_release(&made.scene);
    made.scene.extent = (extent){MAX_RASTER_SIDE, 2};
    for (int x = 0; x < MAX_RASTER_SIDE; x++)
        scene_fill(&made.scene, ROLE_TILE, ink_named(INK_TILE, (rgb)x * 251), (box){x, 0, 1, 2});
    image picture = decode(&made);
    for (int x = 0; x < MAX_RASTER_SIDE; x++)
        assert_int_equal(pixel_at(&picture, x, 1), x * 251);
    free(picture.bytes);
    unstage(&made);
}

static void assert_stripes_equal(const scene *scene, const pixel *plain)
{
    raster drawn;
    raster_open(&drawn, scene, NULL);
    int height = 0;
    for (stripe rows; raster_next(&drawn, &rows); height += rows.height)
        for (int row = 0; row < rows.height; row++)
            for (size_t i = 0; i < rows.count; i++)
                for (int x = rows.edges[i]; x < rows.edges[i + 1]; x++)
                    assert_int_equal(rows.pixels[i], *plain++);
    assert_true(raster_close(&drawn, NULL));
    assert_int_equal(height, raster_height(scene));
}

/* The stripes are exact. A file's table of colors may round smooth edges, by too little to see. */
static void assert_equal_to_plain_cairo(const char *grid, const char *settings)
{
    const int invisible = 4;
    staged made = stage(grid, settings, "png");
    image picture = decode(&made);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture.width, picture.height);
    cairo_t *cr = cairo_create(surface);
    paint_items(cr, &made.scene, 0, made.scene.items.count,
                &(box){0, 0, picture.width, picture.height});
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const pixel *plain = (const pixel *)cairo_image_surface_get_data(surface);
    assert_stripes_equal(&made.scene, plain);
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++, plain++)
            for (int i = 0; i < 3; i++)
                if (abs(rgb_channel(pixel_at(&picture, x, y), i) - rgb_channel(*plain, i))
                    > invisible)
                    fail_msg("%s: pixel %d, %d is %06X, not %06X", settings, x, y,
                             pixel_at(&picture, x, y), *plain & RGB_WHITE);
    cairo_surface_destroy(surface);
    free(picture.bytes);
    unstage(&made);
}

static void the_fast_path_equals_one_full_surface(void **state)
{
    const char *const cases[] = {
        "size=1024",
        "size=333;margin=7;grid",
        "grid;highlight=A,C;palette=#111,#e22,#2e2,#22e,#ee2,#2ee,#e2e",
        "labels=size;axes;title=Ångström ffi j;caption=Ελληνικά",
        "poster;paper=A5;bleed=3mm;crop-marks",
        "explain;size=777",
        "patterns;labels=letter",
        "graph;size=700",
        "labels=letter;measure=A;note=1,1=A long note;highlight=B",
        "labels=size;shape=lozenge",
        "size=3000;labels=area;axes;title=In several bands, as it is large",
    };
    random_source random = {11};
    char *grid = random_grid(&random, (size){9, 13}, 5, true);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_equal_to_plain_cairo(WORKED_EXAMPLE, cases[i]);
        assert_equal_to_plain_cairo(grid, cases[i]);
    }
    free(grid);
}

static void add_diamond(scene *scene, point center, double reach, bool as_clip)
{
    const point corners[] = {{center.x, center.y - reach},
                             {center.x + reach, center.y},
                             {center.x, center.y + reach},
                             {center.x - reach, center.y}};
    if (as_clip)
        scene_clip(scene, corners, COUNT_OF(corners), ink_named(INK_PAPER, RGB_WHITE));
    else
        scene_add_polygon(scene, corners, COUNT_OF(corners));
}

/* Red over black, cut to a diamond that spans several bands, and then blue diamonds beside it. */
static void a_clip_shows_only_the_top_color_along_its_edge(void **state)
{
    const box page = {0, 0, 1600, 1600};
    staged made = stage("AB\n", "", "png");
    scene *scene = &made.scene;
    scene_release(scene);
    scene->extent = (extent){page.width, page.height};
    scene_fill(scene, ROLE_BACKGROUND, ink_named(INK_PAPER, RGB_WHITE), page);
    add_diamond(scene, (point){800, 800}, 700, true);
    for (int i = 0; i < 100; i++)
        scene_fill(scene, ROLE_TILE, ink_named(INK_TILE, i < 99 ? RGB_BLACK : 0xFF0000), page);
    scene_unclip(scene);
    scene_begin(scene,
                (scene_item){SHAPE_POLYGONS, ROLE_NOTE, .ink = ink_named(INK_TEXT, 0x0000FF)});
    for (int x = 20; x < 1600; x += 40)
        add_diamond(scene, (point){x, 1560}, 10, false);
    image picture = decode(&made);
    for (int y = 0; y < 1600; y++)
        for (int x = 0; x < 1600; x++) {
            rgb found = pixel_at(&picture, x, y);
            double away = y < 1520 ? fabs(x - 799.5) + fabs(y - 799.5) - 700
                                   : fabs(x % 40 - 19.5) + fabs(y - 1559.5) - 10;
            rgb inside = y < 1520 ? 0xFF0000 : 0x0000FF;
            assert_int_equal(found & inside, inside);
            if (away != 0)
                assert_int_equal(found, away < 0 ? inside : RGB_WHITE);
            else
                assert_in_range(rgb_channel(found, 1), 112, 144);
        }
    free(picture.bytes);
    unstage(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_follows_the_geometry),
        cmocka_unit_test(the_default_border_yields_to_narrow_tiles),
        cmocka_unit_test(a_picture_can_be_wider_than_cairo_allows),
        cmocka_unit_test(a_clip_shows_only_the_top_color_along_its_edge),
        cmocka_unit_test(the_fast_path_equals_one_full_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
