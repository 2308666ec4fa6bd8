#include "cli/stream/held_boards.h"

#include "cli/console/messages.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_sides(const void *first, const void *second)
{
    const mondrian_tiling *a = ((const board_task *)first)->tiling;
    const mondrian_tiling *b = ((const board_task *)second)->tiling;
    int by_rows = compare(mondrian_tiling_rows(a), mondrian_tiling_rows(b));
    return by_rows ? by_rows : compare(mondrian_tiling_columns(a), mondrian_tiling_columns(b));
}

static bool make_room(held_boards *held)
{
    size_t capacity = 2 * held->count + 16;
    board_task **tasks = realloc(held->tasks, capacity * sizeof(board_task *));
    if (tasks) {
        held->tasks = tasks;
        held->capacity = capacity;
    }
    return tasks != NULL;
}

static void hold(held_boards *held, board_task *task, bool by_size)
{
    board_task *copy =
        held->count < held->capacity || make_room(held) ? malloc(sizeof *copy) : NULL;
    if (copy)
        *copy = *task;
    if (copy && (!by_size || tsearch(copy, &held->by_size, compare_sides))) {
        held->tasks[held->count++] = copy;
        *task = (board_task){task->input, .verdict = ABSENT};
    } else {
        free(copy);
        raise_no_memory(&task->error);
    }
}

void hold_board(held_boards *held, board_task *task)
{
    hold(held, task, false);
}

void hold_if_best(held_boards *held, board_task *task)
{
    board_task *const *best = tfind(task, &held->by_size, compare_sides);
    if (!best) {
        hold(held, task, true);
        return;
    }
    if (mondrian_tiling_score(task->tiling) < mondrian_tiling_score((*best)->tiling)) {
        board_task beaten = **best;
        **best = *task;
        *task = beaten;
    }
    task->verdict = LEFT_OUT;
}

static int64_t sort_key(const board_task *task, const char *order)
{
    const mondrian_tiling *tiling = task->tiling;
    if (strcmp(order, "size") == 0)
        return (int64_t)mondrian_tiling_rows(tiling) * mondrian_tiling_columns(tiling);
    /* Any other order is a field. A board without a true score comes last. */
    int64_t value = mondrian_facts_number(&(mondrian_facts){.tiling = tiling}, order);
    bool is_void = strcmp(order, "score") == 0 && !mondrian_report_is_valid(task->report);
    return value < 0 || is_void ? INT64_MAX : value;
}

static int compare_ranks(const void *first, const void *second)
{
    const board_task *a = *(board_task *const *)first;
    const board_task *b = *(board_task *const *)second;
    return a->rank != b->rank ? compare(a->rank, b->rank) : compare(a->place, b->place);
}

static void forget_sizes(held_boards *held)
{
    for (size_t i = 0; held->by_size; i++)
        tdelete(held->tasks[i], &held->by_size, compare_sides);
}

void sort_held(held_boards *held, const char *order)
{
    forget_sizes(held);
    for (size_t i = 0; i < held->count; i++)
        held->tasks[i]->rank = order ? sort_key(held->tasks[i], order) : 0;
    if (held->count > 0)
        qsort(held->tasks, held->count, sizeof(board_task *), compare_ranks);
}

bool take_held(held_boards *held, board_task *out)
{
    if (held->taken == held->count)
        return false;
    *out = *held->tasks[held->taken];
    free(held->tasks[held->taken++]);
    return true;
}

void held_boards_release(held_boards *held)
{
    forget_sizes(held);
    for (board_task task; take_held(held, &task);)
        task_release(&task);
    free(held->tasks);
}
