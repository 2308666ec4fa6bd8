/* The queue of open vertices, as a heap whose scores can rise in place. */
#include "color/search_state.h"

static const double MAX_REWARD = 1e100;

static void put(activity_queue *queue, uint32_t vertex, uint32_t place)
{
    queue->heap[place] = vertex;
    queue->places[vertex] = place;
}

static double score_at(const activity_queue *queue, uint32_t place)
{
    return queue->scores[queue->heap[place]];
}

static void rise_from(activity_queue *queue, uint32_t vertex, uint32_t place)
{
    for (; place > 1 && score_at(queue, place / 2) < queue->scores[vertex]; place /= 2)
        put(queue, queue->heap[place / 2], place);
    put(queue, vertex, place);
}

bool activity_init(activity_queue *queue, uint32_t vertex_count)
{
    *queue = (activity_queue){.vertex_count = vertex_count,
                              .scores = allocate(vertex_count, sizeof(double)),
                              .reward = 1,
                              .heap = allocate((size_t)vertex_count + 1, sizeof(uint32_t)),
                              .places = allocate(vertex_count, sizeof(uint32_t))};
    if (!queue->scores || !queue->heap || !queue->places)
        return false;
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++) {
        queue->scores[vertex] = 1 / (2.0 + vertex);
        put(queue, vertex, ++queue->heap_size);
    }
    return true;
}

void activity_push(activity_queue *queue, uint32_t vertex)
{
    if (queue->places[vertex] == 0)
        rise_from(queue, vertex, ++queue->heap_size);
}

uint32_t activity_pop(activity_queue *queue)
{
    uint32_t top = queue->heap[1];
    uint32_t last = queue->heap[queue->heap_size--];
    uint32_t gap = 1;
    for (uint32_t child = 2; child <= queue->heap_size; child = 2 * gap) {
        child += child < queue->heap_size && score_at(queue, child + 1) > score_at(queue, child);
        put(queue, queue->heap[child], gap);
        gap = child;
    }
    rise_from(queue, last, gap);
    queue->places[top] = 0;
    return top;
}

void activity_bump(activity_queue *queue, uint32_t vertex)
{
    queue->scores[vertex] += queue->reward;
    if (queue->places[vertex] != 0)
        rise_from(queue, vertex, queue->places[vertex]);
}

void activity_fade(activity_queue *queue, double factor)
{
    queue->reward *= factor;
    if (queue->reward < MAX_REWARD)
        return;
    for (uint32_t vertex = 0; vertex < queue->vertex_count; vertex++)
        queue->scores[vertex] /= queue->reward;
    queue->reward = 1;
}

void activity_release(activity_queue *queue)
{
    free(queue->scores);
    free(queue->heap);
    free(queue->places);
}
