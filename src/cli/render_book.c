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
    make_picture(state->job->call->options, item);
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
    FILE *spool = open_spool(&error);
    binding state = {job, spool ? mondrian_book_new(write_stream, spool, &error) : NULL,
                     .skipped = is_done_already(job, job->where.path)};
    outcome result = state.book ? EXIT_DONE : complain_of(&error);
    if (state.book) {
        batch_plan plan = {&state, .shows_progress = true, .work = prepare, .deliver = add_page};
        tally sum = run_batch(job->call, job->inputs, &plan);
        result = sum.outcome;
        if (sum.done > 0 && !state.broken
            && !(mondrian_book_finish(state.book, &error)
                 && write_output(job->where.path, copy_spool, spool, &error))) {
            result = worse(result, complain_of(&error));
            state.broken = true;
        }
    }
    /* The manifest would call pages written that are in no file. */
    if (state.broken)
        manifest_close(&job->record, false);
    mondrian_book_free(state.book);
    if (spool)
        fclose(spool);
    return result;
}
