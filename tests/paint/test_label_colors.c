/* The labels that go together get different pigments from any palette that has enough. */
#include "base/memory.h"
#include "paint/painting.h"
#include "support/testing.h"
#include "tiling/from_rects.h"

#include <stdio.h>

/* Each label is painted on a board of its own. */
static void assert_new(int count, const char *label, bool *taken)
{
    mondrian_tiling *board =
        tiling_from_rects((size){1, 1}, &(labeled_rect){{0, 0, 1, 1}, .label = label}, 1, NULL);
    paint_settings settings = {{.pigment_count = count}, COLOR_BY_LABEL, .no_lines = true};
    painting painted;
    assert_true(paint_tiling(&(paint_job){board, .settings = &settings}, &painted, NULL));
    uint32_t pigment = painted.numbers[0];
    painting_release(&painted);
    mondrian_tiling_free(board);
    assert_in_range(pigment, 0, count - 1);
    if (taken[pigment])
        fail_msg("%s shares one of %d pigments", label, count);
    taken[pigment] = true;
}

static void the_letters_of_a_puzzle_differ(void **state)
{
    for (int count = 1; count <= 40; count++) {
        char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        alphabet[min_int(count, 26)] = '\0';
        const char *const sets[] = {alphabet,       "FILNPTUVWXYZ", "filnptuvwxyz",
                                    "OPQRSTUVWXYZ", "IJLOSTZ",      "WXYZ"};
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            bool taken[MAX_PIGMENTS] = {false};
            for (const char *at = sets[i]; *at && strlen(sets[i]) <= (size_t)count; at++)
                assert_new(count, (char[]){*at, '\0'}, taken);
        }
    }
}

static void labels_that_count_up_differ(void **state)
{
    for (int count = 1; count <= 40; count++) {
        for (int kind = 0; kind < 4; kind++) {
            bool taken[MAX_PIGMENTS] = {false};
            for (int i = 0; i < count; i++) {
                char label[32];
                snprintf(label, sizeof label, "%s%d", kind < 2 ? "" : "piece_", i + kind % 2);
                assert_new(count, label, taken);
            }
        }
    }
}

static void the_default_pigments_all_differ(void **state)
{
    palette shades;
    assert_true(load_default_palette(COLOR_BY_LABEL, &shades, NULL));
    for (int a = 0; a < shades.pigment_count; a++)
        for (int b = 0; b < a; b++)
            assert_int_not_equal(shades.pigments[a], shades.pigments[b]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_letters_of_a_puzzle_differ),
        cmocka_unit_test(labels_that_count_up_differ),
        cmocka_unit_test(the_default_pigments_all_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
