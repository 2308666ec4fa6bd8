#include "color/problem.h"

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
    *problem = (color_problem){0};
}
