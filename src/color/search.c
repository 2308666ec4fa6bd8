/* Conflict-driven clause learning, as in a SAT solver, on the claims "vertex v has color c".
 *
 * The rules of coloring are not stored as clauses: deductions follow the graph's edges and each
 * vertex's set of remaining colors. Every dead end yields a learned clause that follows from those
 * rules, so a dead end without any decision proves that no coloring exists. */
#include "color/search.h"

#include "base/clock.h"

#include <string.h>

enum {
    RESTART_CONFLICTS = 64,
    FIRST_CLAUSE_LIMIT = 2000,
    CLAUSE_LIMIT_STEP = 300,
    CLOCK_INTERVAL = 20000,
    MAX_IMPLIED_DEPTH = 30,
    MAX_GLUE = 63
};

/* Twice a claim's number, plus 1 for its denial. A claim's number is vertex << shift | color. */
typedef uint32_t literal;

typedef ARRAY(literal) literal_list;

typedef enum cause_kind {
    CAUSE_NONE,
    CAUSE_CLASH,
    CAUSE_LAST_COLOR,
    CAUSE_CLAUSE
} cause_kind;

typedef struct cause {
    cause_kind kind;
    uint32_t source;
} cause;

typedef enum claim_mark {
    UNSEEN,
    SEEN,
    IMPLIED,
    NOT_IMPLIED
} claim_mark;

typedef struct claim {
    cause cause;
    uint32_t level;
    uint8_t mark;
} claim;

typedef struct clause {
    uint32_t size;
    uint32_t glue;
    literal literals[];
} clause;

enum {
    CLAUSE_HEADER = sizeof(clause) / sizeof(literal)
};

typedef struct watch {
    uint32_t clause;
    literal blocker;
} watch;

typedef ARRAY(watch) watch_list;

typedef struct solver {
    color_problem *problem;
    const graph *graph;
    int shift;
    size_t literal_count;
    int8_t *values;
    claim *claims;
    bit_set *remaining;
    watch_list *watches;
    literal_list clauses;
    size_t clause_count;
    size_t clause_limit;

    literal *trail;
    uint32_t trail_count;
    uint32_t propagated;
    uint32_t *level_starts;
    uint32_t *level_stamps;
    uint32_t level;
    uint32_t conflicts;

    cause conflict;
    literal conflict_literal;
    literal_list learned;
    literal_list marked;

    double *activity;
    double bump;
    uint32_t *heap;
    uint32_t *heap_places;
    uint32_t heap_count;
    bool failed;
} solver;

static literal has_color(const solver *solver, uint32_t vertex, int color)
{
    return (vertex << solver->shift | (uint32_t)color) << 1;
}

static uint32_t vertex_of(const solver *solver, literal literal)
{
    return literal >> 1 >> solver->shift;
}

static int color_of(const solver *solver, literal literal)
{
    return (int)(literal >> 1 & ((1U << solver->shift) - 1));
}

static claim *claim_of(const solver *solver, literal literal)
{
    return &solver->claims[literal >> 1];
}

static clause *clause_at(const solver *solver, size_t offset)
{
    return (clause *)(solver->clauses.items + offset);
}

static void heap_rise(solver *s, uint32_t vertex, uint32_t place)
{
    while (place > 1 && s->activity[s->heap[place / 2]] < s->activity[vertex]) {
        s->heap[place] = s->heap[place / 2];
        s->heap_places[s->heap[place]] = place;
        place /= 2;
    }
    s->heap[place] = vertex;
    s->heap_places[vertex] = place;
}

static uint32_t heap_pop(solver *s)
{
    uint32_t top = s->heap[1];
    uint32_t last = s->heap[s->heap_count--];
    uint32_t place = 1;
    for (uint32_t child = 2; child <= s->heap_count; child = 2 * place) {
        child +=
            child < s->heap_count && s->activity[s->heap[child + 1]] > s->activity[s->heap[child]];
        s->heap[place] = s->heap[child];
        s->heap_places[s->heap[place]] = place;
        place = child;
    }
    heap_rise(s, last, place);
    s->heap_places[top] = 0;
    return top;
}

static void bump(solver *s, uint32_t vertex)
{
    s->activity[vertex] += s->bump;
    if (s->heap_places[vertex])
        heap_rise(s, vertex, s->heap_places[vertex]);
}

static bool deduce(solver *solver, literal fact, cause cause)
{
    if (solver->values[fact] > 0)
        return true;
    if (solver->values[fact] < 0) {
        solver->conflict = cause;
        solver->conflict_literal = fact;
        return false;
    }
    solver->values[fact] = 1;
    solver->values[fact ^ 1] = -1;
    *claim_of(solver, fact) = (claim){cause, solver->level, UNSEEN};
    solver->trail[solver->trail_count++] = fact;
    if (fact & 1)
        solver->remaining[vertex_of(solver, fact)] &= ~only_bit(color_of(solver, fact));
    return true;
}

static bool follow_rules(solver *solver, literal fact)
{
    uint32_t vertex = vertex_of(solver, fact);
    int color = color_of(solver, fact);
    bit_set remaining = solver->remaining[vertex];
    if (fact & 1) {
        if (has_several_bits(remaining))
            return true;
        return deduce(solver, has_color(solver, vertex, remaining ? lowest_bit(remaining) : color),
                      (cause){CAUSE_LAST_COLOR, 0});
    }
    cause clash = {CAUSE_CLASH, fact ^ 1};
    const graph *graph = solver->graph;
    for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
        if (!deduce(solver, has_color(solver, graph->neighbors[i], color) ^ 1, clash))
            return false;
    for (remaining &= ~only_bit(color); remaining; remaining = without_lowest_bit(remaining))
        if (!deduce(solver, has_color(solver, vertex, lowest_bit(remaining)) ^ 1, clash))
            return false;
    return true;
}

static void add_watch(solver *solver, literal watched, watch watch)
{
    if (!ARRAY_PUSH(&solver->watches[watched], watch))
        solver->failed = true;
}

static bool follow_clauses(solver *solver, literal fact)
{
    watch_list *list = &solver->watches[fact ^ 1];
    size_t kept = 0;
    bool ok = true;
    for (size_t i = 0; i < list->count; i++) {
        watch watch = list->items[i];
        if (ok && solver->values[watch.blocker] <= 0) {
            clause *clause = clause_at(solver, watch.clause);
            literal *literals = clause->literals;
            watch.blocker = literals[0] ^ literals[1] ^ fact ^ 1;
            if (solver->values[watch.blocker] <= 0) {
                uint32_t open = 2;
                while (open < clause->size && solver->values[literals[open]] < 0)
                    open++;
                if (open < clause->size) {
                    literals[0] = watch.blocker;
                    literals[1] = literals[open];
                    literals[open] = fact ^ 1;
                    add_watch(solver, literals[1], watch);
                    continue;
                }
                ok = deduce(solver, watch.blocker, (cause){CAUSE_CLAUSE, watch.clause});
            }
        }
        list->items[kept++] = watch;
    }
    list->count = kept;
    return ok;
}

static bool propagate(solver *solver)
{
    while (solver->propagated < solver->trail_count) {
        literal fact = solver->trail[solver->propagated++];
        solver->problem->work--;
        if (!follow_rules(solver, fact) || !follow_clauses(solver, fact))
            return false;
    }
    return true;
}

static void backtrack(solver *solver, uint32_t level)
{
    if (level >= solver->level)
        return;
    while (solver->trail_count > solver->level_starts[level]) {
        literal fact = solver->trail[--solver->trail_count];
        uint32_t vertex = vertex_of(solver, fact);
        solver->values[fact] = solver->values[fact ^ 1] = 0;
        if (fact & 1) {
            solver->remaining[vertex] |= only_bit(color_of(solver, fact));
        } else {
            solver->problem->colors[vertex] = (uint8_t)color_of(solver, fact);
            if (!solver->heap_places[vertex])
                heap_rise(solver, vertex, ++solver->heap_count);
        }
    }
    solver->propagated = solver->trail_count;
    solver->level = level;
}

typedef struct reason {
    uint32_t count;
    const literal *literals;
    literal first;
    uint32_t step;
} reason;

static reason reason_for(solver *solver, literal fact, cause cause)
{
    if (cause.kind == CAUSE_CLAUSE) {
        const clause *clause = clause_at(solver, cause.source);
        return (reason){clause->size, clause->literals, 0, 0};
    }
    if (cause.kind == CAUSE_CLASH)
        return (reason){1, NULL, cause.source, 0};
    return (reason){(uint32_t)solver->problem->color_count, NULL,
                    has_color(solver, vertex_of(solver, fact), 0), 2};
}

static literal reason_literal(const reason *reason, uint32_t index)
{
    return reason->literals ? reason->literals[index] : reason->first + index * reason->step;
}

static void set_mark(solver *solver, literal literal, claim_mark mark)
{
    claim_of(solver, literal)->mark = (uint8_t)mark;
    solver->problem->blamed[vertex_of(solver, literal)] = true;
    solver->marked.items[solver->marked.count++] = literal;
}

static bool is_implied(solver *solver, literal member, int depth)
{
    const claim *own = claim_of(solver, member);
    if (own->cause.kind == CAUSE_NONE || depth > MAX_IMPLIED_DEPTH
        || solver->level_stamps[own->level] != solver->conflicts)
        return false;
    reason reason = reason_for(solver, member, own->cause);
    for (uint32_t i = 0; i < reason.count; i++) {
        literal next = reason_literal(&reason, i);
        const claim *claim = claim_of(solver, next);
        if (claim == own || claim->level == 0)
            continue;
        if (claim->mark == UNSEEN)
            set_mark(solver, next, is_implied(solver, next, depth + 1) ? IMPLIED : NOT_IMPLIED);
        if (claim->mark == NOT_IMPLIED)
            return false;
    }
    return true;
}

static uint32_t note_literal(solver *solver, literal literal)
{
    const claim *claim = claim_of(solver, literal);
    if (claim->mark != UNSEEN || claim->level == 0)
        return 0;
    set_mark(solver, literal, SEEN);
    bump(solver, vertex_of(solver, literal));
    if (claim->level == solver->level)
        return 1;
    solver->learned.items[solver->learned.count++] = literal;
    return 0;
}

static uint32_t analyze(solver *solver)
{
    literal_list *learned = &solver->learned;
    learned->count = 1;
    literal fact = solver->conflict_literal;
    cause cause = solver->conflict;
    uint32_t open = note_literal(solver, fact);
    uint32_t at = solver->trail_count;
    do {
        reason reason = reason_for(solver, fact, cause);
        for (uint32_t i = 0; i < reason.count; i++)
            open += note_literal(solver, reason_literal(&reason, i));
        do
            fact = solver->trail[--at];
        while (claim_of(solver, fact)->mark == UNSEEN);
        cause = claim_of(solver, fact)->cause;
    } while (--open > 0);
    learned->items[0] = fact ^ 1;

    uint32_t glue = 0;
    for (size_t i = 1; i < learned->count; i++) {
        uint32_t *stamp = &solver->level_stamps[claim_of(solver, learned->items[i])->level];
        glue += *stamp != solver->conflicts;
        *stamp = solver->conflicts;
    }
    size_t kept = 1;
    for (size_t i = 1; i < learned->count; i++)
        if (!is_implied(solver, learned->items[i], 0))
            learned->items[kept++] = learned->items[i];
    learned->count = kept;
    while (solver->marked.count > 0)
        claim_of(solver, solver->marked.items[--solver->marked.count])->mark = UNSEEN;
    return glue < MAX_GLUE ? glue : MAX_GLUE;
}

static void watch_clause(solver *solver, size_t offset)
{
    const literal *literals = clause_at(solver, offset)->literals;
    add_watch(solver, literals[0], (watch){(uint32_t)offset, literals[1]});
    add_watch(solver, literals[1], (watch){(uint32_t)offset, literals[0]});
    solver->clause_count++;
}

static void learn(solver *solver)
{
    solver->conflicts++;
    uint32_t glue = analyze(solver);
    literal *literals = solver->learned.items;
    size_t size = solver->learned.count;
    for (size_t i = 2; i < size; i++)
        if (claim_of(solver, literals[i])->level > claim_of(solver, literals[1])->level) {
            literal latest = literals[i];
            literals[i] = literals[1];
            literals[1] = latest;
        }
    backtrack(solver, size > 1 ? claim_of(solver, literals[1])->level : 0);
    size_t offset = solver->clauses.count;
    if (!ARRAY_RESERVE(&solver->clauses, offset + CLAUSE_HEADER + size)) {
        solver->failed = true;
        return;
    }
    if (size > 1) {
        solver->clauses.count += CLAUSE_HEADER + size;
        clause *stored = clause_at(solver, offset);
        *stored = (clause){(uint32_t)size, glue};
        memcpy(stored->literals, literals, size * sizeof *literals);
        watch_clause(solver, offset);
    }
    deduce(solver, literals[0], (cause){size > 1 ? CAUSE_CLAUSE : CAUSE_NONE, (uint32_t)offset});
    solver->bump *= 1.05;
    if (solver->bump > 1e100) {
        for (uint32_t vertex = 0; vertex < solver->graph->vertex_count; vertex++)
            solver->activity[vertex] /= solver->bump;
        solver->bump = 1;
    }
}

static void forget_clauses(solver *solver)
{
    size_t counts[MAX_GLUE + 1] = {0};
    size_t end = solver->clauses.count;
    for (size_t at = 0; at < end; at += CLAUSE_HEADER + clause_at(solver, at)->size)
        counts[clause_at(solver, at)->glue]++;
    size_t surplus = solver->clause_count / 2;
    uint32_t worst = MAX_GLUE;
    for (; counts[worst] < surplus; worst--)
        surplus -= counts[worst];
    for (size_t i = 0; i < solver->literal_count; i++)
        solver->watches[i].count = 0;
    solver->clauses.count = solver->clause_count = 0;
    for (size_t at = 0, length; at < end; at += length) {
        const clause *clause = clause_at(solver, at);
        length = CLAUSE_HEADER + clause->size;
        if (clause->glue > worst)
            continue;
        if (clause->glue == worst && surplus > 0) {
            surplus--;
            continue;
        }
        memmove(clause_at(solver, solver->clauses.count), clause, length * sizeof(literal));
        watch_clause(solver, solver->clauses.count);
        solver->clauses.count += length;
    }
    solver->clause_limit += CLAUSE_LIMIT_STEP;
}

static bool decide(solver *solver)
{
    while (solver->heap_count > 0) {
        uint32_t vertex = heap_pop(solver);
        bit_set remaining = solver->remaining[vertex];
        if (!has_several_bits(remaining))
            continue;
        int color = solver->problem->colors[vertex];
        if (color >= BIT_SET_SIZE || !(remaining & only_bit(color)))
            color = lowest_bit(remaining);
        solver->level_starts[solver->level++] = solver->trail_count;
        return deduce(solver, has_color(solver, vertex, color), (cause){CAUSE_NONE, 0});
    }
    return false;
}

static verdict run(solver *solver)
{
    color_problem *problem = solver->problem;
    uint32_t next_restart = RESTART_CONFLICTS, u = 1, v = 1;
    int64_t next_clock = problem->work - CLOCK_INTERVAL;
    while (!solver->failed) {
        if (!propagate(solver)) {
            if (solver->level == 0)
                return VERDICT_UNCOLORABLE;
            learn(solver);
        } else if (problem->work < 0) {
            return VERDICT_UNDECIDED;
        } else if (solver->conflicts >= next_restart) {
            if ((u & -u) == v) {
                u++;
                v = 1;
            } else
                v *= 2;
            next_restart = solver->conflicts + v * RESTART_CONFLICTS;
            backtrack(solver, 0);
            if (solver->clause_count > solver->clause_limit)
                forget_clauses(solver);
        } else if (!decide(solver)) {
            return solver->failed ? VERDICT_NO_MEMORY : VERDICT_COLORABLE;
        }
        if (problem->work < next_clock) {
            if (clock_seconds() >= problem->deadline)
                return VERDICT_UNDECIDED;
            next_clock = problem->work - CLOCK_INTERVAL;
        }
    }
    return VERDICT_NO_MEMORY;
}

static bool start(solver *s)
{
    size_t count = s->graph->vertex_count;
    while (1 << s->shift < s->problem->color_count)
        s->shift++;
    size_t claims = count << s->shift;
    s->literal_count = 2 * claims;
    return (s->values = allocate(2 * claims, 1)) && (s->claims = allocate(claims, sizeof(claim)))
           && (s->remaining = allocate(count, sizeof(bit_set)))
           && (s->watches = allocate(2 * claims, sizeof(watch_list)))
           && (s->trail = allocate(claims, 4)) && (s->level_starts = allocate(count + 1, 4))
           && (s->level_stamps = allocate(count + 1, 4)) && (s->activity = allocate(count, 8))
           && (s->heap = allocate(count + 1, 4)) && (s->heap_places = allocate(count, 4))
           && ARRAY_RESERVE(&s->learned, claims + 1) && ARRAY_RESERVE(&s->marked, claims + 1);
}

verdict search_colors(color_problem *problem)
{
    solver s = {
        .problem = problem, .graph = problem->graph, .bump = 1, .clause_limit = FIRST_CLAUSE_LIMIT};
    verdict verdict = VERDICT_NO_MEMORY;
    uint32_t count = s.graph->vertex_count;
    if (start(&s)) {
        bit_set all = bits_below(problem->color_count);
        for (uint32_t vertex = 0; vertex < count; vertex++) {
            s.remaining[vertex] = all;
            s.activity[vertex] = 1.0 / (vertex + 2);
            heap_rise(&s, vertex, ++s.heap_count);
            bit_set banned = problem->allowed ? all & ~problem->allowed[vertex] : 0;
            for (; banned; banned = without_lowest_bit(banned))
                deduce(&s, has_color(&s, vertex, lowest_bit(banned)) ^ 1, (cause){CAUSE_NONE, 0});
        }
        verdict = run(&s);
        for (uint32_t vertex = 0; vertex < count; vertex++)
            if (verdict == VERDICT_COLORABLE)
                problem->colors[vertex] = (uint8_t)lowest_bit(s.remaining[vertex]);
    }
    for (size_t i = 0; s.watches && i < s.literal_count; i++)
        free(s.watches[i].items);
    void *all[] = {s.values,        s.claims,       s.remaining,    s.watches, s.trail,
                   s.level_starts,  s.level_stamps, s.activity,     s.heap,    s.heap_places,
                   s.learned.items, s.marked.items, s.clauses.items};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        free(all[i]);
    return verdict;
}
