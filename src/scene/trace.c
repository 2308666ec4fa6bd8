#include "scene/trace.h"

#include "base/sort.h"

static const double STEPS_PER_PIXEL = 1000; /* corners closer than this are the same */

static const struct {
    double period; /* in periods of the item */
    double pen;
    double leans[2];
    int directions;
    bool transposed;
    bool dotted;
} hatches[HATCH_COUNT] = {
    [HATCH_RISING] = {1.2, 0.13, {-1}, 1, false, false},
    [HATCH_DOTS] = {1, 0.32, {0}, 1, false, true},
    [HATCH_CROSSED] = {1.5, 0.09, {-1, 1}, 2, false, false},
    [HATCH_LEVEL] = {0.8, 0.13, {0}, 1, true, false},
    [HATCH_FALLING] = {1.2, 0.13, {1}, 1, false, false},
    [HATCH_UPRIGHT] = {0.8, 0.13, {0}, 1, false, false},
};

static double hatch_period(const scene_item *item)
{
    return round(item->pen * hatches[item->hatch].period);
}

stroke item_stroke(const scene_item *item)
{
    const double dot = 1.0 / 16; /* some viewers skip a dash of no length */
    if (item->shape != SHAPE_HATCH)
        return (stroke){.width = item->shape == SHAPE_LINES ? item->pen : 0, .round = true};
    double width = item->pen * hatches[item->hatch].pen;
    return hatches[item->hatch].dotted ? (stroke){width, true, {dot, hatch_period(item) - dot}}
                                       : (stroke){.width = width};
}

static void step(const tracer *path, path_verb verb, const point *points)
{
    path->step(path->closure, verb, points);
}

static void trace_line(box area, const tracer *path)
{
    step(path, PATH_MOVE, &(point){area.x, area.y});
    step(path, PATH_LINE, &(point){box_right(area), box_bottom(area)});
}

static void trace_disc(box area, const tracer *path)
{
    const double bulge = 0.5523; /* makes a cubic curve a quarter of a circle */
    point center = box_center(area);
    point from = {area.width / 2, 0};
    step(path, PATH_MOVE, &(point){center.x + from.x, center.y});
    for (int quarter = 0; quarter < 4; quarter++) {
        point to = {-from.y, from.x};
        step(path, PATH_CURVE,
             (point[]){{center.x + from.x + bulge * to.x, center.y + from.y + bulge * to.y},
                       {center.x + to.x + bulge * from.x, center.y + to.y + bulge * from.y},
                       {center.x + to.x, center.y + to.y}});
        from = to;
    }
    step(path, PATH_CLOSE, NULL);
}

size_t boxes_in_path(const scene_item *item, const box *boxes, size_t done)
{
    const size_t usual = 64;
    size_t end = item->count - done < usual ? item->count : done + usual;
    while (item->shape == SHAPE_POLYGONS && !closes_polygon(boxes[end - 1]))
        end++;
    return end - done;
}

void trace_shapes(const scene_item *item, const box *boxes, size_t count, const tracer *path)
{
    for (const box *area = boxes; area < boxes + count; area++) {
        point corner = {area->x, area->y};
        if (item->shape == SHAPE_FILL || item->shape == SHAPE_HATCH) {
            step(path, PATH_BOX, (point[]){corner, {box_right(*area), box_bottom(*area)}});
        } else if (item->shape == SHAPE_LINES) {
            trace_line(*area, path);
        } else if (item->shape == SHAPE_DISCS) {
            trace_disc(*area, path);
        } else {
            step(path, area == boxes || closes_polygon(area[-1]) ? PATH_MOVE : PATH_LINE, &corner);
            if (closes_polygon(*area))
                step(path, PATH_CLOSE, NULL);
        }
    }
}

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
            step(path, at == start ? PATH_MOVE : PATH_LINE, &ends[0]);
            step(path, PATH_LINE, &ends[1]);
            uint32_t next = turns[at ^ 1].index;
            turns[at].index = turns[at ^ 1].index = passed;
            at = next;
        }
        step(path, PATH_CLOSE, NULL);
    }
}

/* The contour turns just where an odd number of the boxes' corners fall together. Along a row,
 * those turns pair up into its level edges, and along a column into its upright ones. */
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

/* Parallel lines over an area, `period` apart along the x axis, leaning by -1, 0 or 1 for each unit
 * of y. They are anchored to the page, so the pattern runs on from tile to tile, and end soon
 * after the area, since TeX's lengths do. */
static void trace_stripes(box area, double period, double lean, bool transposed, const tracer *path)
{
    area = box_transposed(area, transposed);
    double top = (floor(area.y / period) - 1) * period;
    double bottom = box_bottom(area) + period;
    long first = lround((area.x - fmax(lean * top, lean * bottom)) / period) - 1;
    long last = lround((box_right(area) - fmin(lean * top, lean * bottom)) / period) + 1;
    for (long stripe = first; stripe <= last; stripe++) {
        double x = (double)stripe * period;
        double middle = (box_center(area).x - x) * lean; /* where it crosses the area's middle */
        double from = lean == 0 ? top : fmax(top, middle - area.width / 2 - period);
        double to = lean == 0 ? bottom : fmin(bottom, middle + area.width / 2 + period);
        box line = {x + lean * from, from, lean * (to - from), to - from};
        if (from < to)
            trace_line(box_transposed(line, transposed), path);
    }
}

void trace_hatch(const scene_item *item, box area, const tracer *path)
{
    for (int i = 0; i < hatches[item->hatch].directions; i++)
        trace_stripes(area, hatch_period(item), hatches[item->hatch].leans[i],
                      hatches[item->hatch].transposed, path);
}

box shapes_bounds(const scene_item *item, const box *boxes, size_t count)
{
    box bounds = {boxes->x, boxes->y, 0, 0};
    for (size_t i = 0; i < count; i++) {
        bounds = box_union(bounds, (box){boxes[i].x, boxes[i].y, 0, 0});
        bounds = box_union(bounds, (box){box_right(boxes[i]), box_bottom(boxes[i]), 0, 0});
    }
    return item->shape == SHAPE_LINES ? box_inset(bounds, -item->pen) : bounds;
}
