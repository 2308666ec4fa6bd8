/* Whether a part of a graph can be colored on its own, and if not, how little of it shows that.
 *
 * Colors can be renamed, so one clique may be given its colors in advance. Near this anchor the
 * search need not refute each renaming of a dead end anew, which makes it many times shorter.
 * So the search runs in ever longer rounds, each anchored where the last had the most trouble. */
#include "color/attempt.h"

enum {
    FIRST_ROUND_WORK = 300, /* for each vertex */
    ROUND_GROWTH = 3,
    SHRINK_WORK = 60000
};

static uint32_t most_blamed(const color_problem *problem)
{
    uint32_t best = NO_VERTEX;
    for (uint32_t vertex = 0; vertex < problem->graph->vertex_count; vertex++)
        if (best == NO_VERTEX || problem->blame[vertex] > problem->blame[best])
            best = vertex;
    return best;
}

/* Grows the anchor greedily by blame. It keeps the colors that it had last, where they differ. */
static bool move_anchor(color_problem *problem)
{
    const graph *graph = problem->graph;
    uint8_t *links = allocate(graph->vertex_count, sizeof *links); /* neighbors in the anchor */
    if (!links)
        return false;
    bit_set unused = bits_below(problem->color_count);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        problem->allowed[vertex] = unused;

    uint32_t next = most_blamed(problem);
    for (int size = 1; next != NO_VERTEX && unused; size++) {
        uint32_t added = next;
        problem->allowed[added] = only_bit(preferred_color(problem, added, unused));
        unused &= ~problem->allowed[added];
        next = NO_VERTEX;
        for (size_t i = graph->first[added]; i < graph->first[added + 1]; i++) {
            uint32_t other = graph->neighbors[i];
            if (++links[other] == size
                && (next == NO_VERTEX || problem->blame[other] > problem->blame[next]))
                next = other;
        }
    }
    free(links);
    return true;
}

static bool list_blamed(const subgraph *part, const color_problem *problem, vertex_list *out)
{
    out->count = 0;
    for (size_t i = 0; i < part->members.count; i++)
        if (problem->blame[i] > 0 && !ARRAY_PUSH(out, part->members.items[i]))
            return false;
    return true;
}

verdict color_part_alone(const subgraph *part, color_problem *problem, search_budget *budget,
                         vertex_list *witness)
{
    verdict result = VERDICT_UNDECIDED;
    int64_t work = FIRST_ROUND_WORK * (int64_t)part->members.count;
    while (result == VERDICT_UNDECIDED && budget->work > 0 && timer_is_running(budget->timer)) {
        search_budget round = {work < budget->work ? work : budget->work, budget->timer};
        budget->work -= round.work;
        result = move_anchor(problem) ? color_problem_solve(problem, &round) : VERDICT_NO_MEMORY;
        budget->work += round.work;
        work *= ROUND_GROWTH;
    }
    if (result == VERDICT_UNCOLORABLE && !list_blamed(part, problem, witness))
        return VERDICT_NO_MEMORY;
    return result;
}

static verdict try_without(vertex_list *witness, size_t left_out, int color_count, subgraph *part,
                           search_budget *budget)
{
    subgraph_clear(part);
    for (size_t i = 0; i < witness->count; i++)
        if (i != left_out && !subgraph_add(part, witness->items[i]))
            return VERDICT_NO_MEMORY;
    color_problem problem = {0};
    verdict result = VERDICT_NO_MEMORY;
    if (subgraph_induce(part) && color_problem_init(&problem, &part->induced, color_count))
        result = color_part_alone(part, &problem, budget, witness);
    color_problem_release(&problem);
    return result;
}

/* The last `needed` vertices are in every smaller witness too, so they stay where they are. */
bool shrink_witness(vertex_list *witness, int color_count, subgraph *part, search_timer *timer)
{
    search_budget budget = {SHRINK_WORK, timer};
    for (size_t needed = 0; needed < witness->count;) {
        verdict result =
            try_without(witness, witness->count - 1 - needed, color_count, part, &budget);
        if (result == VERDICT_COLORABLE)
            needed++;
        else if (result != VERDICT_UNCOLORABLE)
            return result == VERDICT_UNDECIDED;
    }
    return true;
}
