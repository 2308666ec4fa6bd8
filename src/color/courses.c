#include "color/courses.h"

#include "base/memory.h"
#include "base/sort.h"

bool *find_odd_courses(const board_layout *layout, uint32_t vertex_count, bool upright)
{
    keyed *starts = allocate(vertex_count, sizeof *starts);
    if (!starts)
        return NULL;
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++) {
        cell corner = layout->corner_of(layout->board, vertex);
        starts[vertex] = (keyed){(uint64_t)(upright ? corner.column : corner.row), vertex};
    }
    bool *is_odd = sort_keyed(starts, vertex_count) ? allocate(vertex_count, sizeof *is_odd) : NULL;
    for (uint32_t i = 1; is_odd && i < vertex_count; i++)
        is_odd[starts[i].index] =
            is_odd[starts[i - 1].index] != (starts[i].key != starts[i - 1].key);
    free(starts);
    return is_odd;
}
