/* The contour turns just where an odd number of the boxes' corners fall together. Along a row,
 * those turns pair up into its level edges, and along a column into its upright ones. */
#include "scene/trace.h"

#include "base/sort.h"

static const double STEPS_PER_PIXEL = 1000; /* corners closer than this are the same */

static uint64_t key_of(double x, double y)
{
    return pair_key((int)lround(fmax(y, 0) * STEPS_PER_PIXEL),
                    (int)lround(fmax(x, 0) * STEPS_PER_PIXEL));
}

static point point_of(uint64_t key)
{
    return (point){(uint32_t)key / STEPS_PER_PIXEL, (uint32_t)(key >> 32) / STEPS_PER_PIXEL};
}

/* Drops equal corners two by two, and returns how many are left. */
static size_t keep_odd(keyed *corners, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && corners[kept - 1].key == corners[i].key)
            kept--;
        else
            corners[kept++] = corners[i];
    }
    return kept;
}

/* A turn's index names the other end of its upright edge; that of its level edge is beside it. */
static void trace_rings(keyed *turns, size_t count, const tracer *path)
{
    const uint32_t passed = UINT32_MAX;
    for (uint32_t start = 0; start < count; start++) {
        if (turns[start].index == passed)
            continue;
        for (uint32_t at = start; turns[at].index != passed;) {
            point ends[] = {point_of(turns[at].key), point_of(turns[at ^ 1].key)};
            path->step(path->closure, at == start ? PATH_MOVE : PATH_LINE, &ends[0]);
            path->step(path->closure, PATH_LINE, &ends[1]);
            uint32_t next = turns[at ^ 1].index;
            turns[at].index = turns[at ^ 1].index = passed;
            at = next;
        }
        path->step(path->closure, PATH_CLOSE, NULL);
    }
}

bool trace_contour(const box *boxes, size_t count, const tracer *path)
{
    keyed *turns = allocate(count, 8 * sizeof *turns);
    if (!turns)
        return false;
    keyed *by_column = turns + 4 * count;
    for (size_t i = 0; i < 4 * count; i++) {
        box area = boxes[i / 4];
        turns[i].key = key_of(i & 1 ? box_right(area) : area.x, i & 2 ? box_bottom(area) : area.y);
    }
    bool ok = sort_keyed(turns, 4 * count);
    size_t kept = keep_odd(turns, 4 * count);
    for (uint32_t i = 0; i < kept; i++)
        by_column[i] = (keyed){turns[i].key << 32 | turns[i].key >> 32, i};
    ok = ok && sort_keyed(by_column, kept);
    for (size_t i = 0; ok && i < kept; i++)
        turns[by_column[i].index].index = by_column[i ^ 1].index;
    if (ok)
        trace_rings(turns, kept, path);
    free(turns);
    return ok;
}
