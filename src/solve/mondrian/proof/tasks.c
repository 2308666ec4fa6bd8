/* Gathering the sets of one range into groups, and cutting hard groups into parts. */
#include "solve/mondrian/proof/tasks.h"

enum {
    STEPS_PER_TAKE = 256,
    MOST_TILES_IN_ONE_PART = 13, /* each further tile about triples the work */
    MOST_HALVINGS = 8
};

task_queue task_queue_start(problem posed)
{
    return (task_queue){set_lister_start(posed), .next.group.board = posed.board};
}

void task_queue_release(task_queue *tasks)
{
    free(tasks->lister.list.shapes.items);
    free(tasks->lister.area_before.items);
}

static unsigned parts_for(int tile_count)
{
    return 1U << min_int(max_int(tile_count - MOST_TILES_IN_ONE_PART, 0), MOST_HALVINGS);
}

/* Takes one step of the listing. The group gets its parts when it is full or its range ends. */
static void gather(task_queue *tasks)
{
    set_lister *lister = &tasks->lister;
    task *next = &tasks->next;
    int tile_count = lister->tile_count;
    next->score = lister->score;
    set_step step = tasks->holds_a_set ? SET_FOUND : set_lister_step(lister);
    tasks->holds_a_set =
        step == SET_FOUND && !group_add(&next->group, &lister->list, lister->chosen, tile_count);
    tasks->is_out_of_memory = step == SET_NO_MEMORY;
    tasks->is_exhausted = tasks->is_out_of_memory || step == SET_TOO_LARGE
                          || (tasks->holds_a_set && !next->group.sets);
    if (next->group.sets && (tasks->holds_a_set || step == SET_NEW_RANGE))
        next->part_count = parts_for(tile_count);
}

bool task_queue_take(task_queue *tasks, task *out)
{
    task *next = &tasks->next;
    for (int i = 0; i < STEPS_PER_TAKE && next->part_count == 0 && !tasks->is_exhausted; i++)
        gather(tasks);
    if (next->part_count == 0)
        return false;
    *out = *next;
    next->number++;
    if (++next->part == next->part_count)
        *next =
            (task){.number = next->number, .score = out->score, .group.board = out->group.board};
    return true;
}
