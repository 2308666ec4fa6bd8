/* Rendering to the pages or frames of one file. */
#include "cli/commands/rendering.h"
#include "cli/console/messages.h"
#include "cli/files/deferred_file.h"
#include "cli/files/output.h"

#include <string.h>

typedef struct binding {
    rendering *job;
    const mondrian_options *drawing;
    mondrian_book *book;
    bool skipped;
    bool broken;
} binding;

static void prepare(void *context, board_task *task)
{
    const binding *state = context;
    task->skipped = state->skipped;
    task->output = strdup(state->job->where->path);
    if (task->output)
        make_picture(state->drawing, task);
    else
        raise_no_memory(&task->error);
}

static bool add_page(void *context, board_task *task)
{
    binding *state = context;
    if (is_wanted(task) && !task->skipped
        && !mondrian_book_add(state->book, task->picture, &task->error))
        state->broken = task->error.status != MONDRIAN_REFUSED;
    manifest_add(&state->job->record, task);
    return !state->broken;
}

static outcome bind_pages(rendering *job, const mondrian_options *drawing)
{
    mondrian_error error;
    deferred_file pages = {0};
    binding state = {
        job, drawing,
        mondrian_book_new_as(job->where->format->name, deferred_file_write, &pages, &error),
        .skipped = is_done_already(job, job->where->path)};
    if (!state.book)
        return complain_of(&error);
    batch_plan plan = {&state, .work = prepare, .deliver = add_page};
    tally sum = run_batch(job->call, job->inputs, &plan);
    state.broken = state.broken || (sum.done > 0 && !may_replace(job->where->path, sum.outcome));
    if (sum.done > 0 && !state.broken
        && !(mondrian_book_finish(state.book, &error)
             && deferred_file_save(&pages, job->where->path, &error))) {
        sum.outcome = worse(sum.outcome, complain_of(&error));
        state.broken = true;
    }
    /* The manifest would call pages written that are in no file. */
    if (state.broken)
        manifest_close(&job->record, false);
    mondrian_book_free(state.book);
    deferred_file_release(&pages);
    return sum.outcome;
}

/* An animation reads a game move by move unasked. Its pictures are not told, because they would
 * warn of a board without moves. */
outcome render_to_book(rendering *job)
{
    mondrian_options *reading = job->call->options;
    mondrian_options *drawing = mondrian_options_copy(reading);
    bool plays = job->where->format->animated && !mondrian_options_get(reading, "steps");
    outcome result = drawing && (!plays || mondrian_options_set(reading, "steps", NULL, NULL))
                         ? bind_pages(job, drawing)
                         : complain_of_memory();
    mondrian_options_free(drawing);
    return result;
}
