/* Many sketches are made at random, and the best balanced one wins. */
#include "paint/composition.h"

#include "base/random.h"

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
    const patchwork *patchwork;
    uint64_t seed;
    int accents;
    double total_area;
    rect covered; /* round all patches */
    uint32_t *order;
    uint8_t *pigments;
} sketch;

/* All white, with the patches in a new order. */
static void start_sketch(const sketch *sketch, random_source *random)
{
    for (uint32_t i = 0; i < sketch->patchwork->touching.vertex_count; i++) {
        uint32_t other = random_below(random, i + 1);
        sketch->order[i] = sketch->order[other];
        sketch->order[other] = i;
        sketch->pigments[i] = 0;
    }
}

/* The pigments that a patch's neighbors have, as a set of bits. */
static unsigned pigments_around(const sketch *sketch, uint32_t patch)
{
    const graph *touching = &sketch->patchwork->touching;
    unsigned around = 0;
    for (size_t i = touching->first[patch]; i < touching->first[patch + 1]; i++)
        around |= 1U << sketch->pigments[touching->neighbors[i]];
    return around;
}

/* Deals out the accents in turn, while white keeps the majority of the area and of the patches. */
static void sketch_freely(const sketch *sketch, random_source *random)
{
    uint32_t count = sketch->patchwork->touching.vertex_count;
    uint32_t most = count <= 2 ? count / 2 : count <= 8 ? (count - 1) / 2 : count / 3;
    start_sketch(sketch, random);
    double share = 0;
    for (uint32_t i = 0, dealt = 0; i < count && dealt < most; i++) {
        uint32_t patch = sketch->order[i];
        unsigned accent = 1 + dealt % (unsigned)sketch->accents;
        double more = (double)sketch->patchwork->patches[patch].area / sketch->total_area;
        if (share + more > MOST_ACCENT_SHARE || pigments_around(sketch, patch) >> accent & 1)
            continue;
        sketch->pigments[patch] = (uint8_t)accent;
        share += more;
        dealt++;
    }
}

static bool is_at_rim(const sketch *sketch, rect box)
{
    rect all = sketch->covered;
    return box.row == all.row || box.column == all.column || rect_bottom(box) == rect_bottom(all)
           || rect_right(box) == rect_right(all);
}

/* Deals out fewer accents, each among whites. At most one in four lies inland. */
static void sketch_at_rim(const sketch *sketch, random_source *random)
{
    uint32_t count = sketch->patchwork->touching.vertex_count;
    /* A small board may have just one way to keep all accents apart, so odd seeds spare one. */
    int usual = ACCENTS - (count <= 8 && sketch->seed % 2 == 1);
    uint32_t most = (uint32_t)fmin(count / 2.0, fmax(usual, 1.3 * sqrt(count) - 1));
    start_sketch(sketch, random);
    uint32_t first = random_below(random, (uint32_t)sketch->accents);
    double share = 0;
    for (uint32_t i = 0, dealt = 0, inland = 0; i < count && dealt < most; i++) {
        uint32_t index = sketch->order[i];
        patch each = sketch->patchwork->patches[index];
        double more = (double)each.area / sketch->total_area;
        bool at_rim = is_at_rim(sketch, each.box);
        if (each.area == 0 || (dealt > 0 && share + more > MOST_ACCENT_SHARE)
            || (!at_rim && 4 * (inland + 1) > dealt + 1) || pigments_around(sketch, index) > 1)
            continue;
        sketch->pigments[index] = (uint8_t)(1 + (first + dealt++) % (uint32_t)sketch->accents);
        share += more;
        inland += !at_rim;
    }
}

/* Lower is better: every accent used, in a fair share, apart, and with its weight in the middle. */
static double imbalance(const sketch *sketch)
{
    const patchwork *patchwork = sketch->patchwork;
    double share = 0;
    double down = 0;
    double across = 0;
    double crowded = 0;
    unsigned used = 0;
    for (uint32_t i = 0; i < patchwork->touching.vertex_count; i++) {
        patch each = patchwork->patches[i];
        if (sketch->pigments[i] == 0 || each.area == 0)
            continue;
        double weight = (double)each.area / sketch->total_area;
        share += weight;
        down += weight * ((each.box.row + each.box.height / 2.0) / patchwork->size.height - 0.5);
        across += weight * ((each.box.column + each.box.width / 2.0) / patchwork->size.width - 0.5);
        crowded += pigments_around(sketch, i) > 1 ? weight : 0;
        used |= 1U << sketch->pigments[i];
    }
    return sketch->accents - __builtin_popcount(used) + fabs(share - IDEAL_ACCENT_SHARE)
           + 3 * sqrt(down * down + across * across) + crowded / 2;
}

/* The same, but a block of color is better than a strip, and a picture wants the first accent.
 * Each seed has its own taste, or a small board would have one winner for all of them. */
static double imbalance_at_rim(const sketch *sketch)
{
    double thinness = 0;
    double accents = 0;
    bool has_first = false;
    for (uint32_t i = 0; i < sketch->patchwork->touching.vertex_count; i++) {
        size sides = rect_size(sketch->patchwork->patches[i].box);
        if (sketch->pigments[i] > 0)
            thinness += 1 - (double)shorter(sides) / longer(sides);
        accents += sketch->pigments[i] > 0;
        has_first |= sketch->pigments[i] == 1;
    }
    uint32_t count = sketch->patchwork->touching.vertex_count;
    double taste = (double)(hash_bytes(sketch->seed, sketch->pigments, count) % 1000) / 1000;
    return imbalance(sketch) + 0.6 * thinness / fmax(accents, 1) + (has_first ? 0 : 0.15)
           + taste / 2;
}

typedef struct manner {
    void (*draw)(const sketch *sketch, random_source *random);
    double (*judge)(const sketch *sketch);
} manner;

static bool choose_sketch(const patchwork *patchwork, int pigment_count, uint64_t seed, manner how,
                          uint8_t *pigments)
{
    uint32_t count = patchwork->touching.vertex_count;
    sketch sketch = {patchwork, seed, min_int(ACCENTS, pigment_count - 1),
                     .order = allocate(count, sizeof(uint32_t)), .pigments = allocate(count, 1)};
    for (uint32_t i = 0; i < count; i++) {
        patch each = patchwork->patches[i];
        sketch.total_area += (double)each.area;
        sketch.covered = i == 0 ? each.box : rect_union(sketch.covered, each.box);
    }
    bool ok = sketch.order && sketch.pigments;
    if (ok && sketch.accents > 0 && sketch.total_area > 0) {
        random_source random = {seed};
        double best = INFINITY;
        for (uint64_t i = 0; i < MOST_SKETCHES && i * count < PATCHES_IN_ALL_SKETCHES; i++) {
            how.draw(&sketch, &random);
            double cost = how.judge(&sketch);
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

bool compose(const patchwork *patchwork, int pigment_count, uint64_t seed, uint8_t *pigments)
{
    return choose_sketch(patchwork, pigment_count, seed, (manner){sketch_freely, imbalance},
                         pigments);
}

bool compose_at_rim(const patchwork *patchwork, int pigment_count, uint64_t seed, uint8_t *pigments)
{
    return choose_sketch(patchwork, pigment_count, seed, (manner){sketch_at_rim, imbalance_at_rim},
                         pigments);
}
