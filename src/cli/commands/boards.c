#include "cli/commands/commands.h"

#include <strings.h>
#include <sys/stat.h>

enum {
    MOST_TOLD = 10,
    ENTRIES_PER_FLUSH = 64 /* few enough for stdout's buffer, so that they leave in whole lines */
};

static const double SLOW_SECONDS = 0.5;

typedef struct message_kind {
    const char *severity;
    const char *code;
    size_t told;
    size_t shortened;
    size_t last_entry; /* a board's messages of one kind are all told, or none */
    bool is_short;
} message_kind;

typedef struct pass {
    mondrian_selection *selection;
    bool is_typed; /* someone who types is always answered in full */
    bool is_quiet;
    bool shares_terminal; /* results and progress do */
    size_t entries;
    message_kind kinds[64];
    tally sum;
} pass;

/* Counts a message, and tells whether its kind has been explained often enough. The same words for
 * thousands of boards would bury the others, so a board at fault then gets one line. */
static bool is_shortened(pass *run, const mondrian_diagnostic *diagnostic)
{
    message_kind *kind = run->kinds;
    while (kind < run->kinds + COUNT_OF(run->kinds) - 1 && kind->code
           && (strcmp(kind->code, diagnostic->code) != 0
               || strcmp(kind->severity, diagnostic->severity) != 0))
        kind++;
    kind->severity = diagnostic->severity;
    kind->code = diagnostic->code;
    if (kind->last_entry != run->entries) {
        kind->last_entry = run->entries;
        kind->is_short = kind->told >= MOST_TOLD;
        kind->shortened += kind->is_short;
    }
    kind->told += !kind->is_short;
    return kind->is_short;
}

static void report_entry(pass *run, const mondrian_entry *entry)
{
    const char *file = shown_path(entry->path);
    bool has_line = false;
    bool is_explained = false;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_entry_diagnostic(entry, i)); i++) {
        bool is_error = strcmp(each->severity, "error") == 0;
        if (run->is_quiet && strcmp(each->severity, "note") == 0)
            continue;
        mondrian_diagnostic line = *each;
        /* A failure of the system is known by its cause, which says more than the code "io". */
        bool is_short =
            !run->is_typed && entry->status < MONDRIAN_IO_ERROR && is_shortened(run, each);
        if (is_error && (entry->status > MONDRIAN_REFUSED)
            && !mondrian_entry_diagnostic(entry, i + 1))
            line.code = NULL;
        if (is_short)
            line.excerpt = line.hint = NULL;
        if (!is_short || (is_error && !has_line))
            print_diagnostic(file, &line);
        has_line |= is_error;
        is_explained |= !is_short;
    }
    size_t omitted =
        is_explained && entry->facts.report ? mondrian_report_omitted(entry->facts.report) : 0;
    if (omitted > 0) {
        print_safely(file, stderr);
        fprintf(stderr, ": and %zu more fault%s in this board\n", omitted, plural(omitted));
    }
}

static void report_shortened(const pass *run)
{
    for (const message_kind *kind = run->kinds; kind < run->kinds + COUNT_OF(run->kinds); kind++) {
        if (kind->shortened == 0)
            continue;
        progress_clear();
        fprintf(stderr, "note: the %s [%s] came %zu more time%s%s\n", kind->severity, kind->code,
                kind->shortened, plural(kind->shortened),
                strcmp(kind->severity, "error") == 0 ? ", which are not explained" : "");
    }
}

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

static bool begin(const invocation *call, mondrian_detail detail, bool prints, pass *out,
                  mondrian_error *error)
{
    mondrian_options *options = call->options;
    bool reads_input = call->operand_count == 0;
    for (size_t i = 0; i < call->operand_count; i++)
        reads_input |= strcmp(call->operands[i], "-") == 0;
    bool typed = reads_input && isatty(STDIN_FILENO);
    *out = (pass){.is_typed = typed,
                  .is_quiet = !typed && given(call, "quiet"),
                  .shares_terminal = isatty(STDOUT_FILENO)};
    if (typed && call->operand_count == 0)
        fputs("Type or paste a board or moves, and end with Ctrl-D.\n", stderr);
    progress_start(!typed && !out->is_quiet);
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
    run->entries++;
    report_entry(run, entry);
    run->sum.of[entry->fate]++;
    run->sum.outcome = worse(run->sum.outcome, outcome_of(entry->status));
    return run->entries % ENTRIES_PER_FLUSH != 0 || flush_results() == 0;
}

/* Only standard output cancels a run, and its failure is told at the very end. */
static tally end(pass *run, const mondrian_error *error)
{
    mondrian_selection_free(run->selection);
    progress_clear();
    report_shortened(run);
    if (error->status != MONDRIAN_OK && strcmp(error->code, "canceled") != 0)
        run->sum.outcome = worse(run->sum.outcome, complain_of(error));
    return run->sum;
}

tally print_boards(const invocation *call, mondrian_detail detail, entry_printer *print,
                   void *context)
{
    bool csv = given(call, "csv");
    bool json = given(call, "json");
    if (csv && json)
        return (tally){
            .outcome = complain(EXIT_MISUSE, "--csv and --json are two ways to print; give one")};
    mondrian_record kind = detail == MONDRIAN_WITH_COLORS
                               ? (csv ? MONDRIAN_COLOR_CSV : MONDRIAN_COLOR_JSON)
                               : (csv ? MONDRIAN_CHECK_CSV : MONDRIAN_CHECK_JSON);
    pass run;
    mondrian_error error = {.status = MONDRIAN_OK};
    bool goes_on = begin(call, detail, true, &run, &error)
                   && mondrian_entry_write(NULL, kind, write_results, NULL, &error);
    for (const mondrian_entry *entry;
         goes_on && (entry = mondrian_selection_next(run.selection, &error));) {
        if (run.shares_terminal)
            progress_clear();
        mondrian_error failure;
        if (csv || json ? !mondrian_entry_write(entry, kind, write_results, NULL, &failure)
                        : entry->fate == MONDRIAN_FATE_DONE && !print(context, entry, &failure)) {
            long line = entry->facts.tiling ? mondrian_tiling_line(entry->facts.tiling) : 0;
            print_diagnostic(
                shown_path(entry->path),
                &(mondrian_diagnostic){"error", failure.code, line, .message = failure.message});
            run.sum.outcome = worse(run.sum.outcome, outcome_of(failure.status));
        }
        goes_on = account_for(&run, entry);
    }
    return end(&run, &error);
}

static bool is_binary(const char *name)
{
    const mondrian_format *format;
    for (size_t i = 0; name && (format = mondrian_format_at(i)); i++)
        if (strcasecmp(format->name, name) == 0)
            return format->binary;
    return false;
}

static void sum_up(const tally *sum, bool sheet)
{
    size_t pages = sum->of[MONDRIAN_FATE_PAGE];
    size_t done = sum->of[MONDRIAN_FATE_DONE];
    if (sheet)
        fprintf(stderr, "%zu page%s written, for %zu board%s", pages, plural(pages), done,
                plural(done));
    else
        fprintf(stderr, "%zu picture%s written", done, plural(done));
    continue_summary(sum);
    fputc('\n', stderr);
}

outcome draw_boards(const invocation *call, bool sheet)
{
    const char *path = given(call, "output");
    bool is_standard = !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    if (path && *path == '\0')
        return complain(EXIT_MISUSE, "-o needs a path");
    if (is_standard && isatty(STDOUT_FILENO) && is_binary(given(call, "format")))
        return complain(EXIT_MISUSE,
                        "a terminal cannot show %s; give -o FILE, or redirect the output",
                        given(call, "format"));
    pass run;
    mondrian_document document = {is_standard ? NULL : path, is_standard ? write_results : NULL,
                                  sheet, account_for, &run};
    mondrian_error error;
    if (begin(call, MONDRIAN_WITH_TILES, false, &run, &error)
        && mondrian_document_write(&document, run.selection, &error))
        error.status = MONDRIAN_OK;
    tally sum = end(&run, &error);
    struct stat status;
    bool is_many =
        path && (strchr(path, '{') || (stat(path, &status) == 0 && S_ISDIR(status.st_mode)));
    /* A sheet that failed has taken boards that no page shows. */
    if (is_many && !(sheet && error.status != MONDRIAN_OK) && !given(call, "quiet")
        && sum.outcome != EXIT_MISUSE)
        sum_up(&sum, sheet);
    return sum.outcome;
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
