/* Lower bounds that can be seen at a glance: cliques, odd wheels and odd cycles. */
#include "color/attempt.h"

enum {
    CLIQUE_STEPS = 1000, /* for each vertex; a touch graph needs far fewer */
    ODD_CYCLE_COLORS = 3,
    ODD_WHEEL_COLORS = 4
};

/* Branch and bound for the largest clique among at most 64 vertices. */
typedef struct clique_search {
    bit_set neighbors[BIT_SET_SIZE];
    bit_set best;
    int best_size;
    int steps_left;
} clique_search;

static void extend_clique(clique_search *search, bit_set clique, int size, bit_set candidates)
{
    if (size > search->best_size) {
        search->best = clique;
        search->best_size = size;
    }
    int reach = size + count_bits(candidates);
    for (; reach > search->best_size && search->steps_left > 0; reach--) {
        int next = lowest_bit(candidates);
        candidates = without_lowest_bit(candidates);
        search->steps_left--;
        extend_clique(search, clique | only_bit(next), size + 1,
                      candidates & search->neighbors[next]);
    }
}

/* The largest clique of a small graph, if it has more than `to_beat` vertices; else nothing. */
static bit_set larger_clique(const graph *small, int to_beat)
{
    clique_search search;
    search.best = 0;
    search.best_size = to_beat;
    search.steps_left = CLIQUE_STEPS;
    bit_set candidates = 0;
    for (uint32_t vertex = 0; vertex < small->vertex_count; vertex++) {
        search.neighbors[vertex] = 0;
        for (size_t i = small->first[vertex]; i < small->first[vertex + 1]; i++)
            search.neighbors[vertex] |= only_bit((int)small->neighbors[i]);
        if (graph_degree(small, vertex) >= (size_t)to_beat)
            candidates |= only_bit((int)vertex);
    }
    extend_clique(&search, 0, 0, candidates);
    return search.best;
}

/* Looks for a better clique in which `vertex` is the first to be peeled. */
static bool try_clique_at(subgraph *part, const peeling *peeling, uint32_t vertex, coloring *out)
{
    const graph *whole = part->whole;
    uint32_t later[BIT_SET_SIZE];
    int count = 0;
    for (size_t i = whole->first[vertex]; i < whole->first[vertex + 1] && count < BIT_SET_SIZE;
         i++) {
        later[count] = whole->neighbors[i];
        count += peeling->ranks[later[count]] > peeling->ranks[vertex];
    }
    if (count < out->lower_bound)
        return true;
    if (!subgraph_select(part, later, (size_t)count))
        return false;
    bit_set others = larger_clique(&part->induced, out->lower_bound - 1);
    if (!others)
        return true;

    out->lower_bound = 1 + count_bits(others);
    out->witness.count = 0;
    bool ok = ARRAY_PUSH(&out->witness, vertex);
    for (; ok && others; others = without_lowest_bit(others))
        ok = ARRAY_PUSH(&out->witness, part->members.items[lowest_bit(others)]);
    return ok;
}

static bool find_clique(subgraph *part, const peeling *peeling, coloring *out)
{
    out->lower_bound = 1;
    bool ok = ARRAY_PUSH(&out->witness, 0);
    for (uint32_t vertex = 0; ok && vertex < part->whole->vertex_count; vertex++)
        if (peeling->depths[vertex] >= (uint32_t)out->lower_bound)
            ok = try_clique_at(part, peeling, vertex, out);
    return ok;
}

/* A breadth-first forest. An edge within one of its levels closes an odd cycle, and a graph without
 * such an edge is bipartite. */
typedef struct forest {
    uint32_t *levels; /* from 1; 0 for a vertex that is not reached */
    uint32_t *parents;
    uint32_t *queue;
} forest;

static bool find_level_edge(const graph *graph, forest *forest, edge *out)
{
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        forest->levels[vertex] = 0;
    uint32_t reached = 0;
    for (uint32_t root = 0, done = 0; done < graph->vertex_count; done++) {
        if (done == reached) {
            while (forest->levels[root] != 0)
                root++;
            forest->levels[root] = 1;
            forest->queue[reached++] = root;
        }
        uint32_t vertex = forest->queue[done];
        for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++) {
            uint32_t other = graph->neighbors[i];
            if (forest->levels[other] == forest->levels[vertex]) {
                *out = (edge){vertex, other};
                return true;
            }
            if (forest->levels[other] == 0) {
                forest->levels[other] = forest->levels[vertex] + 1;
                forest->parents[other] = vertex;
                forest->queue[reached++] = other;
            }
        }
    }
    return false;
}

/* Appends, in order, the cycle that an edge within a level closes. */
static bool trace_cycle(const forest *forest, edge closing, vertex_list *out)
{
    size_t length = 1;
    for (edge ends = closing; ends.from != ends.to; length += 2)
        ends = (edge){forest->parents[ends.from], forest->parents[ends.to]};
    if (!ARRAY_RESERVE(out, out->count + length))
        return false;
    uint32_t *cycle = out->items + out->count;
    for (size_t step = 0; step <= length / 2; step++) {
        cycle[step] = closing.from;
        cycle[length - 1 - step] = closing.to;
        closing = (edge){forest->parents[closing.from], forest->parents[closing.to]};
    }
    out->count += length;
    return true;
}

static bool find_odd_cycle(const graph *graph, forest *forest, coloring *out)
{
    edge closing;
    if (!find_level_edge(graph, forest, &closing))
        return true;
    out->lower_bound = ODD_CYCLE_COLORS;
    out->witness_kind = WITNESS_SEARCH;
    out->witness.count = 0;
    return trace_cycle(forest, closing, &out->witness);
}

/* An odd wheel is an odd cycle among the neighbors of its hub. */
static bool find_odd_wheel(subgraph *part, const peeling *peeling, forest *forest, coloring *out)
{
    const graph *whole = part->whole;
    for (uint32_t hub = 0; hub < whole->vertex_count; hub++) {
        size_t degree = graph_degree(whole, hub);
        if (degree < 5 || peeling->depths[hub] < 3)
            continue;
        if (!subgraph_select(part, whole->neighbors + whole->first[hub], degree))
            return false;
        edge closing;
        if (!find_level_edge(&part->induced, forest, &closing))
            continue;

        out->lower_bound = ODD_WHEEL_COLORS;
        out->witness_kind = WITNESS_ODD_WHEEL;
        out->witness.count = 0;
        if (!ARRAY_PUSH(&out->witness, hub) || !trace_cycle(forest, closing, &out->witness))
            return false;
        for (size_t i = 1; i < out->witness.count; i++)
            out->witness.items[i] = part->members.items[out->witness.items[i]];
        break;
    }
    return true;
}

bool find_plain_bound(subgraph *part, const peeling *peeling, coloring *out)
{
    size_t count = part->whole->vertex_count;
    out->witness_kind = WITNESS_CLIQUE;
    if (count == 0)
        return true;
    if (!find_clique(part, peeling, out))
        return false;
    if (out->lower_bound >= ODD_WHEEL_COLORS)
        return true;

    uint32_t *room = allocate(count, 3 * sizeof *room);
    if (!room)
        return false;
    forest forest = {room, room + count, room + 2 * count};
    bool ok = out->lower_bound < ODD_CYCLE_COLORS ? find_odd_cycle(part->whole, &forest, out)
                                                  : find_odd_wheel(part, peeling, &forest, out);
    free(room);
    return ok;
}
