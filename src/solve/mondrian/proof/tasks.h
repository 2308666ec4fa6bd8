/* The work of a proof as a row of tasks. The row is the same however many threads work on it. */
#ifndef SOLVE_MONDRIAN_PROOF_TASKS_H
#define SOLVE_MONDRIAN_PROOF_TASKS_H

#include "solve/mondrian/proof/group.h"

typedef enum set_step {
    SET_FOUND,
    SET_PENDING,   /* nothing yet; ask again */
    SET_NEW_RANGE, /* the score, the number of tiles or the smallest area has changed */
    SET_TOO_LARGE, /* the listing cannot go on, for sets may have more than MAX_LAYOUT_TILES */
    SET_NO_MEMORY
} set_step;

/* Lists the sets of distinct shapes whose areas add up to the board's: by score, then by number
 * of tiles, because few tiles are quick to place, then by smallest area. Each set comes once. */
typedef struct set_lister {
    shape_list list;            /* of the open range */
    ARRAY(int64_t) area_before; /* for each shape, the sum of the areas of all earlier ones */
    int score;
    int tile_count;
    int chosen[MAX_LAYOUT_TILES]; /* rising indexes of shapes */
    int chosen_count;
    int next;     /* the shape to try next */
    int unfilled; /* the area that the chosen shapes leave */
} set_lister;

set_lister set_lister_start(problem posed);

/* Does a small amount of work. After SET_FOUND, the set is in `chosen`. */
set_step set_lister_step(set_lister *lister);

/* One part of the search of one group. */
typedef struct task {
    uint64_t number; /* counts up along the row, on which scores never fall */
    int score;       /* of every layout that it can find */
    unsigned part;
    unsigned part_count;
    set_group group;
} task;

typedef struct task_queue {
    set_lister lister;
    task next;         /* its group is being gathered while it has no parts */
    bool holds_a_set;  /* the lister's set did not go into the last group */
    bool is_exhausted; /* the next set has too many tiles for a group */
    bool is_out_of_memory;
} task_queue;

task_queue task_queue_start(problem posed);

/* Hands out the next task. False when a small amount of work did not yield one. */
bool task_queue_take(task_queue *tasks, task *out);

void task_queue_release(task_queue *tasks);

#endif
