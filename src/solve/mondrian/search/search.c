/* There are two kinds of attempt. A quick one has a random target and keeps the untiled part an L.
 * Those soon find all that they can on a small board, and then most of the work goes to thorough
 * ones, which allow two more corners. They go down the ranked targets with ever narrower beams, in
 * rounds that each have wider beams than the last. */
#include "solve/mondrian/search/search.h"

#include "solve/mondrian/search/beam.h"
#include "solve/mondrian/search/targets.h"
#include "solve/mondrian/threads.h"
#include "tiling/from_rects.h"

#include <math.h>

enum {
    WORK_TO_PLAN = 512, /* and to set up a beam */
    WORK_PER_WIDTH = 128,
    WIDEST_QUICK_BEAM = 8192,
    WIDEST_THOROUGH_BEAM = 131072, /* it takes about 100 MB */
    FIRST_THOROUGH_BEAM = 2048,
    NARROWEST_THOROUGH_BEAM = 512,
    LARGEST_THOROUGH_AREA = 300 * 300,
    THOROUGH_WORK_PER_QUICK = 6
};

struct search {
    problem posed;

    /* The lock guards the rest, but these two can be read without it. */
    mutex lock;
    _Atomic int64_t work;
    _Atomic int best_score;

    random_source random;
    int64_t thorough_work;
    ARRAY(mondrian_tiling *) boards;
    target_list ranked;
    int round; /* from 1; 0 until the targets are ranked for the best score */
    size_t rank;
};

static bool keep_if_better(search *self, const rect *tiles, int count)
{
    labeled_rect rects[MAX_BEAM_TILES];
    for (int i = 0; i < count; i++)
        rects[i] = (labeled_rect){.box = tiles[i]};
    mondrian_tiling *board = tiling_from_rects(self->posed.board, rects, (size_t)count, NULL);
    if (!board)
        return false;
    int score = (int)mondrian_tiling_score(board);
    mutex_lock(&self->lock);
    bool is_better = self->boards.count == 0 || score < self->best_score;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    bool is_kept = is_better && ARRAY_PUSH(&self->boards, board);
    if (is_kept) {
        self->best_score = score;
        self->round = 0;
        self->rank = 0;
    }
    mutex_unlock(&self->lock);
    if (!is_kept)
        mondrian_tiling_free(board);
    return is_kept || !is_better;
}

/* The longer side is cut just off its middle. */
static bool cut_in_two(search *self)
{
    size board = self->posed.board;
    int part = (longer(board) - 1) / 2;
    rect stacked[] = {{0, 0, part, board.width}, {part, 0, board.height - part, board.width}};
    rect abreast[] = {{0, 0, board.height, part}, {0, part, board.height, board.width - part}};
    return keep_if_better(self, board.height > board.width ? stacked : abreast, 2);
}

search *search_new(problem posed, uint64_t seed)
{
    search *self = allocate(1, sizeof *self);
    if (!self || !mutex_init(&self->lock)) {
        free(self);
        return NULL;
    }
    self->posed = posed;
    self->random.state = seed;
    if (cut_in_two(self))
        return self;
    search_free(self);
    return NULL;
}

void search_free(search *self)
{
    if (!self)
        return;
    for (size_t i = 0; i < self->boards.count; i++)
        mondrian_tiling_free(self->boards.items[i]);
    free(self->boards.items);
    free(self->ranked.items);
    mutex_destroy(&self->lock);
    free(self);
}

/* Beams widen as the work grows, so that the first boards come quickly. Many narrow ones do as
 * well as a wide one, and reach more targets. */
static beam_plan plan_quick(const search *self, random_source *random)
{
    beam_plan plan = {.max_corners = L_CORNERS, .width = MIN_BEAM_WIDTH};
    int widest = WIDEST_QUICK_BEAM >> random_below(random, 4);
    while (plan.width < widest && plan.width < self->work / WORK_PER_WIDTH)
        plan.width *= 2;
    return plan;
}

/* Each round starts four times as wide as the last. At rank 18 a beam has an eighth of that. */
static beam_plan plan_thorough(search *self, target *aim)
{
    double width =
        FIRST_THOROUGH_BEAM * pow(4, self->round - 1) / pow(1 + (double)self->rank / 6, 1.5);
    *aim = self->ranked.items[self->rank++];
    if (width < NARROWEST_THOROUGH_BEAM || self->rank == self->ranked.count) {
        self->round++;
        self->rank = 0;
    }
    return (beam_plan){.max_corners = MAX_CORNERS, .width = (int)fmin(width, WIDEST_THOROUGH_BEAM)};
}

/* The work after which quick attempts find little more grows about as the square of the area. */
static bool is_time_to_be_thorough(const search *self)
{
    int64_t area = problem_area(self->posed);
    int64_t spare = self->work - self->thorough_work - area * area / 16;
    return area <= LARGEST_THOROUGH_AREA && spare * THOROUGH_WORK_PER_QUICK > self->thorough_work;
}

bool search_attempt(search *self, cancel_check check)
{
    mutex_lock(&self->lock);
    random_source random = {random_next(&self->random)};
    int best_score = self->best_score;
    bool ok = true;
    bool is_thorough = is_time_to_be_thorough(self);
    if (is_thorough && self->round == 0) {
        ok = rank_targets(self->posed, best_score, &self->ranked);
        self->round = 1;
    }
    is_thorough &= self->ranked.count > 0;
    target aim;
    beam_plan plan = is_thorough ? plan_thorough(self, &aim) : plan_quick(self, &random);
    mutex_unlock(&self->lock);

    if (!is_thorough)
        aim = draw_target(self->posed, best_score, &random);
    plan.tile_count = aim.tile_count;
    plan.salt = random_next(&random);
    shape_list list = {.posed = self->posed};
    beam_result result = {0};
    ok = ok && shape_list_fill(&list, aim.areas) && beam_search(&list, plan, check, &result)
         && (!result.found || keep_if_better(self, result.tiles, plan.tile_count));
    free(list.shapes.items);

    mutex_lock(&self->lock);
    self->work += WORK_TO_PLAN + result.work;
    self->thorough_work += is_thorough ? WORK_TO_PLAN + result.work : 0;
    mutex_unlock(&self->lock);
    return ok;
}

const mondrian_tiling *search_board(search *self, size_t index)
{
    mutex_lock(&self->lock);
    const mondrian_tiling *board = index < self->boards.count ? self->boards.items[index] : NULL;
    mutex_unlock(&self->lock);
    return board;
}

int search_best_score(const search *self)
{
    return self->best_score;
}

int64_t search_work(const search *self)
{
    return self->work;
}
