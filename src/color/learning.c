/* Learning clauses from the search's conflicts, and forgetting them. */
#include "color/search_state.h"

#include <string.h>

enum {
    CLAUSE_HEADER = sizeof(clause) / sizeof(literal),
    MAX_GLUE = 63,
    MAX_IMPLICATION_DEPTH = 30
};

/* The claims that a deduction rests on, perhaps with the deduced one among them. */
typedef struct premises {
    uint32_t count;
    const literal *listed;
    literal first; /* if none are listed, they are the claims from this one on */
} premises;

/* Every step of a refutation passes through here, so this is where vertices get their blame. */
static premises cite(search_state *search, literal fact, cause why)
{
    if (why.kind == CAUSE_CLAUSE) {
        const clause *source = clause_at(search, why.source);
        return (premises){.count = source->size, .listed = source->literals};
    }
    if (why.kind == CAUSE_LAST_COLOR) {
        uint32_t vertex = vertex_of(search, fact);
        search->problem->blame[vertex]++;
        return (premises){.count = (uint32_t)search->problem->color_count,
                          .first = has_color(search, vertex, 0)};
    }
    return (premises){.count = why.kind == CAUSE_CLASH, .first = why.source};
}

static literal premise_at(const premises *all, uint32_t index)
{
    return all->listed ? all->listed[index] : all->first + 2 * index;
}

static void set_mark(search_state *search, literal fact, claim_mark mark)
{
    claim_of(search, fact)->mark = mark;
    search->marked.items[search->marked.count++] = fact;
}

/* Brings a false literal into the conflict. True if it is new there, and of the current level. */
static bool involve(search_state *search, literal premise)
{
    claim *about = claim_of(search, premise);
    if (about->level == 0)
        about->mark = MARK_INVOLVED;
    if (about->mark != MARK_NONE)
        return false;
    set_mark(search, premise, MARK_INVOLVED);
    if (is_denial(premise)) /* it is false, so the vertex has this color */
        activity_bump(&search->undecided, vertex_of(search, premise));
    if (about->level < search->level)
        search->learned.items[search->learned.count++] = premise;
    return about->level == search->level;
}

static uint32_t involve_premises(search_state *search, literal fact, cause why)
{
    premises all = cite(search, fact, why);
    uint32_t current = 0;
    for (uint32_t i = 0; i < all.count; i++)
        current += involve(search, premise_at(&all, i));
    return current;
}

/* Replaces the conflict's literals of the current level by their premises, latest first, until one
 * is left. That one leads the learned clause. */
static void trace_conflict(search_state *search)
{
    search->learned.count = 1;
    literal fact = search->conflict;
    cause why = search->conflict_cause;
    uint32_t current = involve(search, fact);
    uint32_t place = search->trail_length;
    do {
        current += involve_premises(search, fact, why);
        do
            fact = search->trail[--place];
        while (claim_of(search, fact)->mark == MARK_NONE);
        why = claim_of(search, fact)->cause;
    } while (--current > 0);
    search->learned.items[0] = negated(fact);
}

/* Stamps the levels that the learned clause spans, and counts them. */
static uint32_t stamp_levels(search_state *search)
{
    uint32_t glue = 0;
    for (size_t i = 1; i < search->learned.count; i++) {
        decision_level *level = &search->levels[claim_of(search, search->learned.items[i])->level];
        glue += level->last_conflict != search->conflict_count;
        level->last_conflict = search->conflict_count;
    }
    return glue < MAX_GLUE ? glue : MAX_GLUE;
}

/* Whether a claim's value follows from the other claims of the learned clause. */
static bool is_implied(search_state *search, literal fact, int depth)
{
    const claim *own = claim_of(search, fact);
    if (own->cause.kind == CAUSE_NONE || depth > MAX_IMPLICATION_DEPTH
        || search->levels[own->level].last_conflict != search->conflict_count)
        return false;
    premises all = cite(search, fact, own->cause);
    for (uint32_t i = 0; i < all.count; i++) {
        literal premise = premise_at(&all, i);
        claim *about = claim_of(search, premise);
        if (about->level == 0)
            about->mark = MARK_INVOLVED;
        if (about != own && about->mark == MARK_NONE)
            set_mark(search, premise,
                     is_implied(search, premise, depth + 1) ? MARK_IMPLIED : MARK_NOT_IMPLIED);
        if (about->mark == MARK_NOT_IMPLIED)
            return false;
    }
    return true;
}

/* Drops the implied literals, and puts one of the highest remaining level second. */
static void tighten_learned(search_state *search)
{
    literal *literals = search->learned.items;
    size_t kept = 1;
    for (size_t i = 1; i < search->learned.count; i++) {
        literal member = literals[i];
        if (is_implied(search, member, 0))
            continue;
        literals[kept] = member;
        if (claim_of(search, member)->level > claim_of(search, literals[1])->level) {
            literals[kept] = literals[1];
            literals[1] = member;
        }
        kept++;
    }
    search->learned.count = kept;
}

/* Appends a clause, for which there must be room. It may overlap its new place. */
static uint32_t store_clause(search_state *search, const literal *literals, uint32_t size,
                             uint32_t glue)
{
    uint32_t offset = (uint32_t)search->clauses.count;
    clause *stored = clause_at(search, offset);
    *stored = (clause){size, glue};
    memmove(stored->literals, literals, size * sizeof *literals);
    add_watch(search, stored->literals[0], (watch){offset, stored->literals[1]});
    add_watch(search, stored->literals[1], (watch){offset, stored->literals[0]});
    search->clauses.count += CLAUSE_HEADER + size;
    search->clause_count++;
    return offset;
}

void learn_from_conflict(search_state *search)
{
    search->conflict_count++;
    trace_conflict(search);
    uint32_t glue = stamp_levels(search);
    tighten_learned(search);
    while (search->marked.count > 0)
        claim_of(search, search->marked.items[--search->marked.count])->mark = MARK_NONE;

    const literal *literals = search->learned.items;
    uint32_t size = (uint32_t)search->learned.count;
    size_t room = search->clauses.count + CLAUSE_HEADER + size;
    if (size == 1) {
        undo_deductions(search, 0);
        deduce(search, literals[0], (cause){CAUSE_NONE, 0});
    } else if (room <= UINT32_MAX && ARRAY_RESERVE(&search->clauses, room)) {
        undo_deductions(search, claim_of(search, literals[1])->level);
        deduce(search, literals[0],
               (cause){CAUSE_CLAUSE, store_clause(search, literals, size, glue)});
    } else {
        search->failed = true;
    }
}

/* Level 0 may rest on clauses that are about to move or go, so their premises are cited now. */
static void detach_causes(search_state *search)
{
    for (uint32_t place = 0; place < search->trail_length; place++) {
        cause *why = &claim_of(search, search->trail[place])->cause;
        if (why->kind == CAUSE_CLAUSE) {
            involve_premises(search, search->trail[place], *why);
            why->kind = CAUSE_NONE;
        }
    }
}

/* Clauses with more glue go first, and among equals the older ones. */
void forget_learned_clauses(search_state *search)
{
    size_t end = search->clauses.count;
    size_t doomed[MAX_GLUE + 1] = {0};
    for (size_t at = 0; at < end; at += CLAUSE_HEADER + clause_at(search, at)->size)
        doomed[clause_at(search, at)->glue]++;
    size_t places = search->clause_count / 2;
    for (int glue = 0; glue <= MAX_GLUE; glue++) {
        size_t spared = doomed[glue] < places ? doomed[glue] : places;
        doomed[glue] -= spared;
        places -= spared;
    }

    detach_causes(search);
    for (size_t i = 0; i < 2 * search->claim_count; i++)
        search->watches[i].count = 0;
    search->clauses.count = search->clause_count = 0;
    for (size_t at = 0; at < end;) {
        const clause *old = clause_at(search, at);
        at += CLAUSE_HEADER + old->size;
        if (doomed[old->glue] > 0)
            doomed[old->glue]--;
        else
            store_clause(search, old->literals, old->size, old->glue);
    }
}

void blame_final_conflict(search_state *search)
{
    involve(search, search->conflict);
    involve_premises(search, search->conflict, search->conflict_cause);
    for (uint32_t place = search->trail_length; place-- > 0;) {
        const claim *about = claim_of(search, search->trail[place]);
        if (about->mark == MARK_INVOLVED)
            involve_premises(search, search->trail[place], about->cause);
    }
}
