#include "figure/styles/blocks.h"

#include "figure/styles/styles.h"

/* Of a block, its core and its band. */
static const hue BLOCK_HUES[][3] = {{RED, YELLOW, GRAY}, {BLUE, RED, YELLOW},  {YELLOW, RED, BLUE},
                                    {RED, WHITE, BLUE},  {BLUE, YELLOW, GRAY}, {RED, GRAY, YELLOW},
                                    {BLUE, WHITE, RED}};

/* A block hangs from the line above its pane, stands on the one below, does both, or floats. It is
 * plain, or has a square core, or a band across it. Panes are seen with their tile lying down. */
static block place_block(random_source *random, const hue colors[3], box pane, const bool held[2],
                         double weight)
{
    box area = pane;
    area.width *= random_real(random, 0.36, 0.64);
    area.x = somewhere(random, pane.x, pane.width - area.width, 1.3 * weight);
    double part = random_real(random, 0.45, 0.75);
    bool bridges = random_below(random, 4) > 0 || pane.height < 6 * weight;
    if (!(held[0] && held[1] && bridges)) {
        area.height *= part;
        double spare = pane.height - area.height;
        area.y = held[0]   ? pane.y
                 : held[1] ? pane.y + spare
                           : somewhere(random, pane.y, spare, weight);
    }

    uint32_t kind = random_below(random, 5);
    box clear = {area.x, area.y + weight / 2, area.width, area.height - weight};
    double side = fmin(clear.width, clear.height) * random_real(random, 0.42, 0.6);
    box core = {clear.x + (clear.width - side) / 2,
                somewhere(random, clear.y, clear.height - side, side / 2), side, side};
    if (kind == 1 && clear.height > clear.width)
        return (block){area, {area.x, core.y, area.width, side}, colors[0], colors[2]};
    return (block){area, kind > 0 && side >= 0.7 * weight ? core : (box){0}, colors[0], colors[1]};
}

static box pane_of(box room, int index, int rows, int columns)
{
    int row = index / columns;
    extent pane = {room.width / columns, room.height / rows};
    return (box){room.x + index % columns * pane.width, room.y + row * pane.height, pane.width,
                 pane.height};
}

/* Which of the points that call for a block lies in an area, in shares of the board; or 0. They are
 * spread evenly, as Roberts's R2 sequence; chance would leave clumps and voids. Where the lines are
 * thin there are more, since the blocks must carry the picture. */
static int anchor_in(const art *art, box area)
{
    random_source random = random_at(art, (rect){0});
    point at = {random_real(&random, 0, 1), 0};
    at.y = random_real(&random, 0, 1);
    int fineness = longer(art->grid.cells) / art->subject->features.narrowest;
    for (int left = min_int(MOST_BLOCKS, 7 + fineness * 2 / 3); left > 0; left--) {
        at = (point){fmod(at.x + 0.7548776662, 1), fmod(at.y + 0.5698402910, 1)};
        if (boxes_overlap(area, (box){at.x, at.y, 0, 0}))
            return left;
    }
    return 0;
}

/* A tile is cut into panes, each of which has room for one block. */
static void add_blocks_in(const art *art, rect cells, bool floats, double weight, block_list *out)
{
    size board = art->grid.cells;
    random_source random = random_at(art, cells);
    extent sides = {cells.width, cells.height * art->grid.stretch};
    bool upright = sides.height > sides.width;
    double whole = sqrt((double)size_area(board) * art->grid.stretch);
    int rows = (int)ceil(fmin(sides.width, sides.height) / whole / 0.43);
    int columns = max_int(1, (int)(fmax(sides.width, sides.height) / whole / 0.19 + 0.1));
    box share = {(double)cells.column / board.width, (double)cells.row / board.height,
                 (double)cells.width / board.width, (double)cells.height / board.height};
    box room = box_inset(art_cover(art, cells), floats ? weight : 0);
    for (int i = 0; i < rows * columns; i++) {
        random_source own = {random_next(&random)};
        bool held[2] = {i < columns && !floats, i / columns == rows - 1 && !floats};
        box pane = pane_of(box_transposed(room, upright), i, rows, columns);
        box place =
            box_transposed(pane_of(box_transposed(share, upright), i, rows, columns), upright);
        bool roomy = pane.height >= 1.6 * weight && pane.width >= 3 * weight;
        int anchor = roomy ? anchor_in(art, place) : 0;
        if (anchor == 0 || out->count == MOST_BLOCKS)
            continue;
        block made =
            place_block(&own, BLOCK_HUES[anchor % (int)COUNT_OF(BLOCK_HUES)], pane, held, weight);
        made.area = box_transposed(made.area, upright);
        made.core = box_transposed(made.core, upright);
        out->items[out->count++] = made;
    }
}

/* Blocks give way to whatever else is shown in the tiles. */
block_list find_blocks(const art *art, const subject *subject, double weight)
{
    const mondrian_tiling *tiling = subject->tiling;
    block_list found = {0};
    bool has_room = !art->emphases && art->labels.count == 0 && !art->page->settings->graph;
    for (size_t i = 0; has_room && i < tiling->tiles.count; i++)
        if (subject->painting.numbers[i] == 0)
            add_blocks_in(art, roomiest_part(tiling, i),
                          !tile_is_rectangle(&tiling->tiles.items[i]), weight, &found);
    return found;
}
