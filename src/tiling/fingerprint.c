/* A hash of a tiling's shape. The seams and the covered cells fix a tiling up to its labels; both
 * are hashed as sums, which no order of visiting changes, under each of the eight symmetries. */
#include "base/random.h"
#include "base/sort.h"
#include "tiling/seams.h"

enum {
    MIRROR_ROWS = 1,
    MIRROR_COLUMNS = 2,
    TRANSPOSE = 4,
    SYMMETRIES = 8
};

static rect transform(rect box, size board, int symmetry)
{
    if (symmetry & MIRROR_ROWS)
        box.row = board.height - rect_bottom(box);
    if (symmetry & MIRROR_COLUMNS)
        box.column = board.width - rect_right(box);
    return symmetry & TRANSPOSE ? (rect){box.column, box.row, box.width, box.height} : box;
}

static uint64_t hash_point(uint64_t salt, int row, int column)
{
    return scramble(scramble(pair_key(row, column) + 1) ^ salt);
}

static uint64_t hash_rect(uint64_t salt, rect box)
{
    return hash_point(hash_point(salt, box.row, box.column), box.height, box.width);
}

/* Inner corners cancel, so the sum over a region does not depend on how it is cut into pieces. */
static uint64_t hash_cells(uint64_t salt, rect box)
{
    return hash_point(salt, box.row, box.column) - hash_point(salt, box.row, rect_right(box))
           - hash_point(salt, rect_bottom(box), box.column)
           + hash_point(salt, rect_bottom(box), rect_right(box));
}

static uint64_t hash_tiling(const mondrian_tiling *tiling, const seam_list *seams, int symmetry,
                            uint64_t salt)
{
    size board = tiling->size;
    rect whole = {0, 0, board.height, board.width};
    uint64_t sum = hash_rect(salt, transform(whole, board, symmetry));
    for (size_t i = 0; i < seams->count; i++) {
        seam line = seams->items[i];
        rect flat = line.vertical ? (rect){line.start, line.line, line.length, 0}
                                  : (rect){line.line, line.start, 0, line.length};
        sum += hash_rect(salt, transform(flat, board, symmetry));
    }
    for (size_t i = 0; i < tiling->pieces.count; i++)
        sum += hash_cells(salt, transform(tiling->pieces.items[i].box, board, symmetry));
    return sum;
}

bool mondrian_tiling_fingerprint(const mondrian_tiling *tiling, mondrian_fingerprint *fingerprint,
                                 mondrian_error *error)
{
    if (!tiling_check_intact(tiling, error))
        return false;
    seam_list seams = {0};
    bool ok = find_seams(tiling->pieces.items, tiling->pieces.count, &seams);
    *fingerprint = (mondrian_fingerprint){{0, 0}};
    for (size_t word = 0; ok && word < COUNT_OF(fingerprint->words); word++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            fingerprint->words[word] +=
                scramble(hash_tiling(tiling, &seams, symmetry, scramble(word + 1)));
    free(seams.items);
    return ok || fail_memory(error);
}
