/* The Mondrian puzzle: each score from 0 up, each window of areas, each packing. */
#include "solve/solvers.h"
#include "tiling/from_rects.h"

typedef struct packing {
    size board;
    bool oriented;
    int smallest, largest;
    int bottoms[MAX_MONDRIAN_SIDE];
    labeled_rect placed[MAX_MONDRIAN_SIDE];
    size_t count;
} packing;

static bool is_taken(const packing *p, size sides)
{
    for (size_t i = 0; i < p->count; i++) {
        rect box = p->placed[i].box;
        if ((box.height == sides.height && box.width == sides.width)
            || (!p->oriented && box.width == sides.height && box.height == sides.width))
            return true;
    }
    return false;
}

static bool pack(packing *p, int left)
{
    if (left == 0)
        return p->count > 1;
    if (left / p->smallest * p->largest < left)
        return false;
    int column = 0;
    for (int i = 0; i < p->board.width; i++)
        column = p->bottoms[i] < p->bottoms[column] ? i : column;
    int row = p->bottoms[column];
    for (int w = 1; column + w <= p->board.width && p->bottoms[column + w - 1] == row; w++)
        for (int h = (p->smallest + w - 1) / w; h * w <= p->largest && row + h <= p->board.height;
             h++) {
            if (is_taken(p, (size){h, w}))
                continue;
            p->placed[p->count++].box = (rect){row, column, h, w};
            for (int i = 0; i < w; i++)
                p->bottoms[column + i] += h;
            if (pack(p, left - h * w))
                return true;
            for (int i = 0; i < w; i++)
                p->bottoms[column + i] -= h;
            p->count--;
        }
    return false;
}

static bool solve(packing *p, mondrian_solution *solution, mondrian_error *error)
{
    int area = (int)size_area(p->board);
    solution->proven = true;
    for (int score = 0; score < area; score++)
        for (p->smallest = area / 2; p->smallest > 0; p->smallest--) {
            p->largest = p->smallest + score;
            if (pack(p, area))
                return solution_take(
                    solution, tiling_from_rects(p->board, p->placed, p->count, error), error);
        }
    return true;
}

bool solve_mondrian(size board, const solve_settings *settings, mondrian_solution *solution,
                    mondrian_error *error)
{
    (void)settings;
    return solve(&(packing){.board = board}, solution, error);
}

bool solve_mondrian_oriented(size board, const solve_settings *settings,
                             mondrian_solution *solution, mondrian_error *error)
{
    (void)settings;
    return solve(&(packing){.board = board, .oriented = true}, solution, error);
}
