/* What all formats share: the stamp, and libraries that load on first use. */
#include "output/output.h"
#include "support/scenes.h"

#define DIGITS "0123456789abcdef0123456789abcdef"

static bool holds_stamp(const char *bytes, size_t length)
{
    static const char wanted[] = STAMP_PREFIX DIGITS;
    for (size_t at = 0; at + strlen(wanted) <= length; at++)
        if (memcmp(bytes + at, wanted, strlen(wanted)) == 0)
            return true;
    return false;
}

static void a_stamp_is_near_one_end_of_every_file(void **state)
{
    const size_t near = 4096;
    const char *const names[] = {"png", "svg", "tikz", "pdf", "gif"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        staged made = stage(WORKED_EXAMPLE, "labels=size;patterns;title=Stamped", names[i]);
        buffer file = {0};
        diagnostics warnings = {0};
        encoder out = {find_format(names[i], NULL), .out = {buffer_write, &file, false},
                       .warnings = &warnings};
        bool at_end = out.format->shown.paged;
        out.settings.stamp = at_end ? NULL : DIGITS;
        assert_true(encoder_add(&out, &made.scene, NULL));
        out.settings.stamp = DIGITS;
        assert_true(encoder_end(&out, NULL));
        assert_true(file.length > near);
        assert_true(holds_stamp(file.data + (at_end ? file.length - near : 0), near));
        encoder_release(&out);
        diagnostics_release(&warnings);
        buffer_release(&file);
        unstage(&made);
    }
}

static void a_missing_library_or_function_is_named(void **state)
{
    void (*functions[3])(void);
    const wanted_function wanted[] = {
        {"EGifOpen", &functions[0]}, {"EGifAbsent", &functions[1]}, {"EGifPutLine", &functions[2]}};
    mondrian_error error;
    assert_true(load_functions(GIF_LIBRARY, "a GIF", wanted, 1, &error));
    assert_false(load_functions(GIF_LIBRARY, "a GIF", wanted, COUNT_OF(wanted), &error));
    assert_non_null(strstr(error.message, "EGifAbsent"));
    assert_false(load_functions("libabsent.so.1", "a GIF", wanted, 1, &error));
    assert_non_null(strstr(error.message, "a GIF needs libabsent.so.1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamp_is_near_one_end_of_every_file),
        cmocka_unit_test(a_missing_library_or_function_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
