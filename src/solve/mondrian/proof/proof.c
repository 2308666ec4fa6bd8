/* Threads take tasks from one queue. Each task has a rank, which is its score when all boards are
 * wanted and its number otherwise, and only the results of the lowest rank are kept. A task is
 * given up only for a result of a lower rank, so the result does not depend on which thread is
 * faster.
 *
 * The caller's thread works too, keeps the monitor, and starts the others once that is worth it. In
 * the midst of a task, a thread may turn to the search for a while. What that finds is for a run
 * that is cut short, and changes nothing in the proof. */
#include "solve/mondrian/proof/proof.h"

#include "base/clock.h"
#include "solve/mondrian/proof/placing.h"
#include "solve/mondrian/proof/tasks.h"
#include "solve/mondrian/threads.h"

#include <limits.h>
#include <math.h>
#include <stdatomic.h>

enum {
    MAX_THREADS = 256,
    IDLE = INT_MAX /* as the score of a worker's task */
};

static const double seconds_before_threads = 0.005;
static const double growth_per_score = 4; /* of a proof's time; it is seldom less */
static const double longest_wait = 3600;  /* stands for the limit if that is longer */
static const double favor = 32; /* the most that one side gets for a second of the other */

typedef struct worker {
    struct proof *shared;
    thread thread;
    task current;
    double counted_to; /* by the clock */
    double proving;    /* the seconds spent on it */
    double owed;       /* the seconds that the search has earned */
} worker;

typedef struct proof {
    int highest_score;
    atomic_bool stopped;
    atomic_bool is_out_of_memory;
    atomic_int busy_helpers;
    atomic_int lower_bound;
    const solve_settings *settings;
    search *searcher;

    /* For the caller's thread, which is the first worker. */
    monitor *run;
    worker *workers;
    int worker_count;
    int wanted_workers;

    /* The lock guards the rest, and the score of each worker's task. */
    mutex lock;
    task_queue tasks;
    results *best;
    uint64_t best_rank;
    bool has_too_many;
} proof;

static uint64_t rank_of(const proof *shared, const task *ranked)
{
    return shared->settings->all ? (uint64_t)ranked->score : ranked->number;
}

/* Whether a task can still change the result. The lock must be held. */
static bool matters(const proof *shared, const task *open)
{
    uint64_t rank = rank_of(shared, open);
    return open->score <= shared->highest_score
           && (rank < shared->best_rank || (rank == shared->best_rank && !shared->has_too_many));
}

static void stop_for_memory(proof *shared)
{
    shared->is_out_of_memory = true;
    shared->stopped = true;
}

static bool take_layout(void *closure, const layout *found)
{
    worker *self = closure;
    proof *shared = self->shared;
    mutex_lock(&shared->lock);
    if (rank_of(shared, &self->current) < shared->best_rank) {
        shared->best->list.count = shared->best->boxes.count = 0;
        shared->best_rank = rank_of(shared, &self->current);
        shared->best->score = self->current.score;
        shared->has_too_many = false;
    }
    bool wanted = matters(shared, &self->current);
    if (wanted && shared->best->list.count == MAX_RESULTS) {
        shared->has_too_many = true;
    } else if (wanted && !results_add(shared->best, found, self->current.number)) {
        stop_for_memory(shared);
    }
    mutex_unlock(&shared->lock);
    return wanted && shared->settings->all && !shared->stopped;
}

static void *help(void *closure);

static void start_helpers(proof *shared)
{
    while (shared->worker_count < shared->wanted_workers) {
        worker *helper = &shared->workers[shared->worker_count];
        *helper = (worker){.shared = shared, .current.score = IDLE};
        shared->busy_helpers++;
        if (thread_start(&helper->thread, help, helper)) {
            shared->worker_count++;
        } else {
            shared->busy_helpers--;
            shared->wanted_workers = shared->worker_count;
        }
    }
}

/* After a stop, workers drop tasks that they have not finished, so the bound must stay. */
static void update_monitor(proof *shared)
{
    if (shared->stopped)
        return;
    mutex_lock(&shared->lock);
    int lowest = min_int(shared->tasks.next.score, shared->best->score);
    for (int i = 0; i < shared->worker_count; i++)
        lowest = min_int(lowest, shared->workers[i].current.score);
    mutex_unlock(&shared->lock);
    shared->lower_bound = lowest;
    shared->run->progress.lower_bound = lowest;
    if (!monitor_allows_more(shared->run))
        shared->stopped = true;
    else if (shared->run->progress.seconds >= seconds_before_threads)
        start_helpers(shared);
}

static bool is_running(void *closure)
{
    worker *self = closure;
    if (self == self->shared->workers)
        update_monitor(self->shared);
    return !self->shared->stopped;
}

/* Makes one attempt, and says whether the run goes on. A thread that may not search rests, for many
 * that stayed with a hopeless proof would keep the caller's thread from the lock and the monitor.
 */
static bool search_once(worker *self)
{
    if (self - self->shared->workers >= MAX_SEARCHING_THREADS)
        thread_sleep(5000);
    else if (!search_attempt(self->shared->searcher, (cancel_check){is_running, self}))
        stop_for_memory(self->shared);
    return is_running(self);
}

/* The two get equal shares when the proof is likely to end just at the time limit. */
double search_seconds_earned(double proving, int gap, double time_limit)
{
    double overrun = proving * pow(growth_per_score, gap - 1) / fmin(time_limit, longest_wait);
    return fmin(fmax(overrun, 1 / favor), favor);
}

static double lap(worker *self)
{
    double before = self->counted_to;
    self->counted_to = clock_seconds();
    return self->counted_to - before;
}

/* Gives the search the time that it is owed, and says whether the run goes on. */
static bool take_turns(worker *self)
{
    proof *shared = self->shared;
    int gap = search_best_score(shared->searcher) - shared->lower_bound;
    double seconds = lap(self);
    self->proving += seconds;
    self->owed += seconds * search_seconds_earned(self->proving, gap, shared->settings->time_limit);
    while (self->owed > 0 && search_once(self))
        self->owed -= lap(self);
    return is_running(self);
}

/* Doing a little needless work is cheaper than waiting for the lock. */
static bool may_continue(void *closure)
{
    worker *self = closure;
    bool wanted = true;
    if (mutex_try_lock(&self->shared->lock)) {
        wanted = matters(self->shared, &self->current);
        mutex_unlock(&self->shared->lock);
    }
    return wanted && take_turns(self);
}

static bool take_task(worker *self)
{
    proof *shared = self->shared;
    bool has_task = false;
    for (bool has_more = true; has_more && !has_task;) {
        mutex_lock(&shared->lock);
        self->current.score = IDLE;
        has_more = matters(shared, &shared->tasks.next) && !shared->tasks.is_exhausted;
        has_task = has_more && task_queue_take(&shared->tasks, &self->current)
                   && matters(shared, &self->current);
        if (shared->tasks.is_out_of_memory)
            stop_for_memory(shared);
        mutex_unlock(&shared->lock);
        if (has_more && !take_turns(self))
            return false;
    }
    return has_task;
}

/* Whether the proof has come to sets that are too large for it. */
static bool is_stuck(proof *shared)
{
    mutex_lock(&shared->lock);
    bool stuck = shared->tasks.is_exhausted && matters(shared, &shared->tasks.next);
    mutex_unlock(&shared->lock);
    return stuck;
}

static void work(worker *self)
{
    self->counted_to = clock_seconds();
    while (take_task(self)) {
        const task *current = &self->current;
        work_share work = {current->part, current->part_count, .check = {may_continue, self}};
        place_group(&current->group, &work, (layout_sink){take_layout, self});
    }
    while (is_stuck(self->shared) && search_once(self))
        continue;
}

static void *help(void *closure)
{
    worker *self = closure;
    work(self);
    self->shared->busy_helpers--;
    return NULL;
}

static proof_end run_proof(proof *shared)
{
    shared->workers[0] = (worker){.shared = shared, .current.score = IDLE};
    shared->worker_count = 1;
    work(&shared->workers[0]);
    shared->wanted_workers = shared->worker_count;
    while (shared->busy_helpers > 0) {
        thread_sleep(500);
        update_monitor(shared);
    }
    for (int i = 1; i < shared->worker_count; i++)
        thread_join(shared->workers[i].thread);

    if (shared->is_out_of_memory)
        return PROOF_NO_MEMORY;
    if (shared->stopped)
        return PROOF_CUT_SHORT;
    return shared->has_too_many ? PROOF_TOO_MANY_RESULTS : PROOF_COMPLETE;
}

proof_end prove_best_layouts(problem posed, monitor *run, results *best)
{
    const solve_settings *settings = run->settings;
    best->score = search_best_score(run->searcher);
    proof shared = {.highest_score = best->score - !settings->all,
                    .settings = settings,
                    .searcher = run->searcher,
                    .run = run,
                    .wanted_workers = max_int(1, min_int(settings->jobs, MAX_THREADS)),
                    .tasks = task_queue_start(posed),
                    .best = best,
                    .best_rank = UINT64_MAX};
    shared.workers = allocate((size_t)shared.wanted_workers, sizeof *shared.workers);
    proof_end end = PROOF_NO_MEMORY;
    if (shared.workers && mutex_init(&shared.lock)) {
        end = run_proof(&shared);
        mutex_destroy(&shared.lock);
    }
    task_queue_release(&shared.tasks);
    free(shared.workers);
    return end;
}
