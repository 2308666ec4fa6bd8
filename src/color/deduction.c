/* Drawing the consequences of the search's decisions, and taking them back. */
#include "color/search_state.h"

/* A vertex takes its last color. With none left, claiming the one just denied is the conflict. */
static bool follow_denial(search_state *search, literal fact)
{
    uint32_t vertex = vertex_of(search, fact);
    bit_set remaining = search->remaining[vertex];
    if (has_several_bits(remaining))
        return true;
    literal last = remaining ? has_color(search, vertex, lowest_bit(remaining)) : negated(fact);
    return deduce(search, last, (cause){CAUSE_LAST_COLOR, 0});
}

/* A vertex's color is denied to its neighbors, and all other colors to the vertex. */
static bool follow_color(search_state *search, literal fact)
{
    const graph *graph = search->problem->graph;
    uint32_t vertex = vertex_of(search, fact);
    int color = color_of(search, fact);
    cause clash = {CAUSE_CLASH, negated(fact)};
    for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
        if (!deduce(search, negated(has_color(search, graph->neighbors[i], color)), clash))
            return false;
    for (bit_set others = search->remaining[vertex] & ~only_bit(color); others;
         others = without_lowest_bit(others))
        if (!deduce(search, negated(has_color(search, vertex, lowest_bit(others))), clash))
            return false;
    return true;
}

/* Moves a watch from a false literal to one that is not false, if the clause has such a third. */
static bool move_watch(search_state *search, watch entry, literal falsified)
{
    clause *watched = clause_at(search, entry.clause);
    literal *literals = watched->literals;
    for (uint32_t i = 2; i < watched->size; i++)
        if (search->values[literals[i]] >= 0) {
            literals[0] = entry.blocker;
            literals[1] = literals[i];
            literals[i] = falsified;
            add_watch(search, literals[1], entry);
            return true;
        }
    return false;
}

static bool follow_clauses(search_state *search, literal falsified)
{
    watch_list *list = &search->watches[falsified];
    size_t kept = 0;
    bool consistent = true;
    for (size_t i = 0; i < list->count; i++) {
        watch entry = list->items[i];
        if (consistent && search->values[entry.blocker] <= 0) {
            const literal *pair = clause_at(search, entry.clause)->literals;
            entry.blocker = pair[0] == falsified ? pair[1] : pair[0];
            if (search->values[entry.blocker] <= 0 && move_watch(search, entry, falsified))
                continue;
            consistent = deduce(search, entry.blocker, (cause){CAUSE_CLAUSE, entry.clause});
        }
        list->items[kept++] = entry;
    }
    list->count = kept;
    return consistent;
}

bool deduce_consequences(search_state *search)
{
    while (search->followed < search->trail_length) {
        literal fact = search->trail[search->followed++];
        search->budget->work--;
        bool consistent =
            is_denial(fact) ? follow_denial(search, fact) : follow_color(search, fact);
        if (!consistent || !follow_clauses(search, negated(fact)))
            return false;
    }
    return true;
}

void undo_deductions(search_state *search, uint32_t level)
{
    if (level >= search->level)
        return;
    while (search->trail_length > search->levels[level].trail_start) {
        literal fact = search->trail[--search->trail_length];
        uint32_t vertex = vertex_of(search, fact);
        search->values[fact] = search->values[negated(fact)] = 0;
        if (is_denial(fact)) {
            search->remaining[vertex] |= only_bit(color_of(search, fact));
        } else {
            if (!search->is_steady)
                search->problem->colors[vertex] = (uint8_t)color_of(search, fact);
            activity_push(&search->undecided, vertex);
        }
    }
    search->followed = search->trail_length;
    if (search->recorded > search->trail_length)
        search->recorded = search->trail_length;
    search->level = level;
}
