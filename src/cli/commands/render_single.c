/* Rendering to a file that holds one picture. Nothing is written until it is clear that there is
 * one board. */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"
#include "cli/stream/task_messages.h"

#include <string.h>

typedef struct single {
    rendering *job;
    board_task only;
    bool too_many;
} single;

static bool hold(void *context, board_task *next)
{
    single *state = context;
    if (!is_wanted(next)) {
        manifest_add(&state->job->record, next);
        return true;
    }
    state->too_many = state->only.tiling != NULL;
    if (!state->too_many) {
        state->only = *next;
        *next = (board_task){next->input, .accepted = true};
    }
    return !state->too_many;
}

static outcome write_only(void *context, outcome so_far)
{
    single *state = context;
    rendering *job = state->job;
    board_task *only = &state->only;
    if (state->too_many)
        return complain(
            EXIT_MISUSE,
            "there are several boards, and a .%s file holds one; give -o DIR/ for a file "
            "each or -o NAME.pdf for a page each, or use `mondrian sheet`",
            job->where->format->extension);
    if (!only->tiling)
        return so_far;
    only->output = strdup(job->where->path);
    if (!only->output)
        return complain_of_memory();
    only->skipped = is_done_already(job, only->output);
    if (make_picture(job->call->options, only) && !only->skipped)
        write_picture(only, job->where->format->name);
    manifest_add(&job->record, only);
    return report_task(only);
}

outcome render_to_one_file(rendering *job)
{
    single state = {.job = job};
    batch_plan plan = {&state, .deliver = hold, .conclude = write_only};
    outcome result = run_batch(job->call, job->inputs, &plan).outcome;
    task_release(&state.only);
    return result;
}
