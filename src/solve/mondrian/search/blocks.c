/* A glued block is a stack of parts that have one side in common, none of which is a stack in the
 * same direction. A stack grows only by a part that is older than its others, so it comes once. */
#include "solve/mondrian/search/blocks.h"

enum {
    BLOCKS_PER_SINGLE = 8 /* more than a narrow range has; a wide one needs no more */
};

static bool add_singles(const shape_list *list, blocks *made)
{
    for (size_t i = 0; i < list->shapes.count; i++) {
        size shape = list->shapes.items[i];
        block single = {shape, .tile_count = 1, .thickness = shorter(shape), .joint = AXES};
        single.shapes[i / 64 % SHAPE_SET_WORDS] = (uint64_t)1 << i % 64;
        if (!ARRAY_PUSH(&made->all, single))
            return false;
        single.sides = size_turned(shape);
        if (can_turn(list, shape) && !ARRAY_PUSH(&made->all, single))
            return false;
    }
    made->word_count = min_int((int)list->shapes.count / 64 + 1, SHAPE_SET_WORDS);
    made->single_count = (int)made->all.count;
    return true;
}

static void glue(blocks *made, size board, int first, int second, axis joint)
{
    const block *a = &made->all.items[first];
    const block *b = &made->all.items[second];
    size sides = joint == DOWN ? (size){a->sides.height + b->sides.height, a->sides.width}
                               : (size){a->sides.height, a->sides.width + b->sides.width};
    int tile_count = a->tile_count + b->tile_count;
    if (tile_count > MAX_BLOCK_TILES || extent(sides, joint) > extent(board, joint)
        || shapes_overlap(made, a->shapes, b->shapes))
        return;
    block *glued = &made->all.items[made->all.count++];
    *glued =
        (block){sides, tile_count, a->thickness + b->thickness, .joint = joint, {first, second}};
    shapes_unite(made, a->shapes, b->shapes, glued->shapes);
}

/* Returns the newest part that can extend the block along the axis. */
static int enlist(blocks *made, int index, axis along)
{
    block *listed = &made->all.items[index];
    if (listed->joint == along)
        return made->all.items[listed->parts[1]].earlier[along];
    int *latest = &made->latest[along][extent(listed->sides, along == DOWN ? ACROSS : DOWN)];
    listed->earlier[along] = *latest;
    *latest = index;
    return listed->earlier[along];
}

bool blocks_make(const shape_list *list, blocks *out)
{
    *out = (blocks){0};
    size board = list->posed.board;
    for (axis along = DOWN; along < AXES; along++) {
        out->latest[along] = allocate((size_t)longer(board) + 1, sizeof(int));
        if (!out->latest[along])
            return false;
        for (int length = 0; length <= longer(board); length++)
            out->latest[along][length] = NO_BLOCK;
    }
    if (!add_singles(list, out))
        return false;
    size_t most = BLOCKS_PER_SINGLE * out->all.count;
    if (!ARRAY_RESERVE(&out->all, most))
        return false;
    for (int index = 0; index < (int)out->all.count; index++)
        for (axis along = DOWN; along < AXES; along++)
            for (int part = enlist(out, index, along); part != NO_BLOCK && out->all.count < most;
                 part = out->all.items[part].earlier[along])
                glue(out, board, index, part, along);
    return true;
}

void blocks_release(blocks *made)
{
    free(made->all.items);
    free(made->latest[DOWN]);
    free(made->latest[ACROSS]);
}

void blocks_lay_out(const blocks *made, int index, cell corner, rect *tiles)
{
    const block *laid = &made->all.items[index];
    if (laid->joint == AXES) {
        *tiles = (rect){corner.row, corner.column, laid->sides.height, laid->sides.width};
        return;
    }
    const block *first = &made->all.items[laid->parts[0]];
    blocks_lay_out(made, laid->parts[0], corner, tiles);
    if (laid->joint == DOWN)
        corner.row += first->sides.height;
    else
        corner.column += first->sides.width;
    blocks_lay_out(made, laid->parts[1], corner, tiles + first->tile_count);
}
