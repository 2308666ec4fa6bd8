/* The work of a proof as a row of tasks. The row is the same however many threads work on it. */
#ifndef SOLVE_MONDRIAN_PROOF_AGENDA_H
#define SOLVE_MONDRIAN_PROOF_AGENDA_H

#include "solve/mondrian/proof/batch.h"
#include "solve/mondrian/proof/sets.h"

/* One part of the search of one batch. */
typedef struct task {
    uint64_t number; /* counts up along the row, on which scores never fall */
    int score;       /* of every layout that it can find */
    unsigned part;
    unsigned part_count;
    batch group;
} task;

typedef struct agenda {
    set_lister lister;
    task next;         /* its batch is being gathered while it has no parts */
    bool holds_a_set;  /* the lister's set did not go into the last batch */
    bool is_exhausted; /* the next set has too many tiles for a batch */
    bool is_out_of_memory;
} agenda;

agenda agenda_start(problem posed);

/* Hands out the next task. False when a small amount of work did not yield one. */
bool agenda_take(agenda *tasks, task *out);

void agenda_release(agenda *tasks);

#endif
