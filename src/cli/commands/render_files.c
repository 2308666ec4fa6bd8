/* Rendering to one file for each board. */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"
#include "cli/files/output.h"

#include <string.h>

static void claim(void *context, board_task *task)
{
    claim_output(((rendering *)context)->where, task);
}

static void draw(void *context, board_task *task)
{
    const rendering *job = context;
    if (!name_output(job->where, task) || !check_not_input(job->inputs, task->output, &task->error))
        return;
    if (job->record.path && is_same_place(job->record.path, task->output)) {
        raise_error(&task->error, MONDRIAN_REFUSED, "name-taken", "%s is the manifest",
                    task->output);
        return;
    }
    task->skipped = is_done_already(job, task->output);
    /* The manifest of a resumed run tells the colors of the skipped boards too. */
    if ((task->skipped && !job->record.path) || !make_picture(job->call->options, task)
        || task->skipped)
        return;
    if (!job->where->folders_vary || make_folders(task->output, &task->error))
        write_picture(task, job->where->format->name);
}

static bool record(void *context, board_task *task)
{
    manifest_add(&((rendering *)context)->record, task);
    return true;
}

outcome render_to_many_files(rendering *job)
{
    mondrian_error error;
    if (!job->where->folders_vary && !make_folders(job->where->path, &error))
        return complain_of(&error);
    outcome result = manifest_go_live(&job->record);
    if (result != EXIT_DONE)
        return result;
    batch_plan plan = {job, .names_colors = strstr(job->where->path, "{colors"),
                       .claim = job->where->names_may_meet ? claim : NULL, .work = draw,
                       .deliver = record};
    tally sum = run_batch(job->call, job->inputs, &plan);
    if (!given(job->call, "quiet")) {
        fprintf(stderr, "%zu picture%s written", sum.done, plural(sum.done));
        print_rest_of_tally(sum);
        fputc('\n', stderr);
    }
    return sum.outcome;
}
