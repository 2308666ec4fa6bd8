#include "cli/stream/board_task.h"

#include "cli/console/messages.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REPEATS = 10
};

static void print_remark(const board_task *task, const char *severity, const char *code,
                         const char *message)
{
    long line = task->tiling ? mondrian_tiling_line(task->tiling) : 0;
    print_diagnostic(task->input->shown,
                     &(mondrian_diagnostic){severity, code, line, 1, message, NULL, NULL});
}

/* The same warning for thousands of boards would bury the errors. Warnings are static strings. */
static void print_warning(const board_task *task, const char *warning)
{
    static struct {
        const char *warning;
        int count;
    } told[8];
    size_t i = 0;
    while (i + 1 < COUNT_OF(told) && told[i].warning && told[i].warning != warning)
        i++;
    told[i].warning = warning;
    if (told[i].count == MOST_REPEATS)
        return;
    print_remark(task, "warning", NULL, warning);
    if (++told[i].count == MOST_REPEATS)
        fputs("note: this warning is not repeated for further boards\n", stderr);
}

static outcome report_faults(const board_task *task)
{
    outcome result = EXIT_DONE;
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_report_diagnostic(task->report, i)); i++) {
        print_diagnostic(task->input->shown, each);
        if (strcmp(each->severity, "error") == 0)
            result = EXIT_REFUSED;
    }
    size_t omitted = mondrian_report_omitted(task->report);
    if (omitted > 0) {
        print_safely(task->input->shown, stderr);
        fprintf(stderr, ": and %zu more fault%s in this board\n", omitted, plural(omitted));
    }
    return mondrian_report_is_valid(task->report) ? result : EXIT_REFUSED;
}

outcome report_task(const board_task *task)
{
    outcome result = task->report ? report_faults(task) : EXIT_DONE;
    const mondrian_error *error = &task->error;
    if (error->status != MONDRIAN_OK)
        print_remark(task, "error", error->status == MONDRIAN_REFUSED ? error->code : NULL,
                     error->message);
    const char *warning;
    for (size_t i = 0; task->picture && (warning = mondrian_picture_warning(task->picture, i)); i++)
        print_warning(task, warning);
    if (task->coloring && !mondrian_coloring_is_minimal(task->coloring))
        print_remark(
            task, "warning", NULL,
            "the time limit ended the search, so the coloring is proper but not proven minimal");
    return worse(result, outcome_of(error));
}

void print_place(const board_task *task)
{
    print_safely(task->input->shown, stdout);
    printf(":%ld: ", mondrian_tiling_line(task->tiling));
    if (mondrian_tiling_title(task->tiling))
        printf("%s: ", mondrian_tiling_title(task->tiling));
}

void task_release(board_task *task)
{
    if (!task->kept) {
        mondrian_picture_free(task->picture);
        mondrian_tiling_free(task->tiling);
    }
    mondrian_coloring_free(task->coloring);
    mondrian_report_free(task->report);
    free(task->output);
}
