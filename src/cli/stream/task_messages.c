#include "cli/stream/task_messages.h"

#include "cli/console/messages.h"
#include "cli/console/progress.h"

#include <string.h>

enum {
    MOST_TOLD = 10
};

typedef struct message_kind {
    char name[96]; /* as the count is announced */
    size_t told;
    size_t untold_boards;
    size_t last_report; /* a board's messages of one kind are all told, or none */
    bool is_silent;
} message_kind;

static message_kind kinds[64];
static size_t report_count;

/* A message without a code is known by the cause after its last colon, or else by its start. */
static message_kind *kind_of(const mondrian_diagnostic *diagnostic)
{
    char name[sizeof kinds[0].name];
    const char *colon = strrchr(diagnostic->message, ':');
    if (diagnostic->code)
        snprintf(name, sizeof name, "%s [%s]", diagnostic->severity, diagnostic->code);
    else if (colon && colon[1] == ' ')
        snprintf(name, sizeof name, "%s \"%.80s\"", diagnostic->severity, colon + 2);
    else
        snprintf(name, sizeof name, "%s \"%.22s...\"", diagnostic->severity, diagnostic->message);
    message_kind *kind = kinds;
    while (kind < kinds + COUNT_OF(kinds) && kind->name[0] && strcmp(kind->name, name) != 0)
        kind++;
    if (kind == kinds + COUNT_OF(kinds))
        return NULL;
    memcpy(kind->name, name, sizeof name);
    return kind;
}

/* False if it is only counted. Someone who types is always answered. */
static bool tell(const board_task *task, const mondrian_diagnostic *diagnostic)
{
    message_kind *kind = task->input->is_typed ? NULL : kind_of(diagnostic);
    if (kind && kind->last_report != report_count) {
        kind->last_report = report_count;
        kind->is_silent = kind->told >= MOST_TOLD;
        kind->untold_boards += kind->is_silent;
    }
    if (kind && kind->is_silent)
        return false;
    if (kind)
        kind->told++;
    print_diagnostic(task->input->shown, diagnostic);
    return true;
}

static void remark(const board_task *task, const char *severity, const char *code,
                   const char *message)
{
    long line = task->tiling ? mondrian_tiling_line(task->tiling) : 0;
    tell(task, &(mondrian_diagnostic){severity, code, line, 1, .message = message});
}

static outcome report_faults(const board_task *task)
{
    bool told = false;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_report_diagnostic(task->report, i)); i++)
        told |= tell(task, each);
    size_t omitted = mondrian_report_omitted(task->report);
    if (told && omitted > 0) {
        print_safely(task->input->shown, stderr);
        fprintf(stderr, ": and %zu more fault%s in this board\n", omitted, plural(omitted));
    }
    return mondrian_report_is_valid(task->report) && !first_fault(task) ? EXIT_DONE : EXIT_REFUSED;
}

outcome report_task(const board_task *task)
{
    report_count++;
    if (task->notice)
        tell(task, task->notice);
    /* A board that is left out may break the rules, but a doubt about its reading still counts. */
    bool matters =
        task->report && (task->verdict != LEFT_OUT || mondrian_report_is_valid(task->report));
    outcome result = matters ? report_faults(task) : EXIT_DONE;
    const mondrian_error *error = &task->error;
    if (error->status != MONDRIAN_OK)
        remark(task, "error", error->status == MONDRIAN_REFUSED ? error->code : NULL,
               error->message);
    const char *warning;
    for (size_t i = 0; task->picture && (warning = mondrian_picture_warning(task->picture, i)); i++)
        remark(task, "warning", NULL, warning);
    if (task->coloring && !mondrian_coloring_is_minimal(task->coloring))
        remark(task, "warning", NULL,
               "the search was cut short, so the coloring is proper but not proven minimal");
    return worse(result, outcome_of(error));
}

void report_untold(void)
{
    for (message_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (kind->untold_boards == 0)
            continue;
        progress_clear();
        fputs("note: the ", stderr);
        print_safely(kind->name, stderr);
        fprintf(stderr, " is not repeated for %zu more board%s\n", kind->untold_boards,
                plural(kind->untold_boards));
        kind->untold_boards = 0;
    }
}
