/* Each worker takes the next board, works on it alone, and leaves it in a ring of slots. Whoever
 * finishes the oldest delivers all that are ready. The ring bounds the boards in memory. */
#include "cli/stream/batch.h"

#include "cli/console/messages.h"
#include "cli/console/progress.h"
#include "cli/files/output.h"
#include "cli/stream/board_source.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_THREADS = 256,
    SLOTS_PER_THREAD = 8,
    TRIES_BEFORE_SLEEP = 100
};

typedef struct slot {
    board_task task;
    bool ready;
} slot;

typedef struct batch {
    const batch_plan *plan;
    slot *ring;
    size_t ring_size;

    pthread_mutex_t intake; /* guards the next group */
    board_source source;
    size_t taken;
    size_t most_helpers;
    size_t helper_count;
    pthread_t helpers[MOST_THREADS];

    pthread_mutex_t outlet; /* guards the rest, and all printing */
    pthread_cond_t has_room;
    size_t delivered;
    bool stopped;
    tally tally;
} batch;

static void *work_until_done(void *closure);

/* A small board holds a lock for less time than it takes to fall asleep and be woken. */
static void lock(pthread_mutex_t *mutex)
{
    for (int attempt = 0; attempt < TRIES_BEFORE_SLEEP; attempt++) {
        if (pthread_mutex_trylock(mutex) == 0)
            return;
        sched_yield();
    }
    pthread_mutex_lock(mutex);
}

/* False when the run has been stopped. */
static bool wait_for_room(batch *run)
{
    lock(&run->outlet);
    while (!run->stopped && run->taken - run->delivered >= run->ring_size)
        pthread_cond_wait(&run->has_room, &run->outlet);
    bool going = !run->stopped;
    pthread_mutex_unlock(&run->outlet);
    return going;
}

static bool read_own_task(batch *run, board_task *out)
{
    while (board_source_next(&run->source, out)) {
        if (run->plan->claim && is_wanted(out))
            run->plan->claim(run->plan->context, out);
        if (!out->elsewhere)
            return true;
        task_release(out);
    }
    return false;
}

/* Each board starts one more helper, so a small run starts few. One that fails is not missed. */
static slot *take(batch *run)
{
    lock(&run->intake);
    slot *next = &run->ring[run->taken % run->ring_size];
    bool found = wait_for_room(run) && read_own_task(run, &next->task);
    run->taken += found;
    if (!found)
        run->most_helpers = 0;
    if (run->helper_count < run->most_helpers)
        run->helper_count +=
            pthread_create(&run->helpers[run->helper_count], NULL, work_until_done, run) == 0;
    pthread_mutex_unlock(&run->intake);
    return found ? next : NULL;
}

static void deliver(batch *run, board_task *next)
{
    if (run->plan->deliver && !run->plan->deliver(run->plan->context, next))
        run->stopped = true;
    run->stopped |= stdout_has_failed();
    outcome result = report_task(next);
    tally *sum = &run->tally;
    sum->outcome = worse(sum->outcome, result);
    if (result == EXIT_FAILED)
        sum->failed++;
    else if (next->repeats)
        sum->repeats++;
    else if (!is_wanted(next))
        sum->refused++;
    else if (next->skipped)
        sum->skipped++;
    else
        sum->done++;
    progress_of_batch(run->delivered + 1, next->share);
}

static void finish(batch *run, slot *finished)
{
    lock(&run->outlet);
    finished->ready = true;
    for (slot *oldest; (oldest = &run->ring[run->delivered % run->ring_size])->ready;
         run->delivered++) {
        if (!run->stopped)
            deliver(run, &oldest->task);
        task_release(&oldest->task);
        oldest->ready = false;
    }
    pthread_cond_signal(&run->has_room);
    pthread_mutex_unlock(&run->outlet);
}

static void *work_until_done(void *closure)
{
    batch *run = closure;
    for (slot *next; (next = take(run)); finish(run, next))
        if (run->plan->work && is_wanted(&next->task))
            run->plan->work(run->plan->context, &next->task);
    return NULL;
}

static size_t count_threads(const invocation *call, const batch_plan *plan)
{
    int count = plan->work ? mondrian_options_jobs(call->options) : 1;
    return count > MOST_THREADS ? MOST_THREADS : (size_t)count;
}

tally run_batch(const invocation *call, const input_list *inputs, const batch_plan *plan)
{
    size_t threads = count_threads(call, plan);
    batch run = {
        .plan = plan,
        .ring = calloc(threads * SLOTS_PER_THREAD, sizeof(slot)),
        .ring_size = threads * SLOTS_PER_THREAD,
        .intake = PTHREAD_MUTEX_INITIALIZER,
        .source = board_source_new(call, inputs),
        .most_helpers = threads - 1,
        .outlet = PTHREAD_MUTEX_INITIALIZER,
        .has_room = PTHREAD_COND_INITIALIZER,
    };
    if (!run.ring)
        return (tally){.outcome = complain_of_memory()};
    if (plan->rules)
        run.source.rules = plan->rules;
    progress_start(plan->shows_progress && !given(call, "quiet"));
    work_until_done(&run);
    for (size_t i = 0; i < run.helper_count; i++)
        pthread_join(run.helpers[i], NULL);
    progress_clear();
    board_source_release(&run.source);
    free(run.ring);
    return run.tally;
}

outcome run_over_inputs(const invocation *call, const batch_plan *plan)
{
    input_list inputs;
    outcome result = list_inputs(call, &inputs);
    if (result == EXIT_DONE)
        result = run_batch(call, &inputs, plan).outcome;
    inputs_release(&inputs);
    return result;
}
