/* Each worker reads a bundle of boards into the next slot of a ring, examines them, waits its turn
 * to select among them, and works on them. Whoever finishes the oldest bundle delivers all that are
 * ready. The ring bounds the boards in memory. Boards that the selection held make a second pass.
 */
#include "cli/stream/batch.h"

#include "cli/console/memory_limit.h"
#include "cli/console/messages.h"
#include "cli/console/progress.h"
#include "cli/files/output.h"
#include "cli/stream/board_source.h"
#include "cli/stream/milestone.h"
#include "cli/stream/selection.h"
#include "cli/stream/task_messages.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_THREADS = 256,
    SLOTS_PER_THREAD = 8,
    BUNDLE_BOARDS = 64,
    BUNDLE_TILES = 1024
};

static const double MOST_READING = 0.6;

typedef struct bundle {
    board_task *tasks;
    size_t count;
    size_t number;
    size_t boards_so_far;
    double share;
    bool ready;
} bundle;

typedef struct batch {
    const batch_plan *plan;
    selection chooser;
    bundle *ring;
    size_t ring_size;
    size_t bundle_size;
    bool replaying;
    bool shares_terminal; /* results and progress do */
    atomic_bool stopped;

    pthread_mutex_t intake; /* guards the next group */
    board_source source;
    size_t taken;
    size_t most_helpers;
    size_t helper_count;
    double began;   /* in seconds */
    double reading; /* how many of those since were spent on that */
    pthread_t helpers[MOST_THREADS];

    milestone selected;

    pthread_mutex_t outlet; /* guards the rest, and all printing */
    milestone delivered;
    tally tally;
} batch;

static bool read_task(batch *run, board_task *out)
{
    if (run->replaying)
        return take_held(&run->chooser.held, out);
    while (!is_satisfied(&run->chooser) && board_source_next(&run->source, out)) {
        if (select_by_place(&run->chooser, out))
            return true;
        task_release(out);
        if (progress_is_on() && run->source.place % BUNDLE_BOARDS == 0)
            progress_of_batch((size_t)run->source.place, board_source_share(&run->source));
    }
    return false;
}

static void fill(batch *run, bundle *next)
{
    next->count = 0;
    for (size_t tiles = 0; !run->stopped && next->count < run->bundle_size && tiles < BUNDLE_TILES
                           && read_task(run, &next->tasks[next->count]);
         next->count++)
        if (next->tasks[next->count].tiling)
            tiles += mondrian_tiling_tile_count(next->tasks[next->count].tiling);
    if (next->count == 0 || !progress_is_on())
        return;
    const held_boards *held = &run->chooser.held;
    next->boards_so_far = run->replaying ? held->taken : (size_t)run->source.place;
    next->share = run->replaying ? (double)held->taken / (double)held->count
                                 : board_source_share(&run->source);
}

static void *work_until_done(void *closure);

/* Reading is serial. Where it is most of the work, threads that take turns at it only lose time. */
static bool is_worth_helping(const batch *run)
{
    return run->plan->work
           || (run->taken > 1 && run->reading < MOST_READING * (progress_seconds() - run->began));
}

/* Each bundle starts one more helper, so a small run starts few. One that fails is not missed. */
static bundle *take(batch *run)
{
    lock_eagerly(&run->intake);
    if (stops_at_limit(&run->chooser))
        wait_for(&run->selected, run->taken);
    if (run->taken >= run->ring_size)
        wait_for(&run->delivered, run->taken - run->ring_size + 1);
    bundle *next = &run->ring[run->taken % run->ring_size];
    double start = progress_seconds();
    fill(run, next);
    run->reading += progress_seconds() - start;
    bool found = next->count > 0;
    next->number = run->taken;
    run->taken += found;
    if (!found)
        run->most_helpers = 0;
    if (run->helper_count < run->most_helpers && is_worth_helping(run))
        run->helper_count +=
            pthread_create(&run->helpers[run->helper_count], NULL, work_until_done, run) == 0;
    pthread_mutex_unlock(&run->intake);
    return found ? next : NULL;
}

static void choose(batch *run, bundle *own)
{
    const batch_plan *plan = run->plan;
    for (board_task *task = own->tasks; task < own->tasks + own->count; task++) {
        if (!run->replaying)
            examine(&run->chooser, task);
        if (plan->names_colors && is_wanted(task) && (run->replaying || !run->chooser.best))
            make_coloring(run->chooser.options, task);
    }
    if (!run->chooser.needs_order)
        return;
    wait_for(&run->selected, own->number);
    for (board_task *task = own->tasks; task < own->tasks + own->count; task++) {
        if (!run->replaying)
            select_in_order(&run->chooser, task);
        if (plan->claim && is_wanted(task))
            plan->claim(plan->context, task);
    }
    advance(&run->selected);
}

static void deliver(batch *run, board_task *task)
{
    const batch_plan *plan = run->plan;
    if (plan->deliver && task->verdict != LEFT_OUT && task->verdict != ABSENT
        && !plan->deliver(plan->context, task))
        run->stopped = true;
    count_task(&run->tally, task, report_task(task));
}

/* Results leave at once and in whole lines, so a slow run can be watched, and a killed one read. */
static void deliver_bundle(batch *run, bundle *oldest)
{
    flockfile(stderr);
    if (run->shares_terminal)
        progress_clear();
    for (board_task *task = oldest->tasks; task < oldest->tasks + oldest->count; task++) {
        if (!run->stopped && !task->elsewhere)
            deliver(run, task);
        task_release(task);
    }
    if (finish_stdout() != 0)
        run->stopped = true;
    if (oldest->boards_so_far > 1)
        progress_of_batch(oldest->boards_so_far, oldest->share);
    funlockfile(stderr);
}

static void finish(batch *run, bundle *finished)
{
    lock_eagerly(&run->outlet);
    finished->ready = true;
    for (bundle *oldest; (oldest = &run->ring[run->delivered.count % run->ring_size])->ready;) {
        deliver_bundle(run, oldest);
        oldest->ready = false;
        advance(&run->delivered);
    }
    pthread_mutex_unlock(&run->outlet);
}

static void *work_until_done(void *closure)
{
    batch *run = closure;
    const batch_plan *plan = run->plan;
    for (bundle *own; (own = take(run));) {
        choose(run, own);
        for (board_task *task = own->tasks; plan->work && task < own->tasks + own->count; task++)
            if (is_wanted(task) && !task->elsewhere)
                plan->work(plan->context, task);
        finish(run, own);
        if (plan->follow_up)
            plan->follow_up(plan->context);
    }
    return NULL;
}

static void make_pass(batch *run)
{
    run->most_helpers = run->ring_size / SLOTS_PER_THREAD - 1;
    run->helper_count = 0;
    run->began = progress_seconds();
    run->reading = 0;
    work_until_done(run);
    for (size_t i = 0; i < run->helper_count; i++)
        pthread_join(run->helpers[i], NULL);
}

static void report_omissions(const invocation *call, const batch *run)
{
    progress_clear();
    report_untold();
    if (!given(call, "quiet"))
        report_passed_over(run->source.inputs);
    const criteria *asked = &call->asked;
    if (!run->stopped && !is_satisfied(&run->chooser) && asked->pick_count > 0)
        give_warning("--pick goes past the input, which has %ld board%s", run->source.place,
                     plural((size_t)run->source.place));
    else if (run->tally.left_out > 0 && run->tally.done + run->tally.skipped == 0
             && asked->shards == 0)
        give_warning("the selection leaves no board");
}

static void make_both_passes(const invocation *call, batch *run)
{
    make_pass(run);
    finish_selection(&run->chooser);
    run->replaying = true;
    make_pass(run);
    outcome so_far = run->tally.outcome;
    if (run->plan->conclude)
        run->tally.outcome = worse(so_far, run->plan->conclude(run->plan->context, so_far));
    report_omissions(call, run);
}

/* Someone who types moves and watches wants an answer to each. */
static bool read_moves_live(const invocation *call, const input_list *inputs)
{
    bool watched =
        inputs->is_typed && isatty(STDOUT_FILENO) && !mondrian_options_get(call->options, "steps");
    return mondrian_options_set(call->options, "live", NULL, NULL)
           && (!watched || mondrian_options_set(call->options, "steps", NULL, NULL));
}

tally run_batch(const invocation *call, const input_list *inputs, const batch_plan *plan)
{
    if (plan->is_live && inputs->has_stream && !read_moves_live(call, inputs))
        return (tally){.outcome = complain_of_memory()};
    if (inputs->is_typed)
        progress_start(false); /* it would overwrite what is typed */
    int jobs = mondrian_options_jobs(call->options);
    batch run = {
        .plan = plan,
        .chooser = selection_new(call, plan->order),
        .ring_size = SLOTS_PER_THREAD
                     * threads_within_limit(jobs < MOST_THREADS ? (size_t)jobs : MOST_THREADS),
        .shares_terminal = isatty(STDOUT_FILENO),
        .intake = PTHREAD_MUTEX_INITIALIZER,
        .source = {.options = call->options, .inputs = inputs},
        .selected = MILESTONE_AT_ZERO,
        .outlet = PTHREAD_MUTEX_INITIALIZER,
        .delivered = MILESTONE_AT_ZERO,
    };
    run.chooser.needs_order |= plan->claim != NULL;
    if (plan->rules)
        run.chooser.rules = plan->rules;
    /* A board must not wait in a bundle for a next one that may be long in coming. */
    bool bundles = plan->is_quick && !inputs->has_stream && !stops_at_limit(&run.chooser);
    run.bundle_size = bundles ? BUNDLE_BOARDS : 1;
    run.ring = calloc(run.ring_size, sizeof(bundle));
    board_task *tasks = calloc(run.ring_size * run.bundle_size, sizeof(board_task));
    for (size_t i = 0; run.ring && tasks && i < run.ring_size; i++)
        run.ring[i].tasks = tasks + i * run.bundle_size;
    if (run.ring && tasks)
        make_both_passes(call, &run);
    else
        run.tally.outcome = complain_of_memory();
    selection_release(&run.chooser);
    board_source_release(&run.source);
    free(tasks);
    free(run.ring);
    return run.tally;
}

tally run_over_inputs(const invocation *call, const batch_plan *plan)
{
    input_list inputs;
    tally sum = {.outcome = list_inputs(call, &inputs)};
    if (sum.outcome == EXIT_DONE)
        sum = run_batch(call, &inputs, plan);
    inputs_release(&inputs);
    return sum;
}
