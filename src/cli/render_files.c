/* Rendering to one file for each board. */
#include "messages.h"
#include "output.h"
#include "render.h"

static void claim(void *context, item *item)
{
    claim_output(&((rendering *)context)->where, item);
}

static void draw(void *context, item *item)
{
    const rendering *job = context;
    if (!check_not_input(job->inputs, item->output, &item->error))
        return;
    if (job->record.path && is_same_place(job->record.path, item->output)) {
        raise_error(&item->error, MONDRIAN_REFUSED, "name-taken", "%s is the manifest",
                    item->output);
        return;
    }
    item->skipped = is_done_already(job, item->output);
    /* The manifest of a resumed run tells the colors of the skipped boards too. */
    if ((item->skipped && !job->record.path) || !make_picture(job->call->options, item)
        || item->skipped)
        return;
    if (!job->where.folders_vary || make_folders(item->output, &item->error))
        write_picture(item, job->where.format);
}

static bool record(void *context, item *item)
{
    manifest_add(&((rendering *)context)->record, item);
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
