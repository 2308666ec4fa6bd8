/* The search's main loop: decide, deduce, learn, and now and then start afresh. */
#include "color/search.h"

#include "base/clock.h"
#include "color/search_state.h"

#include <string.h>

enum {
    RESTART_CONFLICTS = 128,
    STEADY_CONFLICTS = 1000,
    FIRST_CLAUSE_LIMIT = 1000,
    CLAUSE_LIMIT_STEP = 300,
    WORK_BETWEEN_CLOCKS = 10000
};

static const double QUICK_FADE = 1.1;
static const double STEADY_FADE = 1.02;
static const double REPORT_SECONDS = 0.1;

search_timer timer_start(double seconds, bool (*report)(void *context), void *context)
{
    double now = clock_seconds();
    return (search_timer){now + seconds, report, context, now + REPORT_SECONDS};
}

bool timer_is_running(search_timer *timer)
{
    double now = clock_seconds();
    if (timer->report && now >= timer->next_report && now < timer->deadline) {
        if (!timer->report(timer->context))
            timer->deadline = now;
        timer->next_report = clock_seconds() + REPORT_SECONDS;
    }
    return now < timer->deadline;
}

bool color_problem_init(color_problem *problem, const graph *graph, int color_count)
{
    uint32_t count = graph->vertex_count;
    *problem = (color_problem){graph, color_count, allocate(count, sizeof(bit_set)),
                               allocate(count, sizeof(uint8_t)), allocate(count, sizeof(uint64_t))};
    if (!problem->allowed || !problem->colors || !problem->blame)
        return false;
    for (uint32_t vertex = 0; vertex < count; vertex++)
        problem->allowed[vertex] = bits_below(color_count);
    return true;
}

void color_problem_release(color_problem *problem)
{
    free(problem->allowed);
    free(problem->colors);
    free(problem->blame);
}

static bool allocate_state(search_state *search)
{
    uint32_t vertex_count = search->problem->graph->vertex_count;
    while (1 << search->color_bits < search->problem->color_count)
        search->color_bits++;
    size_t count = (size_t)vertex_count << search->color_bits;
    if (count > UINT32_MAX / 2)
        return false;
    search->claim_count = count;
    search->values = allocate(2 * count, sizeof *search->values);
    search->claims = allocate(count, sizeof *search->claims);
    search->remaining = allocate(vertex_count, sizeof *search->remaining);
    search->trail = allocate(count, sizeof *search->trail);
    search->levels = allocate((size_t)vertex_count + 1, sizeof *search->levels);
    search->watches = allocate(2 * count, sizeof *search->watches);
    return search->values && search->claims && search->remaining && search->trail && search->levels
           && search->watches && activity_init(&search->undecided, vertex_count)
           && ARRAY_RESERVE(&search->learned, count) && ARRAY_RESERVE(&search->marked, count);
}

static void release_state(search_state *search)
{
    for (size_t i = 0; search->watches && i < 2 * search->claim_count; i++)
        free(search->watches[i].items);
    free(search->watches);
    free(search->values);
    free(search->claims);
    free(search->remaining);
    free(search->trail);
    free(search->levels);
    free(search->clauses.items);
    free(search->learned.items);
    free(search->marked.items);
    activity_release(&search->undecided);
}

static void deny_forbidden_colors(search_state *search)
{
    const color_problem *problem = search->problem;
    for (uint32_t vertex = 0; vertex < problem->graph->vertex_count; vertex++) {
        search->remaining[vertex] = bits_below(problem->color_count);
        for (bit_set forbidden = search->remaining[vertex] & ~problem->allowed[vertex]; forbidden;
             forbidden = without_lowest_bit(forbidden))
            deduce(search, negated(has_color(search, vertex, lowest_bit(forbidden))),
                   (cause){CAUSE_NONE, 0});
    }
}

/* Gives the most active open vertex its preferred color. False if all have a color. */
static bool decide(search_state *search)
{
    while (search->undecided.heap_size > 0) {
        uint32_t vertex = activity_pop(&search->undecided);
        int color = preferred_color(search->problem, vertex, search->remaining[vertex]);
        literal choice = has_color(search, vertex, color);
        if (search->values[choice] == 0) {
            search->levels[search->level++].trail_start = search->trail_length;
            return deduce(search, choice, (cause){CAUSE_NONE, 0});
        }
    }
    return false;
}

/* The record sinks a little with each conflict, or one that leads nowhere would stand forever. */
static void keep_record(search_state *search)
{
    uint32_t length = search->levels[search->level - 1].trail_start;
    if (length < search->record_length) {
        search->record_length--;
        return;
    }
    search->record_length = length;
    for (; search->recorded < length; search->recorded++) {
        literal fact = search->trail[search->recorded];
        if (!is_denial(fact))
            search->problem->colors[vertex_of(search, fact)] = (uint8_t)color_of(search, fact);
    }
}

static void resolve_conflict(search_state *search)
{
    search->is_steady = search->conflict_count >= STEADY_CONFLICTS;
    if (search->is_steady)
        keep_record(search);
    learn_from_conflict(search);
    activity_fade(&search->undecided, search->is_steady ? STEADY_FADE : QUICK_FADE);
}

/* When to restart and to forget. The runs last 1, 1, 2, 1, 1, 2, 4, ... units (Luby's sequence, by
 * Knuth's rule), so some run is long enough for any problem. */
typedef struct schedule {
    uint64_t round;
    uint64_t run_length;
    uint64_t next_restart;
    size_t clause_limit;
} schedule;

static void restart(search_state *search, schedule *plan)
{
    bool round_is_over = (plan->round & -plan->round) == plan->run_length;
    plan->round += round_is_over;
    plan->run_length = round_is_over ? 1 : 2 * plan->run_length;
    plan->next_restart = search->conflict_count + plan->run_length * RESTART_CONFLICTS;
    undo_deductions(search, 0);
    if (search->clause_count > plan->clause_limit) {
        forget_learned_clauses(search);
        plan->clause_limit += CLAUSE_LIMIT_STEP;
    }
}

static bool is_out_of_budget(const search_budget *budget, int64_t *next_clock)
{
    if (budget->work > *next_clock)
        return budget->work < 0;
    *next_clock = budget->work - WORK_BETWEEN_CLOCKS;
    return budget->work < 0 || !timer_is_running(budget->timer);
}

static verdict run_search(search_state *search)
{
    schedule plan = {1, 1, RESTART_CONFLICTS, FIRST_CLAUSE_LIMIT};
    int64_t next_clock = search->budget->work;
    while (!search->failed) {
        if (is_out_of_budget(search->budget, &next_clock))
            return VERDICT_UNDECIDED;
        if (!deduce_consequences(search)) {
            if (search->level == 0)
                return VERDICT_UNCOLORABLE;
            resolve_conflict(search);
        } else if (search->conflict_count >= plan.next_restart) {
            restart(search, &plan);
        } else if (!decide(search)) {
            return VERDICT_COLORABLE;
        }
    }
    return VERDICT_NO_MEMORY;
}

verdict color_problem_solve(color_problem *problem, search_budget *budget)
{
    search_state search = {.problem = problem, .budget = budget};
    verdict result = VERDICT_NO_MEMORY;
    memset(problem->blame, 0, problem->graph->vertex_count * sizeof *problem->blame);
    if (allocate_state(&search)) {
        deny_forbidden_colors(&search);
        result = run_search(&search);
    }
    if (search.failed)
        result = VERDICT_NO_MEMORY;
    if (result == VERDICT_UNCOLORABLE)
        blame_final_conflict(&search);
    if (result == VERDICT_COLORABLE)
        for (uint32_t vertex = 0; vertex < problem->graph->vertex_count; vertex++)
            problem->colors[vertex] = (uint8_t)lowest_bit(search.remaining[vertex]);
    release_state(&search);
    return result;
}
