/* Guessing by gluing. The shapes of one window of areas are the first blocks; two blocks that have
 * an equal side and no shape in common make a larger one; and a block as large as the board is a
 * layout. Only a few blocks of each size are kept, so layouts are missed, but the work is small.
 * Each layout that is found narrows the windows that are tried after it. */
#include "solve/mondrian/guess.h"

#include "base/memory.h"
#include "solve/solvers.h"

enum {
    FEWEST_TILES = 3,
    MOST_TILES = 32,
    WINDOWS_PER_AIM = 8,
    BLOCKS_PER_SIZE = 4,
    MAX_BLOCKS = 1 << 14,
    NO_BLOCK = -1
};

typedef enum joint {
    BESIDE,
    BELOW,
    JOINTS
} joint;

typedef struct block {
    size sides;
    uint64_t shapes; /* a bit for each; shapes that share a bit just never meet */
    int parts[2];    /* NO_BLOCK for a single tile */
    joint joint;
    int earlier[JOINTS]; /* the last block before it that has the same side for a joint */
} block;

typedef struct workbench {
    const catalog *stock;
    int smallest;
    int largest;
    block *blocks;
    int block_count;
    unsigned char *kept;                       /* for each size, the number of its blocks */
    int latest[JOINTS][MAX_MONDRIAN_SIDE + 1]; /* the last block that has a side */
    int whole;                                 /* the block that fills the board */
} workbench;

static unsigned char *kept_of(const workbench *bench, size sides)
{
    return &bench->kept[(sides.height - 1) * bench->stock->board.width + sides.width - 1];
}

/* Keeps a block, if it fits and tiles of the window could add up to the area that it leaves. */
static void offer(workbench *bench, block made)
{
    size board = bench->stock->board;
    if (made.sides.height > board.height || made.sides.width > board.width
        || bench->block_count == MAX_BLOCKS || *kept_of(bench, made.sides) == BLOCKS_PER_SIZE)
        return;
    int rest = bench->stock->area - (int)size_area(made.sides);
    if ((int64_t)(rest / bench->smallest) * bench->largest < rest)
        return;
    if (rest == 0)
        bench->whole = bench->block_count;
    ++*kept_of(bench, made.sides);
    bench->blocks[bench->block_count++] = made;
}

static void glue_to_earlier(workbench *bench, int index, joint at)
{
    block *later = &bench->blocks[index];
    int *latest = &bench->latest[at][at == BESIDE ? later->sides.height : later->sides.width];
    later->earlier[at] = *latest;
    *latest = index;
    for (int i = later->earlier[at]; i != NO_BLOCK; i = bench->blocks[i].earlier[at]) {
        const block *other = &bench->blocks[i];
        if (other->shapes & later->shapes)
            continue;
        size sides = later->sides;
        if (at == BESIDE)
            sides.width += other->sides.width;
        else
            sides.height += other->sides.height;
        offer(bench, (block){sides, other->shapes | later->shapes, {index, i}, .joint = at});
    }
}

static void clear_bench(workbench *bench)
{
    for (int i = 0; i < bench->block_count; i++)
        *kept_of(bench, bench->blocks[i].sides) = 0;
    for (int side = 0; side <= longer(bench->stock->board); side++)
        bench->latest[BESIDE][side] = bench->latest[BELOW][side] = NO_BLOCK;
    bench->block_count = 0;
    bench->whole = NO_BLOCK;
}

static bool glue_whole_board(workbench *bench)
{
    const catalog *stock = bench->stock;
    clear_bench(bench);
    shape_range window = catalog_window(stock, bench->smallest, bench->largest);
    for (int i = window.start; i < window.end; i++) {
        block single = {stock->shapes[i], bit_at(i % WORD_BITS), .parts = {NO_BLOCK, NO_BLOCK}};
        offer(bench, single);
        single.sides = size_turned(single.sides);
        if (catalog_can_turn(stock, single.sides))
            offer(bench, single);
    }
    for (int i = 0; i < bench->block_count && bench->block_count < MAX_BLOCKS; i++) {
        glue_to_earlier(bench, i, BESIDE);
        glue_to_earlier(bench, i, BELOW);
        if (bench->whole != NO_BLOCK)
            return true;
    }
    return false;
}

static void lay_out(const workbench *bench, int index, cell corner, layout *out)
{
    const block *laid = &bench->blocks[index];
    if (laid->parts[0] == NO_BLOCK) {
        out->boxes[out->count++] =
            (rect){corner.row, corner.column, laid->sides.height, laid->sides.width};
        return;
    }
    lay_out(bench, laid->parts[0], corner, out);
    size first = bench->blocks[laid->parts[0]].sides;
    if (laid->joint == BESIDE)
        corner.column += first.width;
    else
        corner.row += first.height;
    lay_out(bench, laid->parts[1], corner, out);
}

static int score_of(const layout *tiles)
{
    int smallest = (int)rect_area(tiles->boxes[0]);
    int largest = smallest;
    for (int i = 1; i < tiles->count; i++) {
        smallest = min_int(smallest, (int)rect_area(tiles->boxes[i]));
        largest = max_int(largest, (int)rect_area(tiles->boxes[i]));
    }
    return largest - smallest;
}

/* The longer side is cut just off its middle. */
static layout cut_in_two(size board)
{
    int part = (longer(board) - 1) / 2;
    if (board.height > board.width)
        return (layout){2,
                        {{0, 0, part, board.width}, {part, 0, board.height - part, board.width}}};
    return (layout){2, {{0, 0, board.height, part}, {0, part, board.height, board.width - part}}};
}

/* Looks for a better layout in one of the windows that hold the mean area of that many tiles. */
static bool improve(workbench *bench, int tile_count, int window, layout *best)
{
    int score = score_of(best);
    int width = score - 1 - score / 32;
    int below_mean = width * (2 * window + 1) / (2 * WINDOWS_PER_AIM);
    bench->smallest = max_int(1, bench->stock->area / tile_count - below_mean);
    bench->largest = bench->smallest + width;
    if (width < 0 || !glue_whole_board(bench))
        return false;
    best->count = 0;
    lay_out(bench, bench->whole, (cell){0, 0}, best);
    return true;
}

/* A small board gets little effort, because its proof is quick. */
static void try_windows(workbench *bench, watch *timer, layout *best)
{
    size board = bench->stock->board;
    int most_tiles = min_int(FEWEST_TILES + (board.height + board.width) / 6, MOST_TILES);
    for (int tile_count = FEWEST_TILES; tile_count <= most_tiles; tile_count++)
        for (int window = 0; window < WINDOWS_PER_AIM; window++)
            for (bool improved = true; improved;) {
                improved = improve(bench, tile_count, window, best);
                timer->progress.best_score = score_of(best);
                if (!watch_allows_more(timer))
                    return;
            }
}

bool guess_good_layout(const catalog *stock, watch *timer, layout *best)
{
    workbench bench = {.stock = stock,
                       .blocks = allocate(MAX_BLOCKS, sizeof *bench.blocks),
                       .kept = allocate((size_t)stock->area, sizeof *bench.kept)};
    bool ok = bench.blocks && bench.kept;
    *best = cut_in_two(stock->board);
    if (ok)
        try_windows(&bench, timer, best);
    free(bench.blocks);
    free(bench.kept);
    return ok;
}
