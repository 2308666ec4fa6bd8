/* Selecting from files and drawing into files while memory runs out. */
#include "starving.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER "faults-documents"

typedef struct job {
    const mondrian_options *options;
    const char *output; /* NULL to print records */
    bool sheet;
} job;

static bool note_entry(void *closure, const mondrian_entry *entry)
{
    outcome *seen = closure;
    if (entry->status == MONDRIAN_NO_MEMORY)
        seen->error.status = MONDRIAN_NO_MEMORY;
    note_number(seen, entry->fate);
    note_text(seen, entry->output);
    return seen->error.status == MONDRIAN_OK
           && mondrian_entry_write(entry, MONDRIAN_COLOR_JSON, note_bytes, seen, &seen->error)
           && mondrian_entry_write(entry, MONDRIAN_CHECK_CSV, note_bytes, seen, &seen->error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

/* A folder's listing comes from the C library, whose allocations are not counted, so the files are
 * named. */
static bool select_and_draw(const void *input, outcome *seen)
{
    static const char *const paths[] = {SOURCE_DIR "/examples/worked-example.txt",
                                        SOURCE_DIR "/examples/congruent.txt", "missing.txt",
                                        SOURCE_DIR "/examples/worked-example.txt"};
    const job *asked = input;
    mondrian_error error = {0};
    mondrian_selection *boards =
        mondrian_selection_new(asked->options, MONDRIAN_WITH_COLORS, &error);
    bool ok = boards != NULL;
    for (size_t i = 0; ok && i < COUNT_OF(paths); i++)
        ok = mondrian_selection_add(boards, &(mondrian_source){.path = paths[i]}, &error);
    if (ok && asked->output) {
        mondrian_document document = {asked->output, NULL, asked->sheet, note_entry, seen};
        ok = mondrian_document_write(&document, boards, &error);
    }
    for (const mondrian_entry *entry;
         ok && !asked->output && (entry = mondrian_selection_next(boards, &error));)
        ok = note_entry(seen, entry);
    mondrian_selection_free(boards);
    nftw(FOLDER, remove_entry, 4, FTW_DEPTH);
    if (seen->error.status == MONDRIAN_OK)
        seen->error = error;
    return ok && seen->error.status == MONDRIAN_OK;
}

static void assert_job(const char *words, const char *output, bool sheet)
{
    mondrian_options *options = options_of(words);
    assert_true(mondrian_options_set(options, "jobs", "1", NULL));
    assert_survives(words, select_and_draw, &(job){options, output, sheet}, MONDRIAN_OK);
    mondrian_options_free(options);
}

static void selecting(void **state)
{
    assert_job("pick=1..9 where=colors>1 unique best limit=1 sort=gap", NULL, false);
}

static void drawing_into_files(void **state)
{
    assert_job("size=64 highlight=Q skip-existing manifest=" FOLDER "/m", FOLDER "/{name}.svg",
               false);
    assert_job("size=64 unique skip-existing manifest=" FOLDER "/m", FOLDER "/one.svg", false);
    assert_job("size=200 per-page=1", FOLDER "/{page}.svg", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selecting),
        cmocka_unit_test(drawing_into_files),
    };
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
