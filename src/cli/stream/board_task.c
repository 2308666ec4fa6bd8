#include "cli/stream/board_task.h"

#include "cli/console/messages.h"
#include "cli/console/slow_coloring.h"

#include <stdlib.h>
#include <string.h>

mondrian_facts facts_of(const board_task *task)
{
    return (mondrian_facts){task->tiling, task->input->name, task->index, task->input->folder,
                            .colors =
                                task->coloring ? mondrian_coloring_color_count(task->coloring) : 0};
}

bool make_coloring(const mondrian_options *options, board_task *task)
{
    if (!task->coloring)
        task->coloring = mondrian_color(task->tiling, options, &task->error);
    coloring_has_ended();
    return task->coloring != NULL;
}

bool make_picture(const mondrian_options *options, board_task *task)
{
    task->picture = mondrian_picture_of_report(task->report, NULL, options, &task->error);
    coloring_has_ended();
    if (!task->picture)
        return false;
    mondrian_picture_set_source(task->picture, task->input->name, task->index);
    mondrian_picture_set_folder(task->picture, task->input->folder);
    return true;
}

const mondrian_diagnostic *first_fault(const board_task *task)
{
    const mondrian_diagnostic *each = NULL;
    for (size_t i = 0; task->report && (each = mondrian_report_diagnostic(task->report, i)); i++)
        if (strcmp(each->severity, "error") == 0)
            break;
    return each;
}

void print_place(const board_task *task)
{
    print_safely(task->input->shown, stdout);
    printf(":%ld: ", mondrian_tiling_line(task->tiling));
    if (mondrian_tiling_title(task->tiling)) {
        print_safely(mondrian_tiling_title(task->tiling), stdout);
        fputs(": ", stdout);
    }
}

void task_release(board_task *task)
{
    mondrian_picture_free(task->picture);
    mondrian_coloring_free(task->coloring);
    mondrian_report_free(task->report);
    mondrian_tiling_free(task->tiling);
    free(task->notice);
    free(task->output);
}
