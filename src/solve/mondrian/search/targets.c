/* More tiles are smaller, so more of them fit an edge, but they use up the shapes of their range.
 * The odds are best in a range that happens to have more shapes than its neighbors. */
#include "solve/mondrian/search/targets.h"

#include "solve/mondrian/search/beam.h"

#include <math.h>

enum {
    BOLD_STRIDE = 6, /* a target is up to a sixth below the best score */
    CAUTIOUS_STRIDE = 24,
    FEWEST_SHAPES_PER_100_TILES = 115,
    MOST_SHAPES_PER_100_TILES = 250,
    MOST_OFF_CENTER = 5,
    MOST_RANGES_COMPARED = 48,
    RANKED_SCORES = 7
};

/* Set by trial. A tile more allows more arrangements, and a narrower range is quicker to search. */
static const double promise_per_tile = 0.75;
static const double promise_per_score = -0.8;

static int random_between(random_source *random, int lowest, int highest)
{
    return lowest + (int)random_below(random, (uint32_t)(highest - lowest + 1));
}

/* Good boards have a score and a number of tiles near the cube root of their area. */
static int scale_of(problem posed)
{
    int root = 1;
    while (root * root * root < problem_area(posed))
        root++;
    return root;
}

/* This is much quicker than listing them. */
static int count_shapes(problem posed, area_bounds areas)
{
    int count = 0;
    for (int width = max_int(1, areas.smallest / longer(posed.board));
         width <= shorter(posed.board) && width * width <= areas.largest; width++)
        count += max_int(0, min_int(areas.largest / width, longer(posed.board))
                                - max_int((areas.smallest - 1) / width, width - 1));
    return posed.oriented ? 2 * count : count;
}

/* The mean area of the tiles is near the middle of the range. */
static area_bounds draw_range(problem posed, int score, int tile_count, random_source *random)
{
    int play = random_between(random, 1, MOST_OFF_CENTER);
    int smallest = max_int(1, problem_area(posed) / tile_count - score / 2
                                  + random_between(random, -play, play));
    return (area_bounds){smallest, smallest + score};
}

/* Bisects for about the most tiles at which a range has shapes to spare. */
static int draw_tile_count(problem posed, int score, random_source *random)
{
    int shapes_per_100 =
        random_between(random, FEWEST_SHAPES_PER_100_TILES, MOST_SHAPES_PER_100_TILES);
    int scale = scale_of(posed);
    int most = min_int(random_between(random, scale * 3 / 4, scale * 5 / 4) + 4, MAX_BEAM_TILES);
    int fewest = 2;
    while (fewest < most) {
        int middle = (fewest + most + 1) / 2;
        int shape_count = count_shapes(posed, draw_range(posed, score, middle, random));
        if (shape_count * 100 >= middle * shapes_per_100)
            fewest = middle;
        else
            most = middle - 1;
    }
    /* A few tiles seldom succeed, except on a narrow board, but they fail quickly. */
    return random_below(random, 2) ? random_between(random, 2, fewest) : fewest;
}

target draw_target(problem posed, int best_score, random_source *random)
{
    int highest = min_int(best_score - 1, scale_of(posed) * 3 / 2 + 4);
    int stride = highest / (random_below(random, 2) ? BOLD_STRIDE : CAUTIOUS_STRIDE);
    int score = max_int(0, highest - random_between(random, 0, stride));
    int about = draw_tile_count(posed, score, random);
    target richest = {0};
    int most_shapes = 0;
    for (int draws = random_between(random, 1, MOST_RANGES_COMPARED); draws > 0; draws--) {
        int tile_count = random_between(random, max_int(2, about - about / 4 - 1), about);
        area_bounds areas = draw_range(posed, score, tile_count, random);
        int shape_count = count_shapes(posed, areas);
        if (shape_count >= most_shapes) {
            most_shapes = shape_count;
            richest = (target){areas, .tile_count = tile_count};
        }
    }
    return richest;
}

/* About the logarithm of the number of sets of shapes that have the board's area, by the normal
 * distribution. Without any set, or if the range could be narrower, it is minus infinity. */
static double estimate_sets(const shape_list *list, int tile_count)
{
    const size *shapes = list->shapes.items;
    int count = (int)list->shapes.count;
    if (count < tile_count || size_area(shapes[0]) > list->areas.smallest
        || size_area(shapes[count - 1]) < list->areas.largest)
        return -INFINITY;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        double area = (double)size_area(shapes[i]);
        sum += area;
        squares += area * area;
    }
    int64_t least = 0;
    int64_t most = 0;
    double subsets = 0;
    for (int i = 0; i < tile_count; i++) {
        least += size_area(shapes[i]);
        most += size_area(shapes[count - 1 - i]);
        subsets += log((count - i) / (i + 1.0));
    }
    int area = problem_area(list->posed);
    double taken = (double)tile_count / count;
    double variance = taken * (1 - taken) * (squares - sum * sum / count) + 1;
    double drift = area - taken * sum;
    return area < least || area > most ? -INFINITY
                                       : subsets - (log(variance) + drift * drift / variance) / 2;
}

static int by_falling_promise(const void *a, const void *b)
{
    double first = ((const target *)a)->promise;
    double second = ((const target *)b)->promise;
    return (first < second) - (first > second);
}

bool rank_targets(problem posed, int best_score, target_list *ranked)
{
    int most_tiles = min_int(scale_of(posed) * 5 / 2, MAX_BEAM_TILES);
    shape_list list = {.posed = posed};
    bool ok = true;
    ranked->count = 0;
    for (int score = max_int(0, best_score - RANKED_SCORES); score < best_score; score++)
        for (int tiles = 2; tiles <= most_tiles; tiles++) {
            int mean = problem_area(posed) / tiles;
            for (int smallest = max_int(1, mean - score); ok && smallest <= mean; smallest++) {
                ok = shape_list_fill(&list, (area_bounds){smallest, smallest + score});
                double promise = estimate_sets(&list, tiles) + promise_per_tile * tiles
                                 + promise_per_score * score;
                ok =
                    ok
                    && (isinf(promise) || ARRAY_PUSH(ranked, (target){list.areas, tiles, promise}));
            }
        }
    free(list.shapes.items);
    if (ranked->count > 0)
        qsort(ranked->items, ranked->count, sizeof *ranked->items, by_falling_promise);
    return ok;
}
