/* Rendering to the pages of one PDF. */
#include "messages.h"
#include "output.h"
#include "render.h"

#include <string.h>

typedef struct binding {
    rendering *job;
    mondrian_book *book;
    bool skipped;
    bool broken;
} binding;

static void prepare(void *context, item *item)
{
    const binding *state = context;
    item->skipped = state->skipped;
    item->output = strdup(state->job->where.path);
    if (item->output)
        make_picture(state->job->call->options, item);
    else
        raise_no_memory(&item->error);
}

static bool add_page(void *context, item *item)
{
    binding *state = context;
    if (is_wanted(item) && !item->skipped
        && !mondrian_book_add(state->book, item->picture, &item->error))
        state->broken = item->error.status != MONDRIAN_REFUSED;
    manifest_add(&state->job->record, item);
    return !state->broken;
}

outcome render_to_book(rendering *job)
{
    mondrian_error error;
    spool pages = {0};
    binding state = {job, mondrian_book_new(spool_write, &pages, &error),
                     .skipped = is_done_already(job, job->where.path)};
    if (!state.book)
        return complain_of(&error);
    batch_plan plan = {&state, .shows_progress = true, .work = prepare, .deliver = add_page};
    tally sum = run_batch(job->call, job->inputs, &plan);
    state.broken = state.broken || (sum.done > 0 && !may_replace(job->where.path, sum.outcome));
    if (sum.done > 0 && !state.broken
        && !(mondrian_book_finish(state.book, &error)
             && spool_save(&pages, job->where.path, &error))) {
        sum.outcome = worse(sum.outcome, complain_of(&error));
        state.broken = true;
    }
    /* The manifest would call pages written that are in no file. */
    if (state.broken)
        manifest_close(&job->record, false);
    mondrian_book_free(state.book);
    spool_release(&pages);
    return sum.outcome;
}
