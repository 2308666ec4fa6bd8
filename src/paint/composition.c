/* Coloring as Mondrian did: mostly white, with a few accents that never touch their like. Many
 * sketches are made at random, and the best balanced one wins. */
#include "base/random.h"
#include "paint/canvas.h"

#include <math.h>
#include <string.h>

enum {
    ACCENTS = 3,
    MOST_SKETCHES = 24, /* many more, and every seed would find the same winner */
    PATCHES_IN_ALL_SKETCHES = 1000000
};

static const double IDEAL_ACCENT_SHARE = 0.36;
static const double MOST_ACCENT_SHARE = 0.45;

typedef struct sketch {
    const canvas *canvas;
    int accents;
    double total_area;
    uint32_t *order;
    uint8_t *pigments;
} sketch;

static void shuffle(uint32_t *order, uint32_t count, random_source *random)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

/* The pigments that a patch's neighbors have, as a set of bits. */
static unsigned pigments_around(const sketch *sketch, uint32_t patch)
{
    const graph *touching = &sketch->canvas->touching;
    unsigned around = 0;
    for (size_t i = touching->first[patch]; i < touching->first[patch + 1]; i++)
        around |= 1U << sketch->pigments[touching->neighbors[i]];
    return around;
}

/* Deals out the accents in turn, while white keeps the majority of the area and of the patches. */
static void draw_sketch(const sketch *sketch, random_source *random)
{
    uint32_t count = sketch->canvas->touching.vertex_count;
    uint32_t most = count <= 2 ? count / 2 : count <= 8 ? (count - 1) / 2 : count / 3;
    shuffle(sketch->order, count, random);
    memset(sketch->pigments, 0, count);
    double share = 0;
    for (uint32_t i = 0, dealt = 0; i < count && dealt < most; i++) {
        uint32_t patch = sketch->order[i];
        unsigned accent = 1 + dealt % (unsigned)sketch->accents;
        double more = (double)sketch->canvas->patches[patch].area / sketch->total_area;
        if (share + more > MOST_ACCENT_SHARE || pigments_around(sketch, patch) >> accent & 1)
            continue;
        sketch->pigments[patch] = (uint8_t)accent;
        share += more;
        dealt++;
    }
}

/* Lower is better: every accent used, in a fair share, apart, and with its weight in the middle. */
static double imbalance(const sketch *sketch)
{
    const canvas *canvas = sketch->canvas;
    double share = 0;
    double down = 0;
    double across = 0;
    double crowded = 0;
    unsigned used = 0;
    for (uint32_t i = 0; i < canvas->touching.vertex_count; i++) {
        patch each = canvas->patches[i];
        if (sketch->pigments[i] == 0 || each.area == 0)
            continue;
        double weight = (double)each.area / sketch->total_area;
        share += weight;
        down += weight * ((each.box.row + each.box.height / 2.0) / canvas->size.height - 0.5);
        across += weight * ((each.box.column + each.box.width / 2.0) / canvas->size.width - 0.5);
        crowded += pigments_around(sketch, i) > 1 ? weight : 0;
        used |= 1U << sketch->pigments[i];
    }
    return sketch->accents - __builtin_popcount(used) + fabs(share - IDEAL_ACCENT_SHARE)
           + 3 * sqrt(down * down + across * across) + crowded / 2;
}

bool compose(const canvas *canvas, int pigment_count, uint64_t seed, uint8_t *pigments)
{
    uint32_t count = canvas->touching.vertex_count;
    sketch sketch = {canvas, min_int(ACCENTS, pigment_count - 1), 0,
                     allocate(count, sizeof(uint32_t)), allocate(count, 1)};
    for (uint32_t i = 0; i < count; i++)
        sketch.total_area += (double)canvas->patches[i].area;
    bool ok = sketch.order && sketch.pigments;
    if (ok && sketch.accents > 0 && sketch.total_area > 0) {
        random_source random = {seed};
        double best = INFINITY;
        for (uint64_t i = 0; i < MOST_SKETCHES && i * count < PATCHES_IN_ALL_SKETCHES; i++) {
            draw_sketch(&sketch, &random);
            double cost = imbalance(&sketch);
            if (cost < best) {
                best = cost;
                memcpy(pigments, sketch.pigments, count);
            }
        }
    }
    free(sketch.order);
    free(sketch.pigments);
    return ok;
}
