/* Setting options and naming files while memory runs out. */
#include "api/picture.h"
#include "facts/fields.h"
#include "starving.h"

typedef struct setting {
    const char *name;
    const char *value;
    mondrian_status expected;
} setting;

static bool set(const void *input, outcome *seen)
{
    const setting *given = input;
    mondrian_options *options = mondrian_options_new();
    if (!options) {
        seen->error.status = MONDRIAN_NO_MEMORY;
        return false;
    }
    /* Twice, so that there is a value to replace. */
    bool ok = true;
    for (int round = 0; ok && round < 2; round++)
        ok = mondrian_options_set(options, given->name, given->value, &seen->error);
    ok = ok && usable_format("png", settings_of(options), &seen->error);
    for (size_t i = 0; mondrian_options_palette_color(options, i) >= 0; i++)
        note_number(seen, mondrian_options_palette_color(options, i));
    mondrian_options_free(options);
    return ok;
}

static void setting_options(void **state)
{
    static const setting settings[] = {
        {"title", "Composition \xFF {score}", MONDRIAN_OK},
        {"paper", "50x70cm", MONDRIAN_OK},
        {"palette", "harbor", MONDRIAN_OK},
        {"palette", "#fff,#d22", MONDRIAN_OK},
        {"palette", SOURCE_DIR "/palettes/orchard.gpl", MONDRIAN_OK},
        {"palette", SOURCE_DIR "/tests/fuzz/seeds/palette/utf-16", MONDRIAN_OK},
        {"palette", "no-such-palette", MONDRIAN_MISUSE},
        {"rules", "no-such-rules", MONDRIAN_MISUSE},
        {"margin", "5000", MONDRIAN_MISUSE},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        assert_survives(settings[i].value, set, &settings[i], settings[i].expected);
}

static bool name_file(const void *tiling, outcome *seen)
{
    char *name =
        expand_file_name("out/{name}/{title}-{index:40}-{rows:40}.png",
                         &(mondrian_facts){tiling, "../results", .index = 7}, &seen->error);
    bool ok = name != NULL;
    note_text(seen, name);
    free(name);
    return ok;
}

static void naming_a_file(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse("# Red/blue\nAB\n", NULL);
    assert_non_null(tiling);
    assert_survives("a file name", name_file, tiling, MONDRIAN_OK);
    mondrian_tiling_free(tiling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_options),
        cmocka_unit_test(naming_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
