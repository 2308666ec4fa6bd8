/* Fields: in tests, captions and file names. */
#include "facts/fields.h"
#include "support/boards.h"
#include "support/testing.h"

static bool holds(const char *grid, const char *test)
{
    mondrian_tiling *tiling = tiling_of(grid);
    bool answer = false;
    assert_true(mondrian_facts_test(&(mondrian_facts){tiling, .colors = 3}, test, &answer, NULL));
    mondrian_tiling_free(tiling);
    return answer;
}

static void every_comparison_works(void **state)
{
    static const char *const passing[] = {
        "score<3",   "score<=2", "score=2",   "score==2", "score!=3",  "score>=2",       "score>1",
        "score<2.5", "score>-1", "largest=4", "tiles=3",  "colors<=3", " smallest = 2 ", "rows=3"};
    static const char *const failing[] = {"score<2",  "score<=1", "score=3",
                                          "score!=2", "score>=3", "score>2"};
    for (size_t i = 0; i < COUNT_OF(passing); i++)
        assert_true(holds("AAB\nAAB\nCCB\n", passing[i]));
    for (size_t i = 0; i < COUNT_OF(failing); i++)
        assert_false(holds("AAB\nAAB\nCCB\n", failing[i]));
}

static void no_score_is_not_a_low_score(void **state)
{
    assert_false(holds("A_\n", "score<=8"));
    assert_false(holds("A_\n", "score>=0"));
    assert_true(holds("A_\n", "score=-1"));
    assert_true(holds("A_\n", "score<0"));
    assert_true(holds("A_\n", "score!=8"));
}

static void a_wrong_test_lists_the_fields(void **state)
{
    static const char *const wrong[] = {"",       "score",         "score<",   "scor<3",
                                        "<3",     "title=3",       "score=<3", "score<3x",
                                        "page=1", "score<3,rows=2"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        mondrian_error error;
        assert_false(mondrian_facts_test(NULL, wrong[i], NULL, &error));
        assert_int_equal(error.status, MONDRIAN_MISUSE);
        assert_contains(error.message, "score, gap, largest, smallest and colors");
    }
}

static void assert_name(const char *pattern, const char *folder, const char *expected)
{
    mondrian_tiling *tiling = tiling_of("AAB\n");
    char *name =
        expand_file_name(pattern, &(mondrian_facts){tiling, "x", 7, folder, 2, .page = 3}, NULL);
    assert_string_equal(name, expected);
    free(name);
    mondrian_tiling_free(tiling);
}

static void a_folder_stays_below_the_pattern(void **state)
{
    assert_name("out/{folder}/{name}-{page:03}-{colors}", "a/b", "out/a/b/x-003-2");
    assert_name("out/{folder}/{name}", NULL, "out/x");
    assert_name("{folder}/{name}", "", "x");
    assert_name("{folder}/{name}", "/../.a//b/", "__/_a/b/x");
}

static void a_caption_tells_of_an_unknown_field(void **state)
{
    mondrian_tiling *tiling = tiling_of("AAB\n");
    mondrian_facts facts = {.tiling = tiling};
    buffer text = {0};
    assert_null(expand_text("{largest}-{smallest} {1,2} {{word}} {", &facts, &text));
    assert_string_equal(text.data, "2-1 {1,2} {word} {");
    assert_string_equal(expand_text("a {scroe} {page}", &facts, &text), "{scroe} {page}");
    assert_string_equal(expand_text("{score} {page}", &facts, &text), "{page}");
    buffer_release(&text);
    mondrian_tiling_free(tiling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_comparison_works),
        cmocka_unit_test(no_score_is_not_a_low_score),
        cmocka_unit_test(a_wrong_test_lists_the_fields),
        cmocka_unit_test(a_folder_stays_below_the_pattern),
        cmocka_unit_test(a_caption_tells_of_an_unknown_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
