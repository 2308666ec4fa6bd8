/* Sorting, UTF-8, numbers, colors and quoted lines. */
#include "base/decimal.h"
#include "base/random.h"
#include "base/rgb.h"
#include "base/sort.h"
#include "base/source.h"
#include "base/utf8.h"
#include "support/testing.h"

static int compare_keyed(const void *first, const void *second)
{
    const keyed *a = first;
    const keyed *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (int)a->index - (int)b->index;
}

static void sorting_agrees_with_qsort_and_is_stable(void **state)
{
    random_source random = {3};
    for (int round = 0; round < 200; round++) {
        keyed actual[400];
        keyed expected[400];
        uint32_t count = random_below(&random, 400);
        uint64_t mask = random_next(&random) & random_next(&random) >> round % 60;
        for (uint32_t i = 0; i < count; i++)
            actual[i] = expected[i] = (keyed){random_next(&random) & mask, i};
        assert_true(sort_keyed(actual, count));
        qsort(expected, count, sizeof *expected, compare_keyed);
        for (uint32_t i = 0; i < count; i++)
            assert_int_equal(actual[i].index, expected[i].index);
    }
}

static void assert_cleaned(const char *text, const char *expected)
{
    char *clean = utf8_clean_copy(text, strlen(text));
    assert_string_equal(clean, expected);
    free(clean);
}

static void cleaning_keeps_text_and_drops_what_is_none(void **state)
{
    assert_cleaned("é × 蒙 🟥", "é × 蒙 🟥");
    assert_cleaned("a\033[2Jb\xC2\x9B", "a [2Jb ");
    assert_cleaned("\xC0\xAF", "��");      /* overlong */
    assert_cleaned("\xED\xA0\x80", "���"); /* a surrogate */
    assert_cleaned("cut \xE2\x82", "cut ��");
}

static void decimals_are_written_short(void **state)
{
    buffer out = {0};
    const double values[] = {0, 420, 0.5, 12.0625, 2.99999, 1.05};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        append_decimal(&out, values[i]);
        buffer_append_text(&out, " ");
    }
    assert_string_equal(out.data, "0 420 0.5 12.0625 3 1.05 ");
    buffer_release(&out);
}

static void text_is_readable_on_any_color(void **state)
{
    assert_float_equal(rgb_contrast(RGB_BLACK, RGB_WHITE), 21, 1e-4);
    for (rgb ground = 0; ground <= RGB_WHITE; ground += 1009)
        assert_true(rgb_contrast(ground, rgb_readable_on(ground, 0x111111)) >= 4.5);
}

static void equal_marks_share_an_underline(void **state)
{
    source kept = {0};
    const char *const lines[] = {"AAB", "AAB", "🟥CB"};
    for (int i = 0; i < 3; i++)
        assert_true(source_keep(&kept, i + 7, 1, lines[i], strlen(lines[i])));
    const mark marks[] = {{{7, 1, 2}, '^'}, {{8, 1, 2}, '^'}, {{9, 2, 1}, '~'}};
    buffer out = {0};
    source_quote(&kept, marks, COUNT_OF(marks), &out);
    assert_string_equal(out.data, "    7 | AAB\n"
                                  "    8 | AAB\n"
                                  "      | ^^\n"
                                  "    9 | 🟥CB\n"
                                  "      |   ~\n");
    buffer_release(&out);
    source_release(&kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_agrees_with_qsort_and_is_stable),
        cmocka_unit_test(cleaning_keeps_text_and_drops_what_is_none),
        cmocka_unit_test(decimals_are_written_short),
        cmocka_unit_test(text_is_readable_on_any_color),
        cmocka_unit_test(equal_marks_share_an_underline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
