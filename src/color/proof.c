/* Colors can be renamed, so one clique may be given its colors in advance. Near this anchor the
 * search need not refute each renaming of a dead end anew, which makes a proof many times shorter.
 * So the search runs in ever longer rounds, each anchored where the last had the most trouble. */
#include "color/proof.h"

#include "base/clock.h"
#include "base/sort.h"

enum {
    FIRST_ROUND_WORK = 100, /* for each vertex */
    ROUND_GROWTH = 3,
    ANCHOR_CANDIDATES = 16,
    SHRINK_WORK = 60000
};

typedef struct anchor {
    uint32_t members[BIT_SET_SIZE];
    int size;
    uint64_t weight;
} anchor;

/* Grows a clique from a vertex, always by the candidate with the most blame. `links` counts each
 * vertex's neighbors in the clique, and is all zero before and after. */
static anchor grow_anchor(const color_problem *problem, uint32_t next, uint8_t *links)
{
    const graph *graph = problem->graph;
    anchor clique = {.size = 0};
    while (next != NO_VERTEX && clique.size < problem->color_count) {
        uint32_t added = next;
        clique.members[clique.size++] = added;
        clique.weight += problem->blame[added] + 1;
        next = NO_VERTEX;
        for (size_t i = graph->first[added]; i < graph->first[added + 1]; i++) {
            uint32_t other = graph->neighbors[i];
            if (++links[other] == clique.size
                && (next == NO_VERTEX || problem->blame[other] > problem->blame[next]))
                next = other;
        }
    }
    for (int place = 0; place < clique.size; place++) {
        uint32_t member = clique.members[place];
        for (size_t i = graph->first[member]; i < graph->first[member + 1]; i++)
            links[graph->neighbors[i]] = 0;
    }
    return clique;
}

static bool choose_anchor(const color_problem *problem, anchor *best)
{
    uint32_t count = problem->graph->vertex_count;
    keyed *ranking = allocate(count, sizeof *ranking);
    uint8_t *links = allocate(count, sizeof *links);
    for (uint32_t vertex = 0; ranking && vertex < count; vertex++)
        ranking[vertex] = (keyed){UINT64_MAX - problem->blame[vertex], vertex};
    bool ok = ranking && links && sort_keyed(ranking, count);
    *best = (anchor){.size = 0};
    for (uint32_t rank = 0; ok && rank < count && rank < ANCHOR_CANDIDATES; rank++) {
        anchor clique = grow_anchor(problem, ranking[rank].index, links);
        if (clique.weight > best->weight)
            *best = clique;
    }
    free(ranking);
    free(links);
    return ok;
}

/* The anchor keeps the colors that it had last, as far as they differ. */
static verdict run_round(color_problem *problem, search_budget *budget)
{
    anchor clique;
    if (!choose_anchor(problem, &clique))
        return VERDICT_NO_MEMORY;
    bit_set unused = bits_below(problem->color_count);
    for (uint32_t vertex = 0; vertex < problem->graph->vertex_count; vertex++) {
        problem->allowed[vertex] = unused;
        problem->blame[vertex] = 0;
    }
    for (int place = 0; place < clique.size; place++) {
        uint32_t member = clique.members[place];
        problem->allowed[member] = only_bit(preferred_color(problem, member, unused));
        unused &= ~problem->allowed[member];
    }
    return color_problem_solve(problem, budget);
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
    while (result == VERDICT_UNDECIDED && budget->work > 0 && clock_seconds() < budget->deadline) {
        search_budget round = {work < budget->work ? work : budget->work, budget->deadline};
        budget->work -= round.work;
        result = run_round(problem, &round);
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
bool shrink_witness(vertex_list *witness, int color_count, subgraph *part, double deadline)
{
    search_budget budget = {SHRINK_WORK, deadline};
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
