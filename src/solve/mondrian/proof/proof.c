/* Threads take tasks from one agenda. Each task has a rank, which is its score when all boards are
 * wanted and its number otherwise, and only the finds of the lowest rank are kept. A task is given
 * up only for a find of a lower rank, so the result does not depend on which thread is faster.
 *
 * The caller's thread works too, keeps the watch, and starts the others once that is worth it. In
 * the midst of a task, a thread may turn to the search for a while. What that finds is for a run
 * that is cut short, and changes nothing in the proof. */
#include "solve/mondrian/proof/proof.h"

#include "solve/mondrian/proof/agenda.h"
#include "solve/mondrian/proof/pack.h"
#include "solve/mondrian/proof/share.h"
#include "solve/mondrian/threads.h"

#include <limits.h>
#include <stdatomic.h>

enum {
    MAX_THREADS = 256,
    IDLE = INT_MAX /* as the score of a worker's task */
};

static const double seconds_before_threads = 0.005;

typedef struct worker {
    struct proof *shared;
    thread thread;
    task current;
    share time;
} worker;

typedef struct proof {
    int highest_score;
    atomic_bool stopped;
    atomic_bool is_out_of_memory;
    atomic_int busy_helpers;
    atomic_int lower_bound;
    const solve_settings *settings;
    search *hunt;

    /* For the caller's thread, which is the first worker. */
    watch *timer;
    worker *workers;
    int worker_count;
    int wanted_workers;

    /* The lock guards the rest, and the score of each worker's task. */
    mutex lock;
    agenda tasks;
    finds *best;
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
        finds_clear(shared->best);
        shared->best_rank = rank_of(shared, &self->current);
        shared->best->score = self->current.score;
        shared->has_too_many = false;
    }
    bool wanted = matters(shared, &self->current);
    if (wanted && shared->best->list.count == MAX_FINDS) {
        shared->has_too_many = true;
    } else if (wanted && !finds_add(shared->best, found, self->current.number)) {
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
static void keep_watch(proof *shared)
{
    if (shared->stopped)
        return;
    mutex_lock(&shared->lock);
    int lowest = min_int(shared->tasks.next.score, shared->best->score);
    for (int i = 0; i < shared->worker_count; i++)
        lowest = min_int(lowest, shared->workers[i].current.score);
    mutex_unlock(&shared->lock);
    shared->lower_bound = lowest;
    shared->timer->progress.lower_bound = lowest;
    if (!watch_allows_more(shared->timer))
        shared->stopped = true;
    else if (shared->timer->progress.seconds >= seconds_before_threads)
        start_helpers(shared);
}

static bool is_running(void *closure)
{
    worker *self = closure;
    if (self == self->shared->workers)
        keep_watch(self->shared);
    return !self->shared->stopped;
}

/* Makes one attempt, and says whether the run goes on. A thread that may not search rests, for many
 * that stayed with a hopeless proof would keep the caller's thread from the lock and the watch. */
static bool search_once(worker *self)
{
    if (self - self->shared->workers >= MAX_SEARCHING_THREADS)
        thread_sleep(5000);
    else if (!search_attempt(self->shared->hunt, (leave){is_running, self}))
        stop_for_memory(self->shared);
    return is_running(self);
}

/* Gives the search the time that it is owed, and says whether the run goes on. */
static bool take_turns(worker *self)
{
    proof *shared = self->shared;
    int gap = search_best_score(shared->hunt) - shared->lower_bound;
    share_count_proving(&self->time, gap, shared->settings->time_limit);
    while (share_is_owed(&self->time) && search_once(self))
        share_count_searching(&self->time);
    return is_running(self);
}

/* Doing a little needless work is cheaper than waiting for the lock. */
static bool may_go_on(void *closure)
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
        has_task = has_more && agenda_take(&shared->tasks, &self->current)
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
    self->time = share_start();
    while (take_task(self)) {
        const task *current = &self->current;
        pace paced = {current->part, current->part_count, .asked = {may_go_on, self}};
        pack_batch(&current->group, &paced, (layout_sink){take_layout, self});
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
        keep_watch(shared);
    }
    for (int i = 1; i < shared->worker_count; i++)
        thread_join(shared->workers[i].thread);

    if (shared->is_out_of_memory)
        return PROOF_NO_MEMORY;
    if (shared->stopped)
        return PROOF_CUT_SHORT;
    return shared->has_too_many ? PROOF_TOO_MANY_FINDS : PROOF_COMPLETE;
}

proof_end prove_best_layouts(problem posed, watch *timer, finds *best)
{
    const solve_settings *settings = timer->settings;
    best->score = search_best_score(timer->hunt);
    proof shared = {.highest_score = best->score - !settings->all,
                    .settings = settings,
                    .hunt = timer->hunt,
                    .timer = timer,
                    .wanted_workers = max_int(1, min_int(settings->jobs, MAX_THREADS)),
                    .tasks = agenda_start(posed),
                    .best = best,
                    .best_rank = UINT64_MAX};
    shared.workers = allocate((size_t)shared.wanted_workers, sizeof *shared.workers);
    proof_end end = PROOF_NO_MEMORY;
    if (shared.workers && mutex_init(&shared.lock)) {
        end = run_proof(&shared);
        mutex_destroy(&shared.lock);
    }
    agenda_release(&shared.tasks);
    free(shared.workers);
    return end;
}
