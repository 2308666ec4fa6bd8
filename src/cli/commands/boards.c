#include "cli/commands/boards.h"

#include "cli/console/interrupts.h"
#include "cli/console/messages.h"
#include "cli/console/progress.h"
#include "cli/console/report.h"
#include "cli/console/results.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    ENTRIES_PER_FLUSH = 64 /* few enough for stdout's buffer, so that they leave in whole lines */
};

static const double SLOW_SECONDS = 0.5;

typedef struct pass {
    mondrian_selection *selection;
    verbosity level;
    bool shares_terminal; /* results and progress do */
    size_t entries;
    tally sum;
} pass;

/* Results leave before every wait, so a slow run can be watched, and a killed one read. */
static bool watch(void *closure, const mondrian_progress *progress)
{
    (void)closure;
    bool is_coloring = progress->stage == MONDRIAN_COLORING;
    bool is_slow = is_coloring && progress->seconds >= SLOW_SECONDS;
    bool can_print = (is_coloring && !is_slow) || flush_results() == 0;
    set_searching(is_slow);
    if (is_slow || !is_coloring)
        show_progress(progress);
    return is_coloring ? !are_searches_called_off() : can_print;
}

static bool is_typed(const invocation *call)
{
    bool reads_input = call->operand_count == 0;
    for (size_t i = 0; i < call->operand_count; i++)
        reads_input |= strcmp(call->operands[i], "-") == 0;
    return reads_input && isatty(STDIN_FILENO);
}

static bool begin(const invocation *call, mondrian_detail detail, bool prints, pass *out,
                  mondrian_error *error)
{
    mondrian_options *options = call->options;
    bool typed = is_typed(call);
    *out = (pass){.level = typed                  ? IN_FULL
                           : given(call, "quiet") ? WITHOUT_NOTES
                                                  : USUAL,
                  .shares_terminal = isatty(STDOUT_FILENO)};
    if (typed && call->operand_count == 0)
        fputs("Type or paste a board or moves, and end with Ctrl-D.\n", stderr);
    progress_start(!typed && !given(call, "quiet"));
    /* Someone who types moves and watches wants an answer to each. */
    bool answers =
        typed && prints && out->shares_terminal && !mondrian_options_get(options, "steps");
    bool ok = (!answers || mondrian_options_set(options, "steps", NULL, error))
              && mondrian_options_set_progress(options, watch, NULL, error)
              && (out->selection = mondrian_selection_new(options, detail, error));
    for (size_t i = 0; ok && (i == 0 || i < call->operand_count); i++) {
        mondrian_source source = {.path = call->operand_count > 0 ? call->operands[i] : "-"};
        ok = mondrian_selection_add(out->selection, &source, error);
    }
    return ok;
}

static bool account_for(void *closure, const mondrian_entry *entry)
{
    pass *run = closure;
    set_searching(false);
    report_entry(entry, run->level);
    run->sum.of[entry->fate]++;
    run->sum.outcome = worse(run->sum.outcome, outcome_of(entry->status));
    return ++run->entries % ENTRIES_PER_FLUSH != 0 || flush_results() == 0;
}

/* Only standard output cancels a run, and its failure is told at the very end. */
static tally end(pass *run, const mondrian_error *error)
{
    mondrian_selection_free(run->selection);
    progress_clear();
    report_shortened();
    if (error->status != MONDRIAN_OK && strcmp(error->code, "canceled") != 0)
        run->sum.outcome = worse(run->sum.outcome, complain_of(error));
    return run->sum;
}

static void report_failure(pass *run, const mondrian_entry *entry, const mondrian_error *error)
{
    long line = entry->facts.tiling ? mondrian_tiling_line(entry->facts.tiling) : 0;
    print_diagnostic(shown_path(entry->path),
                     &(mondrian_diagnostic){"error", error->code, line, .message = error->message});
    run->sum.outcome = worse(run->sum.outcome, outcome_of(error->status));
}

tally print_boards(const invocation *call, mondrian_detail detail, entry_printer *print,
                   void *context)
{
    pass run;
    mondrian_error error = {.status = MONDRIAN_OK};
    bool goes_on = begin(call, detail, true, &run, &error);
    for (const mondrian_entry *entry;
         goes_on && (entry = mondrian_selection_next(run.selection, &error));) {
        mondrian_error failure;
        if (run.shares_terminal)
            progress_clear();
        if (!print(context, entry, &failure))
            report_failure(&run, entry, &failure);
        goes_on = account_for(&run, entry);
    }
    return end(&run, &error);
}

static bool print_record(void *kind, const mondrian_entry *entry, mondrian_error *error)
{
    return mondrian_entry_write(entry, *(mondrian_record *)kind, write_results, NULL, error);
}

tally print_records(const invocation *call, mondrian_detail detail)
{
    if (given(call, "csv") && given(call, "json"))
        return (tally){
            .outcome = complain(EXIT_MISUSE, "--csv and --json are two ways to print; give one")};
    mondrian_record json =
        detail == MONDRIAN_WITH_COLORS ? MONDRIAN_COLOR_JSON : MONDRIAN_CHECK_JSON;
    mondrian_record csv = detail == MONDRIAN_WITH_COLORS ? MONDRIAN_COLOR_CSV : MONDRIAN_CHECK_CSV;
    mondrian_record kind = given(call, "csv") ? csv : json;
    mondrian_error error;
    return print_record(&kind, NULL, &error) ? print_boards(call, detail, print_record, &kind)
                                             : (tally){.outcome = complain_of(&error)};
}

static bool is_binary(const char *name)
{
    const mondrian_format *format;
    for (size_t i = 0; name && (format = mondrian_format_at(i)); i++)
        if (strcasecmp(format->name, name) == 0)
            return format->binary;
    return false;
}

tally draw_boards(const invocation *call, bool sheet)
{
    const char *path = given(call, "output");
    bool is_standard = !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (path && *path == '\0')
        return (tally){.outcome = complain(EXIT_MISUSE, "-o needs a path")};
    if (is_standard && isatty(STDOUT_FILENO) && is_binary(given(call, "format")))
        return (tally){
            .outcome = complain(EXIT_MISUSE,
                                "a terminal cannot show %s; give -o FILE, or redirect the output",
                                given(call, "format"))};
    pass run;
    mondrian_document document = {is_standard ? NULL : path, is_standard ? write_results : NULL,
                                  sheet, account_for, &run};
    mondrian_error error;
    if (begin(call, MONDRIAN_WITH_TILES, false, &run, &error)
        && mondrian_document_write(&document, run.selection, &error))
        error.status = MONDRIAN_OK;
    return end(&run, &error);
}

bool writes_many_files(const invocation *call)
{
    const char *path = given(call, "output");
    struct stat status;
    return path && (strchr(path, '{') || (stat(path, &status) == 0 && S_ISDIR(status.st_mode)));
}

static void print_count(size_t count, const char *what)
{
    if (count > 0)
        fprintf(stderr, ", %zu %s", count, what);
}

void continue_summary(const tally *sum)
{
    size_t duplicates = sum->of[MONDRIAN_FATE_DUPLICATE];
    print_count(sum->of[MONDRIAN_FATE_SKIPPED], "skipped as already there");
    print_count(duplicates, duplicates == 1 ? "duplicate dropped" : "duplicates dropped");
    print_count(sum->of[MONDRIAN_FATE_LEFT_OUT], "left out");
    print_count(sum->of[MONDRIAN_FATE_REFUSED], "refused");
    print_count(sum->of[MONDRIAN_FATE_FAILED], "failed");
}
