/* Reading, checking and writing boards while memory runs out. The texts are the fuzzers' seeds. */
#include "fuzz/sample.h"
#include "starving.h"

#include <glob.h>

typedef struct reading {
    sample text;
    const mondrian_options *options;
} reading;

static bool note_report(const mondrian_tiling *tiling, const mondrian_options *options,
                        outcome *seen)
{
    mondrian_report *report = mondrian_check(tiling, options, &seen->error);
    if (!report)
        return false;
    note_text(seen, mondrian_report_rules(report));
    note_number(seen, mondrian_report_is_readable(report));
    note_number(seen, mondrian_report_is_valid(report));
    note_number(seen, (int64_t)mondrian_report_omitted(report));
    const mondrian_diagnostic *fault;
    for (size_t i = 0; (fault = mondrian_report_diagnostic(report, i)); i++) {
        note_text(seen, fault->code);
        note_number(seen, fault->line);
        note_number(seen, fault->column);
        note_text(seen, fault->message);
        note_text(seen, fault->excerpt);
        note_text(seen, fault->hint);
    }
    mondrian_report_free(report);
    return true;
}

static bool read_and_check(const void *input, outcome *seen)
{
    const reading *job = input;
    FILE *stream = sample_open(job->text);
    mondrian_reader *reader = mondrian_reader_new(stream, job->options, &seen->error);
    bool ok = reader != NULL;
    for (mondrian_tiling *tiling; ok && (tiling = mondrian_reader_next(reader, &seen->error));) {
        note_tiling(seen, tiling);
        ok = note_report(tiling, job->options, seen);
        mondrian_tiling_free(tiling);
    }
    mondrian_reader_free(reader);
    fclose(stream);
    return ok && seen->error.status == MONDRIAN_OK;
}

static void assert_files_survive(const char *pattern)
{
    glob_t paths;
    assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        buffer bytes = load_sample(paths.gl_pathv[i]);
        reading job = {sample_of(&bytes), NULL};
        mondrian_options *options = take_options(&job.text, NULL);
        job.options = options;
        assert_survives(paths.gl_pathv[i], read_and_check, &job, MONDRIAN_OK);
        mondrian_options_free(options);
        buffer_release(&bytes);
    }
    globfree(&paths);
}

static void reading_each_text_form(void **state)
{
    assert_files_survive(SOURCE_DIR "/tests/fuzz/seeds/text/*");
}

static void reading_the_board_in_a_picture(void **state)
{
    assert_files_survive(SOURCE_DIR "/tests/fuzz/seeds/picture/png-*");
    assert_files_survive(SOURCE_DIR "/tests/fuzz/seeds/picture/svg-*");
}

static bool parse(const void *text, outcome *seen)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(text, &seen->error);
    mondrian_fingerprint print = {{0}};
    bool ok = tiling && mondrian_tiling_fingerprint(tiling, &print, &seen->error);
    note_bytes(seen, &print, sizeof print);
    mondrian_tiling_free(tiling);
    return ok;
}

static void parsing_a_string(void **state)
{
    assert_survives("a grid", parse, "# Title\nAAB\nACB\n", MONDRIAN_OK);
    assert_survives("a ragged grid", parse, "AAB\nAA\nCCB\n", MONDRIAN_REFUSED);
}

typedef struct writing {
    const mondrian_tiling *tiling;
    const mondrian_options *options;
} writing;

static bool check(const void *input, outcome *seen)
{
    const writing *job = input;
    return note_report(job->tiling, job->options, seen);
}

static void checking_against_each_rule_set(void **state)
{
    static const char *const boards[] = {"AAB_\nACBD\nEEBD\nAFFF\n", "AAB\nCCB\n",
                                         "0 1 1 0\n2 2 1 7\n2 3 3 7\n0 3 7 7\n"};
    mondrian_options *options = options_of("complete");
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        mondrian_tiling *tiling = mondrian_tiling_parse(boards[i], NULL);
        assert_non_null(tiling);
        const char *rules;
        for (size_t k = 0; (rules = mondrian_option_choice("rules", k).name); k++) {
            assert_true(mondrian_options_set(options, "rules", rules, NULL));
            assert_survives(rules, check, &(writing){tiling, options}, MONDRIAN_OK);
        }
        mondrian_tiling_free(tiling);
    }
    mondrian_options_free(options);
}

static bool write_text(const void *input, outcome *seen)
{
    const writing *job = input;
    return mondrian_tiling_write(job->tiling, job->options, note_bytes, seen, &seen->error);
}

static void writing_each_text_form(void **state)
{
    static const char *const boards[] = {"# A \"title\"\nAAB\nA_B\nCCB\n", "1 1 10\n2 _ 10\n",
                                         "board 300\nadd 0 0 200 100\nadd 0 100 300 200\n"};
    mondrian_options *options = options_of("");
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        mondrian_tiling *tiling = mondrian_tiling_parse(boards[i], NULL);
        assert_non_null(tiling);
        const char *form;
        for (size_t k = 0; (form = mondrian_option_choice("to", k).name); k++) {
            assert_true(mondrian_options_set(options, "to", form, NULL));
            assert_survives(form, write_text, &(writing){tiling, options}, MONDRIAN_OK);
        }
        mondrian_tiling_free(tiling);
    }
    mondrian_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_each_text_form), cmocka_unit_test(reading_the_board_in_a_picture),
        cmocka_unit_test(parsing_a_string),       cmocka_unit_test(checking_against_each_rule_set),
        cmocka_unit_test(writing_each_text_form),
    };
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
