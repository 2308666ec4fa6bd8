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
    size_t untold;
    size_t last_report; /* a board's messages of one kind are all told, or none */
    bool is_silent;
} message_kind;

static message_kind kinds[64];
static size_t report_count;

/* A warning that an option did not apply, which every picture so far has had. */
typedef struct idle_option {
    const char *code;
    char message[256];
} idle_option;

static idle_option idle_options[32];
static size_t idle_option_count;
static bool has_seen_picture;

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

static bool is_about_options(const mondrian_diagnostic *diagnostic)
{
    static const char *const codes[] = {"unknown-font", "unknown-field", "unused-option"};
    for (size_t i = 0; diagnostic->code && i < COUNT_OF(codes); i++)
        if (strcmp(diagnostic->code, codes[i]) == 0)
            return strcmp(diagnostic->severity, "warning") == 0;
    return false;
}

/* False if it is only counted. Someone who types is always answered. */
static bool tell(const input *source, const mondrian_diagnostic *diagnostic)
{
    message_kind *kind = source->is_typed ? NULL : kind_of(diagnostic);
    if (kind && kind->last_report != report_count) {
        kind->last_report = report_count;
        bool once = is_about_options(diagnostic);
        kind->is_silent = kind->told >= (once ? 1 : MOST_TOLD);
        kind->untold += kind->is_silent && !once;
    }
    if (kind && kind->is_silent)
        return false;
    if (kind)
        kind->told++;
    print_diagnostic(source->shown, diagnostic);
    return true;
}

static void remark(const board_task *task, const char *severity, const char *code,
                   const char *message)
{
    long line = task->tiling ? mondrian_tiling_line(task->tiling) : 0;
    tell(task->input, &(mondrian_diagnostic){severity, code, line, 1, .message = message});
}

static outcome report_faults(const board_task *task)
{
    bool told = false;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_report_diagnostic(task->report, i)); i++)
        told |= tell(task->input, each);
    size_t omitted = mondrian_report_omitted(task->report);
    if (told && omitted > 0) {
        print_safely(task->input->shown, stderr);
        fprintf(stderr, ": and %zu more fault%s in this board\n", omitted, plural(omitted));
    }
    return mondrian_report_is_valid(task->report) && !first_fault(task) ? EXIT_DONE : EXIT_REFUSED;
}

static bool has_warning(const mondrian_picture *picture, const idle_option *idle)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_picture_diagnostic(picture, i)); i++)
        if (strncmp(each->message, idle->message, sizeof idle->message - 1) == 0)
            break;
    return each != NULL;
}

static void report_picture(const board_task *task)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_picture_diagnostic(task->picture, i)); i++) {
        if (strcmp(each->code, "unknown-label") != 0 && strcmp(each->code, "no-moves") != 0) {
            remark(task, each->severity, each->code, each->message);
        } else if (!has_seen_picture && idle_option_count < COUNT_OF(idle_options)) {
            idle_option *idle = &idle_options[idle_option_count++];
            idle->code = each->code;
            snprintf(idle->message, sizeof idle->message, "%s", each->message);
        }
    }
    has_seen_picture = true;
    size_t kept = 0;
    for (size_t i = 0; i < idle_option_count; i++)
        if (has_warning(task->picture, &idle_options[i]))
            idle_options[kept++] = idle_options[i];
    idle_option_count = kept;
}

/* A failure of the system is known by its cause, which says more than the code "io". */
static const char *code_to_tell(const mondrian_error *error)
{
    return error->status == MONDRIAN_REFUSED ? error->code : NULL;
}

outcome report_task(const board_task *task)
{
    report_count++;
    if (task->notice)
        tell(task->input, task->notice);
    /* A board that is left out may break the rules, but a doubt about its reading still counts. */
    bool matters =
        task->report && (task->verdict != LEFT_OUT || mondrian_report_is_valid(task->report));
    outcome result = matters ? report_faults(task) : EXIT_DONE;
    const mondrian_error *error = &task->error;
    if (error->status != MONDRIAN_OK)
        remark(task, "error", code_to_tell(error), error->message);
    else if (task->picture)
        report_picture(task);
    else if (task->coloring && !mondrian_coloring_is_minimal(task->coloring))
        remark(task, "warning", "unproven",
               "the search was cut short, so the coloring is proper but not proven minimal");
    return worse(result, outcome_of(error));
}

outcome report_sheet(const char *path, const mondrian_sheet *sheet, const mondrian_error *error,
                     size_t *told)
{
    report_count++;
    input file = {.shown = path};
    if (error->status != MONDRIAN_OK)
        tell(&file,
             &(mondrian_diagnostic){"error", code_to_tell(error), .message = error->message});
    else
        while (mondrian_sheet_diagnostic(sheet, *told))
            tell(&file, mondrian_sheet_diagnostic(sheet, (*told)++));
    return outcome_of(error);
}

void report_untold(void)
{
    for (const idle_option *idle = idle_options; idle < idle_options + idle_option_count; idle++)
        print_diagnostic("mondrian",
                         &(mondrian_diagnostic){"warning", idle->code, .message = idle->message});
    for (message_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (kind->untold == 0)
            continue;
        progress_clear();
        fputs("note: the ", stderr);
        print_safely(kind->name, stderr);
        fprintf(stderr, " came %zu more time%s\n", kind->untold, plural(kind->untold));
    }
}
