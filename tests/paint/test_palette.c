/* Loading palettes, and what the built-in ones promise. */
#include "base/memory.h"
#include "paint/palette.h"
#include "support/testing.h"

#include <math.h>

static palette load(const char *description)
{
    palette loaded;
    mondrian_error error;
    if (!palette_load(description, &loaded, &error))
        fail_msg("%s", error.message);
    return loaded;
}

static void files_from_other_programs_load(void **state)
{
    const rgb expected[] = {0xFAF5EB, 0x085A64, 0xE66F51, 0xE9C46A, 0x2A9D8F, 0x64073C};
#define FOLDER SOURCE_DIR "/tests/data/palettes/"
    const char *const descriptions[] = {
        (FOLDER "palette-indented.gpl"), (FOLDER "palette-misnamed.pal"),
        (FOLDER "palette-tabs.gpl"),     (FOLDER "palette-unnamed.gpl"),
        (FOLDER "palette.hex"),          "#faf5eb,#085a64, #E66F51,e9c46a,#2a9d8f,#64073c"};
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        palette loaded = load(descriptions[i]);
        assert_int_equal(loaded.pigment_count, 6);
        assert_memory_equal(loaded.pigments, expected, sizeof expected);
    }
    assert_int_equal(load("#f80,#000").pigments[0], 0xFF8800);
}

static void named_entries_set_roles(void **state)
{
    const char text[] = "GIMP Palette\r1 2 3 Ink\r4 5 6 inky blue\r7 8 9\tpaper\r10 11 12 empty";
    palette loaded;
    assert_true(palette_parse(text, strlen(text), "test", &loaded, NULL));
    assert_int_equal(loaded.pigment_count, 1);
    assert_int_equal(loaded.pigments[0], 0x040506);
    assert_int_equal(loaded.ink, 0x010203);
    assert_int_equal(loaded.paper, 0x070809);
    assert_int_equal(loaded.empty, 0x0A0B0C);
}

static void utf16_from_a_windows_shell_loads(void **state)
{
    const char text[] = "\xFF\xFE#\0f\0f\0f\0\r\0\n\0";
    palette loaded;
    assert_true(palette_parse(text, sizeof text - 1, "test", &loaded, NULL));
    assert_int_equal(loaded.pigments[0], 0xFFFFFF);
}

static void a_wrong_entry_is_refused_with_its_line(void **state)
{
    const char *const texts[] = {"GIMP Palette\r\n1 2 3\r\n1 2 300\r\n", "GIMP Palette\n\n1 2\n",
                                 "fff\n000\n#12345\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        palette loaded;
        mondrian_error error;
        assert_false(palette_parse(texts[i], strlen(texts[i]), "my.gpl", &loaded, &error));
        assert_contains(error.message, "my.gpl:3: ");
    }
}

static void every_builtin_has_six_colors_apart_from_its_lines(void **state)
{
    size_t count = 0;
    for (; builtin_palette_at(count).name; count++) {
        palette loaded = load(builtin_palette_at(count).name);
        assert_int_equal(loaded.pigment_count, 6);
        for (int i = 0; i < 6; i++)
            assert_true(rgb_contrast(loaded.pigments[i], loaded.ink) > 1.3);
    }
    assert_true(count >= 6);
}

static void the_grays_differ_in_lightness(void **state)
{
    palette gray = load("gray");
    for (int a = 0; a < 6; a++)
        for (int b = 0; b < a; b++)
            assert_true(rgb_contrast(gray.pigments[a], gray.pigments[b]) > 1.5);
}

/* The distance of two colors for a dichromat, whose missing cones are filled in from the other two
 * as Viénot, Brettel and Mollon (1999) describe; in gamma-encoded channels from 0 to 1. */
static double distance_for(rgb a, rgb b, double share_of_red)
{
    double seen[2][2];
    for (int i = 0; i < 2; i++) {
        double linear[3];
        for (int channel = 0; channel < 3; channel++)
            linear[channel] = pow(rgb_channel(i ? b : a, channel) / 255.0, 2.2);
        seen[i][0] = pow(share_of_red * linear[0] + (1 - share_of_red) * linear[1], 1 / 2.2);
        seen[i][1] = pow(linear[2], 1 / 2.2);
    }
    return hypot(sqrt(2) * (seen[0][0] - seen[1][0]), seen[0][1] - seen[1][1]);
}

static void colorblind_stays_apart_without_red_or_green_cones(void **state)
{
    const double protanopia = 0.1124;
    const double deuteranopia = 0.2928;
    palette safe = load("colorblind");
    for (int a = 0; a < 6; a++)
        for (int b = 0; b < a; b++) {
            assert_true(distance_for(safe.pigments[a], safe.pigments[b], protanopia) > 0.25);
            assert_true(distance_for(safe.pigments[a], safe.pigments[b], deuteranopia) > 0.25);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_from_other_programs_load),
        cmocka_unit_test(named_entries_set_roles),
        cmocka_unit_test(utf16_from_a_windows_shell_loads),
        cmocka_unit_test(a_wrong_entry_is_refused_with_its_line),
        cmocka_unit_test(every_builtin_has_six_colors_apart_from_its_lines),
        cmocka_unit_test(the_grays_differ_in_lightness),
        cmocka_unit_test(colorblind_stays_apart_without_red_or_green_cones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
