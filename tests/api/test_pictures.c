/* Pictures, books and sheets, as a caller of the library holds them. */
#include "api/book.h"
#include "output/output.h"
#include "support/documents.h"
#include "support/testing.h"

#include <mondrian/mondrian.h>

static const char SMALL[] = "AAB\nAAB\nCCB\n";

static mondrian_options *options_with(const char *name, const char *value)
{
    mondrian_options *options = mondrian_options_new();
    assert_true(mondrian_options_set(options, "svg-text", NULL, NULL));
    assert_true(mondrian_options_set(options, name, value, NULL));
    return options;
}

static mondrian_picture *small_picture(const mondrian_options *options)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(SMALL, NULL);
    mondrian_picture *picture = mondrian_picture_new(tiling, options, NULL);
    assert_non_null(picture);
    mondrian_tiling_free(tiling);
    return picture;
}

static void options_are_copied_read_and_unset(void **state)
{
    mondrian_options *first = options_with("title", "One");
    mondrian_options *second = mondrian_options_copy(first);
    assert_true(mondrian_options_set(first, "title", "Two", NULL));
    assert_false(mondrian_options_set(first, "size", "big", NULL));
    assert_string_equal(mondrian_options_get(second, "title"), "One");
    assert_string_equal(mondrian_options_get(first, "svg-text"), "true");
    assert_null(mondrian_options_get(first, "size"));

    assert_true(mondrian_options_set(first, "border", "3", NULL));
    assert_true(mondrian_options_set(first, "preset", "journal", NULL));
    assert_string_equal(mondrian_options_get(first, "font-size"), "8pt");
    assert_true(mondrian_options_unset(first, "preset", NULL));
    assert_null(mondrian_options_get(first, "font-size"));
    assert_string_equal(mondrian_options_get(first, "border"), "3");
    assert_false(mondrian_options_unset(first, "nonesuch", NULL));
    mondrian_options_free(first);
    mondrian_options_free(second);
}

static void a_picture_outlives_its_tiling_options_and_name(void **state)
{
    mondrian_options *options = options_with("title", "{name} {index}");
    mondrian_picture *picture = small_picture(options);
    char name[] = "mine";
    mondrian_picture_set_source(picture, name, NULL, 7);
    name[0] = 'w';
    assert_true(mondrian_options_set(options, "title", "Changed", NULL));
    mondrian_options_free(options);
    buffer svg = {0};
    assert_true(mondrian_picture_write(picture, "svg", buffer_write, &svg, NULL));
    assert_non_null(strstr(svg.data, ">mine 7</text>"));
    buffer_release(&svg);
    mondrian_picture_free(picture);
}

static void a_picture_takes_the_callers_colors(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(SMALL, NULL);
    mondrian_report *report = mondrian_check(tiling, NULL, NULL);
    const int32_t colors[] = {0x123456, 0xABCDEF, 0x123456};
    mondrian_picture *picture = mondrian_picture_of_report(report, colors, NULL, NULL);
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(mondrian_picture_tile_color(picture, i), colors[i]);
    assert_int_equal(mondrian_picture_tile_color(picture, 3), -1);
    assert_null(mondrian_picture_of_report(report, (int32_t[]){0, -1, 0}, NULL, NULL));
    mondrian_picture_free(picture);
    mondrian_report_free(report);
    mondrian_tiling_free(tiling);
}

static void every_listed_format_writes_a_sheet(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(SMALL, NULL);
    mondrian_options *options = options_with("title", "{nonesuch}");
    const mondrian_format *format;
    for (size_t i = 0; (format = mondrian_format_at(i)); i++) {
        buffer bytes = {0};
        stream_job job = {&tiling, 1, options, format->name, true, buffer_write, .closure = &bytes};
        assert_true(write_stream_job(&job, &(mondrian_error){0}));
        assert_int_equal(strlen(bytes.data) < bytes.length, format->binary);
        assert_string_equal(job.warning, "unknown-field");
        buffer_release(&bytes);
    }
    mondrian_options_free(options);
    mondrian_tiling_free(tiling);
}

static void a_sheet_keeps_only_a_few_pages_of_boards(void **state)
{
    mondrian_picture *picture = small_picture(NULL);
    buffer bytes = {0};
    book *sheet = book_new(find_format("pdf", NULL), settings_of(NULL), AS_SHEET, 1,
                           (sink){buffer_write, &bytes, false}, NULL);
    for (int i = 0; i < 1500; i++)
        assert_true(book_add(sheet, picture, NULL, NULL));
    size_t before_the_end = sheet->encoder.pages;
    assert_true(book_finish(sheet, NULL));
    assert_true(before_the_end > sheet->encoder.pages / 3);
    book_free(sheet);
    buffer_release(&bytes);
    mondrian_picture_free(picture);
}

static void a_format_without_pages_takes_one_picture(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(SMALL, NULL);
    buffer bytes = {0};
    mondrian_error error;
    stream_job job = {(mondrian_tiling *[]){tiling, tiling},
                      2,
                      NULL,
                      "svg",
                      false,
                      buffer_write,
                      .closure = &bytes};
    assert_false(write_stream_job(&job, &error));
    assert_int_equal(error.status, MONDRIAN_MISUSE);
    assert_int_equal(bytes.length, 0);
    mondrian_tiling_free(tiling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_are_copied_read_and_unset),
        cmocka_unit_test(a_picture_outlives_its_tiling_options_and_name),
        cmocka_unit_test(a_picture_takes_the_callers_colors),
        cmocka_unit_test(every_listed_format_writes_a_sheet),
        cmocka_unit_test(a_sheet_keeps_only_a_few_pages_of_boards),
        cmocka_unit_test(a_format_without_pages_takes_one_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
