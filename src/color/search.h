/* The exact search: can each vertex take one of its allowed colors? */
#ifndef COLOR_SEARCH_H
#define COLOR_SEARCH_H

#include "base/graph.h"
#include "color/bit_set.h"

enum {
    UNCOLORED = UINT8_MAX
};

typedef enum verdict {
    VERDICT_COLORABLE,
    VERDICT_UNCOLORABLE,
    VERDICT_UNDECIDED, /* the work or the time ran out */
    VERDICT_NO_MEMORY
} verdict;

/* Ends a search at its time limit or at the caller's wish, and reports on it until then. */
typedef struct search_timer {
    double deadline;               /* by clock_seconds */
    bool (*report)(void *context); /* or NULL; false ends the search */
    void *context;
    double next_report;
} search_timer;

search_timer timer_start(double seconds, bool (*report)(void *context), void *context);

/* Also reports, when that is due. Once false, it stays so. */
bool timer_is_running(search_timer *timer);

/* Work is counted in deductions, so that it ends a search at the same point on every machine. */
typedef struct search_budget {
    int64_t work;
    search_timer *timer;
} search_budget;

/* Each array has an item for each vertex. */
typedef struct color_problem {
    const graph *graph; /* the search starts at its first vertices */
    int color_count;    /* at most BIT_SET_SIZE */
    bit_set *allowed;
    uint8_t *colors; /* the colors to try first; then the coloring, if there is one */
    uint64_t *blame; /* how often the last search argued that the vertex needs a color */
} color_problem;

/* Every color is allowed everywhere. False when memory runs out; release it either way. */
bool color_problem_init(color_problem *problem, const graph *graph, int color_count);

/* The color to try first among some choices, of which there must be one. */
static inline int preferred_color(const color_problem *problem, uint32_t vertex, bit_set choices)
{
    int color = problem->colors[vertex];
    return color != UNCOLORED && (choices & only_bit(color)) ? color : lowest_bit(choices);
}

void color_problem_release(color_problem *problem);

/* Takes the work that it does off the budget. After VERDICT_UNCOLORABLE, the vertices with any
 * blame have no coloring even on their own. */
verdict color_problem_solve(color_problem *problem, search_budget *budget);

#endif
