#include "color/referee.h"

#include "base/geometry.h"
#include "support/testing.h"

#include <math.h>

typedef struct backtracking {
    const graph *graph;
    const uint32_t *vertices;
    size_t count;
    int color_count;
    int *colors; /* from 1; 0 for none */
} backtracking;

static bool fits(const backtracking *search, uint32_t vertex, int color)
{
    for (size_t i = search->graph->first[vertex]; i < search->graph->first[vertex + 1]; i++)
        if (search->colors[search->graph->neighbors[i]] == color)
            return false;
    return true;
}

/* Goes on at a vertex with the fewest choices. Of the unused colors, it tries only the first. */
static bool extend(backtracking *search, int used)
{
    uint32_t next = 0;
    int fewest = search->color_count + 1;
    for (size_t i = 0; i < search->count; i++) {
        if (search->colors[search->vertices[i]] != 0)
            continue;
        int choices = 0;
        for (int color = 1; color <= search->color_count; color++)
            choices += fits(search, search->vertices[i], color);
        if (choices < fewest) {
            fewest = choices;
            next = search->vertices[i];
        }
    }
    if (fewest > search->color_count)
        return true;
    for (int color = 1; color <= search->color_count && color <= used + 1; color++) {
        if (!fits(search, next, color))
            continue;
        search->colors[next] = color;
        if (extend(search, max_int(used, color)))
            return true;
        search->colors[next] = 0;
    }
    return false;
}

bool can_color(const graph *graph, const uint32_t *vertices, size_t count, int colors)
{
    backtracking search = {graph, vertices, count, colors,
                           allocate(graph->vertex_count, sizeof(int))};
    assert_non_null(search.colors);
    bool possible = extend(&search, 0);
    free(search.colors);
    return possible;
}

int chromatic_number(const graph *graph)
{
    uint32_t *all = allocate(graph->vertex_count, sizeof *all);
    assert_non_null(all);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        all[vertex] = vertex;
    int colors = 0;
    while (!can_color(graph, all, graph->vertex_count, colors))
        colors++;
    free(all);
    return colors;
}

static void assert_joined(const graph *graph, uint32_t vertex, uint32_t other)
{
    for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
        if (graph->neighbors[i] == other)
            return;
    fail_msg("%u and %u are not neighbors", vertex, other);
}

static void assert_proper(const graph *graph, const coloring *result)
{
    assert_int_equal(result->vertex_count, graph->vertex_count);
    bool used[UINT8_MAX + 1] = {false};
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        used[result->colors[vertex]] = true;
        for (size_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
            assert_int_not_equal(result->colors[vertex], result->colors[graph->neighbors[i]]);
    }
    for (int color = 0; color <= UINT8_MAX; color++)
        assert_int_equal(used[color], color < result->color_count);
}

static void assert_distinct_vertices(const graph *graph, const vertex_list *list)
{
    bool *listed = allocate(graph->vertex_count, sizeof *listed);
    assert_non_null(listed);
    for (size_t i = 0; i < list->count; i++) {
        assert_true(list->items[i] < graph->vertex_count);
        assert_false(listed[list->items[i]]);
        listed[list->items[i]] = true;
    }
    free(listed);
}

static void assert_witness_form(const graph *graph, const coloring *result)
{
    const uint32_t *members = result->witness.items;
    size_t count = result->witness.count;
    assert_distinct_vertices(graph, &result->witness);
    if (result->witness_kind == WITNESS_CLIQUE) {
        assert_int_equal(count, result->lower_bound);
        for (size_t i = 0; i < count; i++)
            for (size_t j = 0; j < i; j++)
                assert_joined(graph, members[i], members[j]);
    } else if (result->witness_kind == WITNESS_ODD_WHEEL) {
        assert_int_equal(result->lower_bound, 4);
        assert_true(count >= 6 && count % 2 == 0);
        for (size_t i = 1; i < count; i++) {
            assert_joined(graph, members[i], members[0]);
            assert_joined(graph, members[i], members[i + 1 < count ? i + 1 : 1]);
        }
    } else {
        assert_true(count >= (size_t)result->lower_bound);
    }
}

coloring checked_coloring(const graph *graph, color_settings settings)
{
    coloring result;
    assert_true(color_graph(graph, &settings, &result, NULL));
    assert_proper(graph, &result);
    assert_witness_form(graph, &result);
    assert_true(result.lower_bound <= result.color_count);
    return result;
}

coloring minimum_coloring(const graph *graph, uint64_t seed)
{
    coloring result =
        checked_coloring(graph, (color_settings){.time_limit = INFINITY, .seed = seed});
    assert_int_equal(result.lower_bound, result.color_count);
    return result;
}

void assert_witness_needs_bound(const graph *graph, const coloring *result)
{
    if (result->lower_bound > 0)
        assert_false(can_color(graph, result->witness.items, result->witness.count,
                               result->lower_bound - 1));
}
