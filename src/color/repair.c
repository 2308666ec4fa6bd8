/* Freeing a stuck vertex by an exact search in a window around it, which doubles until it decides.
 *
 * A coloring of the window that fits the colors outside is a repair. A window without any coloring
 * of its own is a witness. One that holds a whole component of the core is always one or the other,
 * and only there is the search unlimited. */
#include "color/attempt.h"

enum {
    FIRST_WINDOW = 12,
    /* Up to this size a window takes no uncolored vertices, which keeps the sweep's front smooth,
     * and is not tried as a witness. */
    SMALL_WINDOW = 48,
    /* A hub stays out until the window is about as large as its list of neighbors. */
    MAX_DEGREE_PER_MEMBER = 2,
    /* Work for each member. */
    QUICK_WORK = 100,
    THOROUGH_WORK = 3000
};

/* Fills the window breadth first, and tells whether it has no neighbors left in the core. */
static bool gather_window(color_attempt *attempt, uint32_t center, size_t size, bool *is_component)
{
    const graph *graph = attempt->graph;
    subgraph *window = &attempt->window;
    subgraph_clear(window);
    if (!subgraph_add(window, center))
        return false;
    *is_component = true;
    for (size_t done = 0; done < window->members.count; done++) {
        uint32_t vertex = window->members.items[done];
        for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++) {
            uint32_t other = graph->neighbors[i];
            if (subgraph_has(window, other) || !is_in_core(attempt, other))
                continue;
            if (window->members.count == size) {
                *is_component = false;
                return true;
            }
            if (graph_degree(graph, other) > MAX_DEGREE_PER_MEMBER * size
                || (size <= SMALL_WINDOW && attempt->colors[other] == UNCOLORED))
                *is_component = false;
            else if (!subgraph_add(window, other))
                return false;
        }
    }
    return true;
}

static void paint_window(color_attempt *attempt, const uint8_t *colors)
{
    for (size_t i = 0; i < attempt->window.members.count; i++)
        attempt->colors[attempt->window.members.items[i]] = colors[i];
}

static void prefer_present_colors(const color_attempt *attempt, color_problem *problem)
{
    for (size_t i = 0; i < attempt->window.members.count; i++)
        problem->colors[i] = attempt->colors[attempt->window.members.items[i]];
}

/* Allows each member only the colors that no neighbor outside the window has. That may rule out
 * every coloring, but proves nothing. */
static verdict fit_to_rim(color_attempt *attempt, color_problem *problem, int64_t work)
{
    const vertex_list *members = &attempt->window.members;
    prefer_present_colors(attempt, problem);
    for (size_t i = 0; i < members->count; i++)
        attempt->colors[members->items[i]] = UNCOLORED;
    for (size_t i = 0; i < members->count; i++)
        problem->allowed[i] = free_colors(attempt, members->items[i]);
    paint_window(attempt, problem->colors);
    verdict result = color_problem_solve(problem, &(search_budget){work, &attempt->timer});
    return result == VERDICT_UNCOLORABLE ? VERDICT_UNDECIDED : result;
}

/* Colorable means repaired, and uncolorable that the whole graph is. */
static verdict search_window(color_attempt *attempt, color_problem *problem, bool is_component)
{
    const subgraph *window = &attempt->window;
    int64_t size = (int64_t)window->members.count;
    if (is_component) {
        prefer_present_colors(attempt, problem);
        return color_part_alone(window, problem, &(search_budget){INT64_MAX, &attempt->timer},
                                attempt->witness);
    }
    verdict result = fit_to_rim(attempt, problem, QUICK_WORK * size);
    if (result != VERDICT_UNDECIDED || size <= SMALL_WINDOW)
        return result;

    /* A long fit is wasted on a window that has no coloring of its own. */
    result = color_part_alone(
        window, problem, &(search_budget){THOROUGH_WORK * size, &attempt->timer}, attempt->witness);
    if (result != VERDICT_COLORABLE)
        return result;
    return size > EASY_WINDOW ? fit_to_rim(attempt, problem, THOROUGH_WORK * size)
                              : VERDICT_UNDECIDED;
}

static verdict try_window(color_attempt *attempt, uint32_t center, size_t size)
{
    subgraph *window = &attempt->window;
    color_problem problem = {0};
    verdict result = VERDICT_NO_MEMORY;
    bool is_component;
    if (gather_window(attempt, center, size, &is_component) && subgraph_induce(window)
        && color_problem_init(&problem, &window->induced, attempt->color_count))
        result = search_window(attempt, &problem, is_component);
    if (result == VERDICT_COLORABLE)
        paint_window(attempt, problem.colors);
    color_problem_release(&problem);
    return result;
}

verdict repair_colors(color_attempt *attempt, uint32_t stuck, size_t max_window)
{
    verdict result = VERDICT_UNDECIDED;
    for (size_t size = FIRST_WINDOW;
         result == VERDICT_UNDECIDED && size <= max_window && timer_is_running(&attempt->timer);
         size *= 2)
        result = try_window(attempt, stuck, size);
    return result;
}
