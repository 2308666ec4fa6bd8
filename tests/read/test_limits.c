/* The limits: texts without end are refused, and boards just below a limit are read. */
#include "reading.h"

typedef struct endless {
    const char *head;
    const char *repeated;
} endless;

static bool supply_endless(void *closure, void *data, size_t capacity, size_t *length)
{
    endless *text = closure;
    for (*length = 0; *length < capacity; ++*length) {
        text->head = *text->head ? text->head : text->repeated;
        ((char *)data)[*length] = *text->head++;
    }
    return true;
}

static void a_text_without_end_is_too_large(void **state)
{
    endless texts[] = {
        {"", "A"},          {"", "1 "},
        {"", "AAB\n"},      {"", "1 2 3 4\n"},
        {"", "["},          {"", "{\"a\":"},
        {"", "[\n"},        {"[[", "1,"},
        {"[", "[1,2],"},    {"[\"", "A"},
        {"[[1]", " "},      {"x,y,w,h\n", "0,0,1,1\n"},
        {"", "0x0;1x1\n"},  {"board 9\n", "remove A\n"},
        {"+-+\n", "| |\n"}, {"1 1 1 (", "1,"},
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        mondrian_error error;
        mondrian_reader *reader =
            reader_new(supply_endless, &texts[i], NULL, 0, &(read_settings){0}, &error);
        mondrian_tiling *tiling = mondrian_reader_next(reader, &error);
        assert_true(tiling && tiling->origin.damaged);
        assert_string_equal(first_fault(tiling)->code, "too-large");
        assert_contains(first_fault(tiling)->message, "limit");
        assert_contains(first_fault(tiling)->message, "the rest of the file is not read");
        assert_null(mondrian_reader_next(reader, &error));
        assert_int_equal(error.status, MONDRIAN_OK);
        mondrian_tiling_free(tiling);
        mondrian_reader_free(reader);
    }
}

static void a_side_may_be_a_million(void **state)
{
    assert_board_count("board 1000000\nadd 0 0 1000000 1\n", 1);
    assert_board_count("x,y,w,h\n0,0,1000000,1000000\n", 1);
    assert_refused("board 2000000000\n", "too-large", 1);
    assert_refused("x,y,w,h\n0,0,1000001,1\n\n" SAMPLE, "too-large", 1);
    assert_refused("{\"rects\":[[0,0,1,2000000],[1,0,2000000,5]]}", "too-large", 1);
}

static void a_grid_may_have_5000_cells_a_side(void **state)
{
    buffer row = {0};
    buffer column = {0};
    for (int i = 0; i < MAX_GRID_SIDE; i++) {
        buffer_printf(&row, "%d ", 1000000 + i);
        buffer_append_text(&column, "AB\n");
    }
    assert_board_count(row.data, 1);
    assert_board_count(column.data, 1);
    buffer_append_text(&row, "1");
    buffer_append_text(&column, "AB\n");
    assert_refused(row.data, "too-large", 1);
    assert_refused(column.data, "too-large", 1);
    buffer_release(&row);
    buffer_release(&column);
}

static void a_list_may_have_a_million_rectangles(void **state)
{
    buffer text = {0};
    buffer_append_text(&text, "x,y,w,h\n");
    for (int i = 0; i < MAX_TILES; i++)
        buffer_printf(&text, "%d,%d,1,1\n", i / 1000, i % 1000);
    assert_board_count(text.data, 1);
    buffer_append_text(&text, "1000,0,1,1\n");
    assert_refused(text.data, "too-large", 1);
    buffer_release(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_without_end_is_too_large),
        cmocka_unit_test(a_side_may_be_a_million),
        cmocka_unit_test(a_grid_may_have_5000_cells_a_side),
        cmocka_unit_test(a_list_may_have_a_million_rectangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
