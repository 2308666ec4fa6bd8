/* What a program that embeds the library relies on. */
#include "base/buffer.h"
#include "base/memory.h"
#include "facts/fields.h"
#include "support/documents.h"
#include "support/testing.h"

#include <cairo.h>
#include <locale.h>
#include <mondrian/mondrian.h>

static const char BOARD[] = "AAB\nAAB\nCCB\n";

static void a_wrong_option_changes_nothing(void **state)
{
    static const char *const wrong[][2] = {
        {"size", "big"},       {"size", "-5"},         {"size", "0"},
        {"size", "1e3"},       {"size", "2,5cm"},      {"size", NULL},
        {"paper", "A9"},       {"paper", "50x70"},     {"paper", "0x1in"},
        {"rules", "mondrain"}, {"seed", "-1"},         {"jobs", "0"},
        {"dpi", "nan"},        {"grid", "maybe"},      {"time-limit", "soon"},
        {"palette", "#12"},    {"palette", "nothing"}, {"no-such-option", "1"},
        {"pick", "3..1"},      {"where", ""},          {"where", "rows=1\nscor<2"},
        {"shard", "3/2"},      {"format", "jpg"},      {"encoding", "klingon"},
    };
    mondrian_options *options = mondrian_options_new();
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        mondrian_error error;
        assert_false(mondrian_options_set(options, wrong[i][0], wrong[i][1], &error));
        assert_int_equal(error.status, MONDRIAN_MISUSE);
    }
    assert_int_equal(mondrian_options_palette_color(options, 1), 0xD7261E);
    assert_int_equal(mondrian_options_palette_color(NULL, 1), 0xD7261E);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_null(mondrian_options_get(options, wrong[i][0]));
    mondrian_options_free(options);
}

static void every_listed_choice_can_be_set(void **state)
{
    mondrian_options *options = mondrian_options_new();
    size_t choices = 0;
    for (size_t i = 0; mondrian_option_at(i); i++) {
        const char *name = mondrian_option_at(i)->name;
        for (size_t j = 0; mondrian_option_choice(name, j).name; j++, choices++)
            assert_true(
                mondrian_options_set(options, name, mondrian_option_choice(name, j).name, NULL));
    }
    assert_true(choices > 30);
    mondrian_options_free(options);
}

static void an_invalid_board_gives_no_picture(void **state)
{
    mondrian_error error;
    mondrian_tiling *tiling = mondrian_tiling_parse("AB\nAB\n", NULL);
    assert_null(mondrian_picture_new(tiling, NULL, &error));
    assert_string_equal(error.code, "congruent");
    assert_int_equal(error.line, 1);
    assert_int_equal(error.column, 2);
    mondrian_tiling_free(tiling);
}

static void a_picture_is_drawn_on_the_callers_context(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(BOARD, NULL);
    mondrian_picture *picture = mondrian_picture_new(tiling, NULL, NULL);
    uint32_t pixels[100][200] = {{0}};
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, 200, 100, sizeof pixels[0]);
    cairo_t *cr = cairo_create(surface);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    assert_true(mondrian_picture_draw(picture, cr, 200, 100, NULL));
    assert_int_equal(cairo_get_fill_rule(cr), CAIRO_FILL_RULE_EVEN_ODD);
    cairo_surface_flush(surface);
    assert_int_equal(pixels[50][25], 0);
    assert_int_equal(pixels[0][50], 0xFF111111);
    assert_int_equal(pixels[30][80], 0xFFF7F4EC);
    assert_int_equal(pixels[50][135], 0xFFD7261E);
    assert_int_equal(pixels[85][80], 0xFF1E4598);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    mondrian_picture_free(picture);
    mondrian_tiling_free(tiling);
}

static bool refuse_after(void *closure, const void *data, size_t length)
{
    return (*(int *)closure)-- > 0;
}

static void a_failing_callback_is_an_error_in_every_format(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(BOARD, NULL);
    mondrian_picture *picture = mondrian_picture_new(tiling, NULL, NULL);
    const char *const formats[] = {"png", "svg", "pdf", "html"};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        for (int writes = 0;; writes++) {
            mondrian_error error;
            int left = writes;
            stream_job job = {&tiling, 1, NULL, formats[i], true, refuse_after, .closure = &left};
            bool ok =
                i == 3 ? write_stream_job(&job, &error)
                       : mondrian_picture_write(picture, formats[i], refuse_after, &left, &error);
            assert_int_equal(ok, left >= 0);
            if (ok)
                break;
            assert_int_equal(error.status, MONDRIAN_IO_ERROR);
        }
    mondrian_picture_free(picture);
    mondrian_tiling_free(tiling);
}

static int count_trim_boxes(const char *bleed)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(BOARD, NULL);
    mondrian_options *options = mondrian_options_new();
    assert_true(mondrian_options_set(options, "paper", "A6", NULL));
    assert_true(!bleed || mondrian_options_set(options, "bleed", bleed, NULL));
    buffer pdf = {0};
    stream_job job = {(mondrian_tiling *[]){tiling, tiling},
                      2,
                      bleed ? options : NULL,
                      "pdf",
                      false,
                      buffer_write,
                      .closure = &pdf};
    assert_true(write_stream_job(&job, &(mondrian_error){0}));
    int boxes = 0;
    for (size_t at = 0; at < pdf.length; at++)
        boxes += strncmp(pdf.data + at, "/TrimBox", strlen("/TrimBox")) == 0;
    buffer_release(&pdf);
    mondrian_options_free(options);
    mondrian_tiling_free(tiling);
    return boxes;
}

static void only_the_cut_pages_of_a_book_have_a_trim_box(void **state)
{
    assert_int_equal(count_trim_boxes("3mm"), 2);
    assert_int_equal(count_trim_boxes(NULL), 0);
}

static buffer render_poster(const char *format)
{
    static const char *const settings[][2] = {{"poster", NULL},
                                              {"paper", "10.5x14.8cm"},
                                              {"bleed", "2.5mm"},
                                              {"dpi", "72.5"},
                                              {"patterns", NULL}};
    mondrian_options *options = mondrian_options_new();
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        assert_true(mondrian_options_set(options, settings[i][0], settings[i][1], NULL));
    mondrian_tiling *tiling = mondrian_tiling_parse(BOARD, NULL);
    mondrian_picture *picture = mondrian_picture_new(tiling, options, NULL);
    buffer bytes = {0};
    assert_true(mondrian_picture_write(picture, format, buffer_write, &bytes, NULL));
    mondrian_picture_free(picture);
    mondrian_tiling_free(tiling);
    mondrian_options_free(options);
    return bytes;
}

/* The test's fixture compiles the locale, and LOCPATH leads to it. */
static void a_decimal_comma_changes_no_byte(void **state)
{
    const char *const formats[] = {"png", "svg", "pdf"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        buffer plain = render_poster(formats[i]);
        assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
        assert_string_equal(localeconv()->decimal_point, ",");
        buffer german = render_poster(formats[i]);
        setlocale(LC_ALL, "C");
        assert_int_equal(german.length, plain.length);
        assert_memory_equal(german.data, plain.data, plain.length);
        buffer_release(&plain);
        buffer_release(&german);
    }
}

static void assert_file_name(const char *board, const char *pattern, const char *expected)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(board, NULL);
    char *name = expand_file_name(pattern, &(mondrian_facts){tiling, "set", .index = 7}, NULL);
    assert_string_equal(name ? name : "(refused)", expected);
    free(name);
    mondrian_tiling_free(tiling);
}

static void file_names_stay_in_their_folder(void **state)
{
    assert_file_name(BOARD, "out/{name}-{index:04}-{rows}x{columns}-{score}.png",
                     "out/set-0007-3x3-2.png");
    assert_file_name(BOARD, "{title}%s{{x}}", "untitled%s{x}");
    assert_file_name(BOARD, "{scroe}.png", "(refused)");
    assert_file_name("# ../../etc/x\nA\n", "out/{title}.png", "out/___.__etc_x.png");
    assert_file_name("# -rf é?\nA\n", "{title}", "_rf é_");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_option_changes_nothing),
        cmocka_unit_test(every_listed_choice_can_be_set),
        cmocka_unit_test(an_invalid_board_gives_no_picture),
        cmocka_unit_test(a_picture_is_drawn_on_the_callers_context),
        cmocka_unit_test(a_failing_callback_is_an_error_in_every_format),
        cmocka_unit_test(only_the_cut_pages_of_a_book_have_a_trim_box),
        cmocka_unit_test(a_decimal_comma_changes_no_byte),
        cmocka_unit_test(file_names_stay_in_their_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
