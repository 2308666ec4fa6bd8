/* Each attempt picks a window a little narrower than the best score, and a number of tiles.
 *
 * More tiles are smaller, so more of them fit an edge, but they use up the window's shapes. The
 * odds are best with about two shapes for each tile, and in a window that happens to have more
 * shapes than its neighbors. */
#include "solve/mondrian/search/search.h"

#include "base/random.h"
#include "solve/mondrian/search/beam.h"
#include "solve/mondrian/threads.h"
#include "tiling/from_rects.h"

enum {
    WORK_TO_PLAN = 512, /* and to set up a beam */
    WORK_PER_WIDTH = 128,
    BOLD_STRIDE = 6, /* an attempt aims up to a sixth below the best score */
    CAUTIOUS_STRIDE = 24,
    FEWEST_SHAPES_PER_100_TILES = 115,
    MOST_SHAPES_PER_100_TILES = 250,
    MOST_OFF_CENTER = 5,
    MOST_WINDOWS_COMPARED = 48
};

struct search {
    problem posed;

    /* The lock guards the rest. */
    mutex lock;
    random_source dice;
    int64_t work;
    int best_score;
    ARRAY(mondrian_tiling *) boards;
};

typedef struct attempt {
    random_source dice;
    int breadth; /* the highest score that its window allows */
    catalog stock;
    beam_plan plan;
} attempt;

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
    if (is_kept)
        self->best_score = score;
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
    self->dice.state = seed;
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
    mutex_destroy(&self->lock);
    free(self);
}

static int random_between(random_source *dice, int lowest, int highest)
{
    return lowest + (int)random_below(dice, (uint32_t)(highest - lowest + 1));
}

/* Good boards have a score and a number of tiles near the cube root of their area. */
static int scale_of(problem posed)
{
    int root = 1;
    while (root * root * root < problem_area(posed))
        root++;
    return root;
}

/* Beams widen as the work grows, so that the first boards come quickly. Many narrow ones do as
 * well as a wide one, and reach more windows. */
static attempt draw_attempt(search *self)
{
    mutex_lock(&self->lock);
    attempt next = {.dice = {random_next(&self->dice)}, .stock.posed = self->posed};
    int highest = min_int(self->best_score - 1, scale_of(self->posed) * 3 / 2 + 4);
    int64_t affordable = self->work / WORK_PER_WIDTH;
    mutex_unlock(&self->lock);
    int stride = highest / (random_below(&next.dice, 2) ? BOLD_STRIDE : CAUTIOUS_STRIDE);
    next.breadth = max_int(0, highest - random_between(&next.dice, 0, stride));
    next.plan.salt = random_next(&next.dice);
    next.plan.width = MIN_BEAM_WIDTH;
    int widest = MAX_BEAM_WIDTH >> random_below(&next.dice, 4);
    while (next.plan.width < widest && next.plan.width < affordable)
        next.plan.width *= 2;
    return next;
}

/* The mean area of the tiles is near the middle of the window. */
static window window_for(attempt *next, int tile_count)
{
    int play = random_between(&next->dice, 1, MOST_OFF_CENTER);
    int smallest = max_int(1, problem_area(next->stock.posed) / tile_count - next->breadth / 2
                                  + random_between(&next->dice, -play, play));
    return (window){smallest, smallest + next->breadth};
}

/* Bisects for about the most tiles at which a window has shapes to spare. */
static bool find_tile_count(attempt *next, int *tile_count)
{
    int shapes_per_100 =
        random_between(&next->dice, FEWEST_SHAPES_PER_100_TILES, MOST_SHAPES_PER_100_TILES);
    int scale = scale_of(next->stock.posed);
    int most =
        min_int(random_between(&next->dice, scale * 3 / 4, scale * 9 / 8) + 4, MAX_BEAM_TILES);
    int fewest = 2;
    while (fewest < most) {
        int middle = (fewest + most + 1) / 2;
        if (!catalog_fill(&next->stock, window_for(next, middle)))
            return false;
        if ((int)next->stock.shapes.count * 100 >= middle * shapes_per_100)
            fewest = middle;
        else
            most = middle - 1;
    }
    *tile_count = fewest;
    return true;
}

static bool choose_window(attempt *next)
{
    int about;
    if (!find_tile_count(next, &about))
        return false;
    /* A few tiles seldom succeed, except on a narrow board, but they fail quickly. */
    if (random_below(&next->dice, 2))
        about = random_between(&next->dice, 2, about);
    window richest = {0};
    size_t most_shapes = 0;
    for (int draws = random_between(&next->dice, 1, MOST_WINDOWS_COMPARED); draws > 0; draws--) {
        int tile_count = random_between(&next->dice, max_int(2, about - about / 4 - 1), about);
        if (!catalog_fill(&next->stock, window_for(next, tile_count)))
            return false;
        if (next->stock.shapes.count >= most_shapes) {
            most_shapes = next->stock.shapes.count;
            richest = next->stock.areas;
            next->plan.tile_count = tile_count;
        }
    }
    return catalog_fill(&next->stock, richest);
}

bool search_attempt(search *self, leave asked)
{
    attempt next = draw_attempt(self);
    beam_result result = {0};
    bool ok = choose_window(&next) && beam_search(&next.stock, next.plan, asked, &result)
              && (!result.found || keep_if_better(self, result.tiles, next.plan.tile_count));
    catalog_release(&next.stock);
    mutex_lock(&self->lock);
    self->work += WORK_TO_PLAN + result.work;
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

int search_best_score(search *self)
{
    mutex_lock(&self->lock);
    int score = self->best_score;
    mutex_unlock(&self->lock);
    return score;
}

int64_t search_work(search *self)
{
    mutex_lock(&self->lock);
    int64_t work = self->work;
    mutex_unlock(&self->lock);
    return work;
}
