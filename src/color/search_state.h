/* What the parts of the exact search share: activity.c, deduction.c, learning.c and decision.c.
 *
 * The search is conflict-driven clause learning, as in a SAT solver, on the claims "vertex v has
 * color c". The rules of coloring are not stored as clauses: deductions follow the graph's edges
 * and each vertex's remaining colors. Every conflict yields a learned clause that follows from the
 * rules, so a conflict before any decision proves that no coloring exists. */
#ifndef COLOR_SEARCH_STATE_H
#define COLOR_SEARCH_STATE_H

#include "color/search.h"

/* A queue of vertices in which those with a part in recent dead ends come first. */
typedef struct activity_queue {
    uint32_t vertex_count;
    double *scores;
    double reward;  /* what a bump adds to a score */
    uint32_t *heap; /* binary, from place 1, with the highest score on top */
    uint32_t heap_size;
    uint32_t *places; /* of each vertex in the heap, or 0 */
} activity_queue;

/* Starts with all vertices, in order. False when memory runs out; release it either way. */
bool activity_init(activity_queue *queue, uint32_t vertex_count);

/* Does nothing if the vertex is waiting already. */
void activity_push(activity_queue *queue, uint32_t vertex);

/* The queue must not be empty. */
uint32_t activity_pop(activity_queue *queue);

void activity_bump(activity_queue *queue, uint32_t vertex);

/* Makes the bumps so far count `factor` times less than those to come. */
void activity_fade(activity_queue *queue, double factor);

void activity_release(activity_queue *queue);

/* Twice a claim's number, plus 1 to deny it. A claim's number is vertex << color_bits | color. */
typedef uint32_t literal;

typedef ARRAY(literal) literal_list;

typedef enum cause_kind {
    CAUSE_NONE,       /* a decision, or a fact from the start */
    CAUSE_CLASH,      /* a neighbor has this color, or the vertex has another */
    CAUSE_LAST_COLOR, /* all other colors of the vertex are denied */
    CAUSE_CLAUSE      /* all other literals of a learned clause are false */
} cause_kind;

typedef struct cause {
    cause_kind kind;
    uint32_t source; /* the false literal of a clash, or the offset of a clause */
} cause;

/* What a conflict's analysis knows of a claim. Marks at level 0 stay, to be traced for blame. */
typedef enum claim_mark {
    MARK_NONE,
    MARK_INVOLVED,
    MARK_IMPLIED, /* by the involved claims */
    MARK_NOT_IMPLIED
} claim_mark;

typedef struct claim {
    cause cause;
    uint32_t level; /* how many decisions stood when it was settled */
    claim_mark mark;
} claim;

/* At least one of the literals holds. The first two are watched: while neither is false, the clause
 * implies nothing. */
typedef struct clause {
    uint32_t size;
    uint32_t glue; /* how many levels it spanned when learned; the fewer, the more useful */
    literal literals[];
} clause;

typedef struct watch {
    uint32_t clause;
    literal blocker; /* another of its literals; while that holds, the clause needs no look */
} watch;

typedef ARRAY(watch) watch_list;

typedef struct decision_level {
    uint32_t trail_start;   /* of the level after this one */
    uint64_t last_conflict; /* whose learned clause has a literal of this level */
} decision_level;

typedef struct search_state {
    color_problem *problem;
    search_budget *budget;
    int color_bits;
    size_t claim_count;
    bool failed; /* memory ran out */

    int8_t *values; /* of each literal: 1 if true, -1 if false, 0 if open */
    claim *claims;
    bit_set *remaining; /* of each vertex, the colors that are not denied */
    literal *trail;     /* the true literals, oldest first */
    uint32_t trail_length;
    uint32_t followed; /* how many of them have had their consequences drawn */
    decision_level *levels;
    uint32_t level;
    activity_queue undecided; /* holds at least every vertex without a color */

    /* A long search turns steady: it prefers the colors of its longest trail without a conflict,
     * rather than the latest ones, so that the dead ends of one place cannot undo the rest. */
    bool is_steady;
    uint32_t record_length;
    uint32_t recorded; /* this much of the trail is among the preferred colors already */

    literal_list clauses; /* the learned ones, end to end */
    size_t clause_count;
    watch_list *watches; /* of each literal */

    uint64_t conflict_count;
    literal conflict; /* false, although its cause implies it */
    cause conflict_cause;
    literal_list learned; /* this and the next are scratch space with room for every claim */
    literal_list marked;
} search_state;

static inline literal has_color(const search_state *search, uint32_t vertex, int color)
{
    return (vertex << search->color_bits | (uint32_t)color) << 1;
}

static inline literal negated(literal fact)
{
    return fact ^ 1;
}

static inline bool is_denial(literal fact)
{
    return fact & 1;
}

static inline uint32_t vertex_of(const search_state *search, literal fact)
{
    return fact >> 1 >> search->color_bits;
}

static inline int color_of(const search_state *search, literal fact)
{
    return (int)(fact >> 1 & ((1U << search->color_bits) - 1));
}

static inline claim *claim_of(const search_state *search, literal fact)
{
    return &search->claims[fact >> 1];
}

static inline clause *clause_at(const search_state *search, size_t offset)
{
    return (clause *)(search->clauses.items + offset);
}

static inline void add_watch(search_state *search, literal watched, watch entry)
{
    if (!ARRAY_PUSH(&search->watches[watched], entry))
        search->failed = true;
}

/* Makes a literal true. If it is false already, records the conflict and returns false. */
static inline bool deduce(search_state *search, literal fact, cause why)
{
    if (search->values[fact] > 0)
        return true;
    if (search->values[fact] < 0) {
        search->conflict = fact;
        search->conflict_cause = why;
        return false;
    }
    search->values[fact] = 1;
    search->values[negated(fact)] = -1;
    *claim_of(search, fact) = (claim){why, search->level, MARK_NONE};
    search->trail[search->trail_length++] = fact;
    if (is_denial(fact))
        search->remaining[vertex_of(search, fact)] &= ~only_bit(color_of(search, fact));
    return true;
}

/* Deduces all that the trail implies. False at a conflict. */
bool deduce_consequences(search_state *search);

/* Takes back all but the first `level` decisions, with their consequences. */
void undo_deductions(search_state *search, uint32_t level);

/* Learns a clause from a conflict above level 0, and goes back to where that implies something. */
void learn_from_conflict(search_state *search);

/* Drops the less useful half of the learned clauses. Only at level 0. */
void forget_learned_clauses(search_state *search);

/* Completes the blame after a conflict at level 0. */
void blame_final_conflict(search_state *search);

#endif
