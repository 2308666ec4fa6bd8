/* The labels that go together get different pigments from any palette that has enough. */
#include "base/memory.h"
#include "paint/label_colors.h"
#include "support/testing.h"

#include <stdio.h>

static void assert_new(const label_colors *colors, const char *label, bool *taken)
{
    int pigment = label_pigment(colors, label);
    assert_in_range(pigment, 0, colors->palette->pigment_count - 1);
    if (taken[pigment])
        fail_msg("%s shares one of %d pigments", label, colors->palette->pigment_count);
    taken[pigment] = true;
}

static void the_letters_of_a_puzzle_differ(void **state)
{
    for (int count = 1; count <= 40; count++) {
        char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        alphabet[count < LETTER_COUNT ? count : LETTER_COUNT] = '\0';
        const char *const sets[] = {alphabet,       "FILNPTUVWXYZ", "filnptuvwxyz",
                                    "OPQRSTUVWXYZ", "IJLOSTZ",      "WXYZ"};
        palette blank = {.pigment_count = count};
        label_colors colors = label_colors_of(&blank);
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            bool taken[MAX_PIGMENTS] = {false};
            for (const char *at = sets[i]; *at && strlen(sets[i]) <= (size_t)count; at++)
                assert_new(&colors, (char[]){*at, '\0'}, taken);
        }
    }
}

static void labels_that_count_up_differ(void **state)
{
    for (int count = 1; count <= 40; count++) {
        palette blank = {.pigment_count = count};
        label_colors colors = label_colors_of(&blank);
        for (int kind = 0; kind < 4; kind++) {
            bool taken[MAX_PIGMENTS] = {false};
            for (int i = 0; i < count; i++) {
                char label[32];
                snprintf(label, sizeof label, "%s%d", kind < 2 ? "" : "piece_", i + kind % 2);
                assert_new(&colors, label, taken);
            }
        }
    }
}

static void the_default_pigments_all_differ(void **state)
{
    palette shades;
    assert_true(load_label_palette(&shades, NULL));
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
