/* Boards that pictures carry. */
#include "reading.h"

#include <zlib.h>

#define SVG(packed)                                                                                \
    "<?xml version=\"1.0\"?>\n<svg><metadata><board xmlns=\"urn:mondrian:board\">" packed          \
    "</board></metadata></svg>\n"

/* Pictures with these texts exist, so they must open in every release. */
static void version_1_opens_forever(void **state)
{
    static const char *const pictures[] = {
        SVG("mondrian 1 plain\nsquares Caf%C3%A9%201 2 3 rects 2\nA 0 0 2 2\n%23 1 2 1 1\nend\n"),
        SVG("mondrian 1 plain squares Caf%C3%A9%201 2 3 runs A 2 * 1 A 2 %23 1 end"),
        SVG("mondrian 1 "
            "deflate\neJwrLixNLEotVnBOTFN1NlZ1tFQ1MjBUMFIwVihKTS4pVjDiclQwAEIjIEvVyFgBJGeoYMiVmpfCB"
            "QDjPg4M\n"),
    };
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        mondrian_tiling *tiling = read_one(pictures[i], NULL);
        char *text = written(tiling, &(write_settings){0});
        assert_string_equal(text, "# Café 1\nAA_\nAA#\n");
        assert_string_equal(tiling->origin.rules, "squares");
        free(text);
        mondrian_tiling_free(tiling);
    }
}

static void append_number(buffer *png, size_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_repeat(png, (char)(number >> shift), 1);
}

static void append_chunk(buffer *png, const char *type, const char *data, size_t length)
{
    append_number(png, length);
    size_t start = png->length;
    buffer_append_text(png, type);
    buffer_append(png, data, length);
    append_number(png, crc32(0, (const Bytef *)png->data + start, (uInt)length + 4));
}

static void a_png_carries_a_board_of_any_size(void **state)
{
    random_source random = {2};
    for (int side = 1; side < 400; side *= 3) {
        char *grid = random_grid(&random, (size){side, side + 1}, 6, true);
        mondrian_tiling *tiling = tiling_of(grid);
        buffer text = {0};
        buffer png = {0};
        buffer_append(&text, "mondrian", sizeof "mondrian");
        assert_true(pack_tiling(tiling, "any", tiling->title, &text, NULL));
        assert_null(strpbrk(text.data + sizeof "mondrian", "<>&"));
        buffer_append_text(&png, "\x89PNG\r\n\x1A\n");
        append_chunk(&png, "IHDR", "\0\0\0\1\0\0\0\1\10\0\0\0\0", 13);
        append_chunk(&png, "tEXt", text.data, text.length);
        append_chunk(&png, "IEND", "", 0);

        board_list boards = read_bytes(png.data, png.length, NULL);
        assert_int_equal(boards.count, 1);
        assert_true(same_shapes(boards.items[0], tiling) && same_labels(boards.items[0], tiling));
        assert_string_equal(boards.items[0]->origin.rules, "any");
        free_boards(&boards);
        buffer_release(&png);
        buffer_release(&text);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

static void a_changed_or_newer_board_is_refused(void **state)
{
    assert_refused(SVG("mondrian 1 plain * * 2 2 rects 2 A 0 0 1 1 end"), "bad-picture", 1);
    assert_refused(SVG("mondrian 1 plain * * 1 1 rects 1 A 0 0 2 2 end"), "out-of-bounds", 1);
    assert_refused(SVG("mondrian 1 deflate AAAA"), "bad-picture", 1);
    assert_refused(SVG("mondrian 2 plain"), "bad-picture", 1);
}

static void other_files_are_named(void **state)
{
    static const char *const files[][2] = {
        {"\x89PNG\r\n\x1A\n", "a PNG picture"},
        {"<svg width=\"1\"/>", "an SVG picture"},
        {"%PDF-1.5\n", "a PDF file"},
        {"\xFF\xD8\xFF\xE0", "a JPEG picture"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        mondrian_error error;
        assert_null(mondrian_tiling_parse(files[i][0], &error));
        assert_contains(error.message, files[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_forever),
        cmocka_unit_test(a_png_carries_a_board_of_any_size),
        cmocka_unit_test(a_changed_or_newer_board_is_refused),
        cmocka_unit_test(other_files_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
