/* Rendering to one file for each board. */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"
#include "cli/files/output.h"

static void claim(void *context, board_task *task)
{
    claim_output(&((rendering *)context)->where, task);
}

static void draw(void *context, board_task *task)
{
    const rendering *job = context;
    if (!check_not_input(job->inputs, task->output, &task->error))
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
    if (!job->where.folders_vary || make_folders(task->output, &task->error))
        write_picture(task, job->where.format);
}

static bool record(void *context, board_task *task)
{
    manifest_add(&((rendering *)context)->record, task);
    return true;
}

static void print_count(size_t count, const char *what)
{
    if (count > 0)
        fprintf(stderr, ", %zu %s", count, what);
}

outcome render_to_many_files(rendering *job)
{
    mondrian_error error;
    if (!job->where.folders_vary && !make_folders(job->where.path, &error))
        return complain_of(&error);
    batch_plan plan = {job, .shows_progress = true, .claim = claim, .work = draw,
                       .deliver = record};
    tally sum = run_batch(job->call, job->inputs, &plan);
    if (!given(job->call, "quiet")) {
        fprintf(stderr, "%zu picture%s written", sum.done, plural(sum.done));
        print_count(sum.skipped, "skipped as already there");
        print_count(sum.repeats, sum.repeats == 1 ? "duplicate dropped" : "duplicates dropped");
        print_count(sum.refused, "refused");
        print_count(sum.failed, "failed");
        fputc('\n', stderr);
    }
    return sum.outcome;
}
