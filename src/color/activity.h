/* A queue of vertices in which those with a part in recent dead ends come first. */
#ifndef COLOR_ACTIVITY_H
#define COLOR_ACTIVITY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct activity_queue {
    uint32_t vertex_count;
    double *scores;
    double reward;  /* what a bump adds to a score */
    uint32_t *heap; /* binary, from place 1, with the highest score on top */
    uint32_t heap_size;
    uint32_t *places; /* of each vertex in the heap, or 0 */
} activity_queue;

/* Starts with all vertices, in order. False when memory runs out; release it either way. */
bool activity_init(activity_queue *queue, uint32_t vertex_count);

/* Does nothing if the vertex is waiting already. */
void activity_push(activity_queue *queue, uint32_t vertex);

/* The queue must not be empty. */
uint32_t activity_pop(activity_queue *queue);

void activity_bump(activity_queue *queue, uint32_t vertex);

/* Makes the bumps so far count `factor` times less than those to come. */
void activity_fade(activity_queue *queue, double factor);

void activity_release(activity_queue *queue);

#endif
