/* The seed gives each primary a share of the area to aim for. Many sketches deal them out at
 * random, to large and squarish patches first, and the best balanced one wins. */
#include "base/random.h"
#include "base/sort.h"
#include "paint/painting.h"

#include <math.h>
#include <string.h>

enum {
    PRIMARIES = 3,
    WINDOWS = 6,
    MOST_SKETCHES = 20, /* many more, and every seed would find the same winner */
    PATCHES_IN_ALL_SKETCHES = 100000
};

/* A patch as it is seen, in shares of the picture. */
typedef struct plane {
    double area;
    double x; /* of its center, from the picture's */
    double y;
    double width;
    double height;
    double squareness;
} plane;

typedef struct sketch {
    const graph *touching;
    const tile *patches;
    uint32_t count;
    plane *planes;
    bool is_canvas;
    int primaries;
    int lead; /* the class that is dealt first */
    double aims[PRIMARIES + 1];
    random_source random;
    keyed *order;
    uint8_t *classes;
    double shares[PRIMARIES + 1];
} sketch;

static plane plane_of(tile each, size board, bool lozenge)
{
    const int strips = 16;
    double width = (double)each.box.width / board.width;
    double height = (double)each.box.height / board.height;
    double left = (double)each.box.column / board.width - 0.5;
    double top = (double)each.box.row / board.height - 0.5;
    double seen = lozenge ? 0 : 1;
    for (int i = 0; lozenge && i < strips; i++) {
        double reach = 0.5 - fabs(left + width * (i + 0.5) / strips);
        seen += fmax(0, fmin(top + height, reach) - fmax(top, -reach)) / height / strips;
    }
    size sides = rect_size(each.box);
    return (plane){seen * (double)each.area,
                   left + width / 2,
                   top + height / 2,
                   width,
                   height,
                   (double)shorter(sides) / longer(sides)};
}

/* The classes that a patch's neighbors have, as a set of bits. */
static unsigned classes_around(const sketch *sketch, uint32_t patch)
{
    const graph *touching = sketch->touching;
    unsigned around = 0;
    for (size_t i = touching->first[patch]; i < touching->first[patch + 1]; i++)
        around |= 1U << sketch->classes[touching->neighbors[i]];
    return around;
}

static void give(sketch *sketch, uint32_t patch, int primary)
{
    sketch->classes[patch] = (uint8_t)primary;
    sketch->shares[primary] += sketch->planes[patch].area;
    sketch->shares[0] -= sketch->planes[patch].area;
}

static bool lies_within(plane each, plane window)
{
    return each.area > 0 && fabs(each.x - window.x) + each.width / 2 < window.width / 2
           && fabs(each.y - window.y) + each.height / 2 < window.height / 2;
}

/* Where no patch is large enough to dominate, several make one field. They are those within a
 * window, if they nearly fill a squarish rectangle of their own. */
static void add_field(sketch *sketch)
{
    double aim = sketch->aims[sketch->lead];
    for (int i = 0; i < WINDOWS && sketch->planes[sketch->order[0].index].area < aim / 2; i++) {
        plane window = {.width = sqrt(aim) * random_real(&sketch->random, 0.9, 1.4)};
        window.height = sqrt(aim) * random_real(&sketch->random, 0.9, 1.4);
        window.x = random_real(&sketch->random, -0.35, 0.35);
        window.y = random_real(&sketch->random, -0.35, 0.35);
        rect bounds = {0};
        int64_t cells = 0;
        double area = 0;
        for (uint32_t j = 0; j < sketch->count; j++) {
            if (!lies_within(sketch->planes[j], window))
                continue;
            bounds =
                cells > 0 ? rect_union(bounds, sketch->patches[j].box) : sketch->patches[j].box;
            cells += sketch->patches[j].area;
            area += sketch->planes[j].area;
        }
        if (area < aim / 2 || area > 1.3 * aim || 100 * cells < 84 * rect_area(bounds))
            continue;
        for (uint32_t j = 0; j < sketch->count; j++)
            if (lies_within(sketch->planes[j], window))
                give(sketch, j, sketch->lead);
        return;
    }
}

/* The primary that is farthest from its aim, of those that a patch would bring nearer; or 0. */
static int choose_primary(const sketch *sketch, uint32_t patch)
{
    unsigned around = classes_around(sketch, patch);
    double area = sketch->planes[patch].area;
    /* A speck would only clutter the picture. */
    bool adds = area > 0.25 / sketch->count;
    int best = 0;
    double least = 1;
    for (int i = 0; i < sketch->primaries; i++) {
        int primary = 1 + (sketch->lead - 1 + i) % sketch->primaries;
        double share = sketch->shares[primary];
        double reached = share > 0 ? (share + area / 2) / sketch->aims[primary] : 0;
        if (reached < least && !(around >> primary & 1) && (share == 0 || adds)) {
            least = reached;
            best = primary;
        }
    }
    return best;
}

static bool draw_sketch(sketch *sketch, bool with_field)
{
    for (uint32_t i = 0; i < sketch->count; i++) {
        plane each = sketch->planes[i];
        double luck = random_real(&sketch->random, 0, 1);
        double appeal = sqrt(each.area) * (0.25 + each.squareness) * luck * luck;
        sketch->order[i] = (keyed){UINT32_MAX - (uint32_t)(appeal * (UINT32_MAX / 2.0)), i};
    }
    if (!sort_keyed(sketch->order, sketch->count))
        return false;
    memset(sketch->classes, 0, sketch->count);
    memcpy(sketch->shares, (double[PRIMARIES + 1]){1}, sizeof sketch->shares);
    if (with_field)
        add_field(sketch);
    double least_white = sketch->is_canvas ? 0.125 : 0.55;
    /* The first round mostly passes over patches beside a color; the second makes up for it. */
    for (uint64_t i = 0; i < 2 * (uint64_t)sketch->count; i++) {
        uint32_t patch = sketch->order[i < sketch->count ? i : i - sketch->count].index;
        double area = sketch->planes[patch].area;
        bool passed = i < sketch->count && classes_around(sketch, patch) > 1
                      && random_below(&sketch->random, 5) > 0;
        if (!passed && sketch->classes[patch] == 0 && area > 0
            && sketch->shares[0] - area > least_white)
            give(sketch, patch, choose_primary(sketch, patch));
    }
    return true;
}

/* Lower is better: every primary near its aim, in blocks, apart, and weighing on the middle. */
static double imbalance(const sketch *sketch)
{
    double cost = 0;
    double down = 0;
    double across = 0;
    for (uint32_t i = 0; i < sketch->count; i++) {
        plane each = sketch->planes[i];
        if (sketch->classes[i] == 0)
            continue;
        down += each.area * each.y;
        across += each.area * each.x;
        unsigned around = classes_around(sketch, i);
        bool crowded = around & ~(1U | 1U << sketch->classes[i]);
        bool in_field = around >> sketch->classes[i] & 1;
        cost += each.area * (in_field ? -0.4 : 0.9 * crowded + 0.8 * (1 - each.squareness));
    }
    for (int i = 1; i <= sketch->primaries; i++) {
        double share = sketch->shares[i];
        double aim = sketch->aims[i];
        cost += share > 0
                    ? (share < aim ? 0.6 : 0.15 + 0.07 * i) * fabs(share - aim) / (share + aim)
                    : 9 - i;
    }
    return cost + 1.5 * sqrt(down * down + across * across);
}

/* One small white patch turns black, or gray if it is not so small. */
static void add_neutral(sketch *sketch, uint8_t *classes)
{
    uint32_t best = 0;
    uint32_t whites = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < sketch->count; i++) {
        plane each = sketch->planes[i];
        whites += classes[i] == 0 && each.area > 0;
        double cost = fabs(each.area - 0.02) + 0.04 * (1 - each.squareness)
                      + random_real(&sketch->random, 0, 0.01);
        if (classes[i] == 0 && each.area > 0 && each.area < 0.1 && cost < least) {
            least = cost;
            best = i;
        }
    }
    uint32_t roll = random_below(&sketch->random, 5);
    if (least < INFINITY && whites >= 4 && roll < 3)
        classes[best] = roll < 2 && sketch->planes[best].area < 0.055 ? CLASS_BLACK : CLASS_GRAY;
}

bool compose_painting(size board, const tile *patches, const graph *touching,
                      const paint_settings *settings, color_by mode, uint8_t *classes)
{
    static const int leads[] = {1, 1, 1, 1, 2, 2, 3};
    uint32_t count = touching->vertex_count;
    sketch sketch = {
        touching,
        patches,
        count,
        allocate(count, sizeof(plane)),
        mode != COLOR_BY_PAINTING,
        min_int(PRIMARIES, settings->palette.pigment_count - 1),
        .random = {scramble(settings->search.seed) + pair_key(board.height, (int)count)},
        .order = allocate(count, sizeof(keyed)),
        .classes = allocate(count, 1)};
    bool ok = sketch.planes && sketch.order && sketch.classes;
    double total = 0;
    for (uint32_t i = 0; ok && i < count; i++) {
        sketch.planes[i] = plane_of(patches[i], board, mode == COLOR_BY_LOZENGE);
        total += sketch.planes[i].area;
    }
    for (uint32_t i = 0; ok && total > 0 && i < count; i++)
        sketch.planes[i].area /= total;

    bool dominates = sketch.is_canvas && random_below(&sketch.random, 3) > 0;
    sketch.lead = min_int(sketch.primaries, leads[random_below(&sketch.random, COUNT_OF(leads))]);
    for (int i = 1; i <= PRIMARIES; i++)
        sketch.aims[i] = i == sketch.lead ? (dominates ? 0.22 : 0.14) : (dominates ? 0.08 : 0.11);
    double best = INFINITY;
    bool possible = total > 0 && sketch.primaries > 0;
    for (uint64_t i = 0; ok && possible && i < MOST_SKETCHES && i * count < PATCHES_IN_ALL_SKETCHES;
         i++) {
        ok = draw_sketch(&sketch, dominates);
        double cost = imbalance(&sketch) + random_real(&sketch.random, 0, 0.15);
        if (cost < best) {
            best = cost;
            memcpy(classes, sketch.classes, count);
        }
    }
    if (ok && possible && sketch.is_canvas)
        add_neutral(&sketch, classes);
    free(sketch.planes);
    free(sketch.order);
    free(sketch.classes);
    return ok;
}
