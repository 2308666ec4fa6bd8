/* After Broadway Boogie Woogie: yellow lines with beads of color, and blocks in the tiles. Each
 * follows from its place alone, so it stays while a game goes on round it. */
#include "figure/styles/styles.h"

static const double BEAT = 2.1;       /* the least pitch of the beads, in weights of the line */
static const double MOST_BEATS = 120; /* along art that fills its page */
static const double LEAST_YELLOW_CONTRAST = 1.15;

enum {
    MOST_BLOCKS = 44
};

/* The parts that a palette's pigments play, named after those of the classic one. */
typedef enum hue {
    RED,
    BLUE,
    GRAY,
    YELLOW,
    WHITE,
    HUES
} hue;

typedef struct block {
    box area;
    box core; /* a square or a band within it; empty in a plain one */
    hue color;
    hue core_color;
} block;

typedef struct block_list {
    block items[MOST_BLOCKS];
    size_t count;
} block_list;

typedef struct boogie {
    const art *art;
    ink inks[HUES];
    double weight;            /* of the lines */
    double pen;               /* the same on whole pixels, which must not decide what goes where */
    double beat;              /* the pitch of the beads */
    ARRAY(contact) stretches; /* the lines from each junction or bend to the next */
    block_list final;         /* the blocks of the finished board */
    hue adding;               /* the beads go on in one color at a time */
} boogie;

/* Where a thing starts that has `spare` room after `start`, with a margin to both ends. */
static double somewhere(random_source *random, double start, double spare, double margin)
{
    margin = fmin(margin, spare / 2);
    return start + random_real(random, margin, spare - margin);
}

/* Of a block, its core and its band. The anchors take these in turn. With seven or eight of them,
 * the blocks of one hue would line up in a band across the board. */
static const hue BLOCK_HUES[][3] = {{RED, YELLOW, GRAY}, {BLUE, RED, YELLOW},  {YELLOW, RED, BLUE},
                                    {RED, WHITE, BLUE},  {BLUE, YELLOW, GRAY}, {RED, GRAY, YELLOW}};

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

/* The blocks in a subject's white tiles. They give way to whatever else is shown in the tiles. */
static block_list find_blocks(const art *art, const subject *subject, double weight)
{
    const mondrian_tiling *tiling = subject->tiling;
    block_list found = {0};
    bool has_room = !art->emphases && art->labels.count == 0 && !art->settings->graph;
    for (size_t i = 0; has_room && i < tiling->tiles.count; i++)
        if (subject->painting.numbers[i] == 0)
            add_blocks_in(art, roomiest_part(tiling, i),
                          !tile_is_rectangle(&tiling->tiles.items[i]), weight, &found);
    return found;
}

static int yellowness(rgb color)
{
    return min_int(rgb_channel(color, 0), rgb_channel(color, 1)) - rgb_channel(color, 2);
}

/* The yellowest pigment that shows on the first, or 0 if none does. */
static int find_yellow(const painting *painting)
{
    const rgb *colors = painting->colors.items;
    int best = 0;
    for (int i = 1; i < painting->pigment_count; i++)
        if (rgb_contrast(colors[i], colors[0]) >= LEAST_YELLOW_CONTRAST
            && (best == 0 || yellowness(colors[i]) > yellowness(colors[best])))
            best = i;
    return best;
}

static ink pigment(const painting *painting, int number)
{
    return (ink){painting->colors.items[number], (uint32_t)number, .name = INK_TILE};
}

/* The beads take the first pigments that the lines leave, and then tones of the lines. */
static void choose_inks(const art *art, ink inks[HUES])
{
    const painting *painting = &art->subject->painting;
    const rgb *colors = painting->colors.items;
    rgb dark = painting->scheme.lines;
    int yellow = painting->scheme.names_lines ? 0 : find_yellow(painting);
    inks[WHITE] = pigment(painting, 0);
    inks[YELLOW] = ink_named(INK_LINES, yellow > 0 ? colors[yellow] : dark);
    inks[RED] = ink_tinted(inks[YELLOW], yellow > 0 ? dark : colors[0], 30);
    inks[BLUE] = yellow > 0 ? ink_named(INK_LINES, dark) : ink_tinted(inks[YELLOW], colors[0], 60);
    inks[GRAY] = ink_tinted(inks[YELLOW], colors[0], 45);
    hue next = RED;
    for (int i = 1; i < painting->pigment_count && next <= GRAY; i++)
        if (colors[i] != inks[YELLOW].color)
            inks[next++] = pigment(painting, i);
    /* Paler than the lines, the gray beads are the rests in the rhythm. */
    if (next > GRAY && yellow > 0)
        inks[GRAY] = ink_tinted(inks[GRAY], colors[0], 30);
    for (hue each = RED; art->line_ink.tint > 0 && each < HUES; each++)
        inks[each] = faded_ink(art, inks[each], art->line_ink.tint);
}

static void add_snapped(const art *art, box area)
{
    area = box_between((point){lattice_snap(&art->grid, area.x), lattice_snap(&art->grid, area.y)},
                       (point){lattice_snap(&art->grid, box_right(area)),
                               lattice_snap(&art->grid, box_bottom(area))});
    if (area.width > 0 && area.height > 0)
        scene_add(art->scene, area);
}

static void add_blocks(const boogie *work)
{
    const art *art = work->art;
    block_list blocks = find_blocks(art, art->subject, work->weight);
    for (size_t i = 0; i < 2 * blocks.count; i++) {
        block each = blocks.items[i / 2];
        scene_begin(art->scene,
                    (scene_item){.role = ROLE_ORNAMENT,
                                 .ink = work->inks[i % 2 ? each.core_color : each.color]});
        add_snapped(art, i % 2 ? each.core : each.area);
    }
}

/* Against a block of its own color a bead would look like a blot, so there it is gray. */
static void add_bead(const boogie *work, hue color, box bead)
{
    for (size_t i = 0; i < work->final.count; i++)
        if (work->final.items[i].color == color && boxes_overlap(work->final.items[i].area, bead))
            color = GRAY;
    if (color == work->adding)
        add_snapped(work->art, bead);
}

static bool add_stretch(void *closure, const contact *next)
{
    boogie *work = closure;
    if (next->before == next->after || next->along.length == 0 || !is_inner(work->art, next->along))
        return true;
    if (work->stretches.count > 0) {
        contact *last = &work->stretches.items[work->stretches.count - 1];
        if (last->before == next->before && last->after == next->after
            && last->along.vertical == next->along.vertical && last->along.line == next->along.line
            && last->along.start + last->along.length == next->along.start) {
            last->along.length += next->along.length;
            return true;
        }
    }
    return ARRAY_PUSH(&work->stretches, *next);
}

/* Each beat of a grid line has a bead or a rest. They come in phrases, some busy and some calm. */
static void add_beads(const boogie *work, seam along)
{
    static const hue hues[] = {RED, BLUE, GRAY, RED, BLUE, RED, GRAY, BLUE};
    static const double lengths[] = {0.6, 1, 1, 1, 1, 1.6};
    const art *art = work->art;
    box line = box_transposed(line_along(art, seam_cells(along), work->pen), along.vertical);
    double origin = box_transposed(lattice_cover(&art->grid, (rect){0}), along.vertical).x;
    double cell = art->grid.cell * (along.vertical ? art->grid.stretch : 1);
    int first = (int)fmax(0, (line.x - origin) / work->beat);
    for (int beat = first; origin + beat * work->beat < box_right(line); beat++) {
        random_source phrase = random_at(art, (rect){along.line, beat / 4, 1, along.vertical});
        random_source random = random_at(art, (rect){along.line, beat, 2, along.vertical});
        bool rests = random_below(&random, 10) >= 7 + 2 * random_below(&phrase, 3);
        hue color = hues[(random_below(&phrase, COUNT_OF(hues)) + (uint32_t)beat) % COUNT_OF(hues)];
        box bead = line;
        double length = lengths[random_below(&random, COUNT_OF(lengths))];
        bead.width = length * work->weight;
        bead.x = somewhere(&random, origin + beat * work->beat, work->beat - bead.width,
                           work->weight / 4);
        double from = bead.x - origin - along.start * cell;
        if (rests || fmin(from, along.length * cell - from - bead.width) < 0.8 * work->weight)
            continue;
        bead.width = lattice_snap(&art->grid, length * work->pen);
        add_bead(work, color, box_transposed(bead, along.vertical));
    }
    for (int end = 0; end < 2 && !along.vertical; end++) {
        rect corner = {along.line, along.start + end * along.length, 0, 0};
        random_source random = random_at(art, corner);
        if (is_inner(art, (seam){true, corner.column, 0, 0}))
            add_bead(work, hues[random_below(&random, COUNT_OF(hues))],
                     line_along(art, corner, work->pen));
    }
}

static void add_seams(const boogie *work, const seam_list *seams, ink pen, double weight)
{
    const art *art = work->art;
    scene_begin(art->scene, (scene_item){.role = ROLE_LINES, .ink = pen});
    for (size_t i = 0; i < seams->count; i++)
        scene_add(art->scene, box_intersection(line_along(art, seam_cells(seams->items[i]), weight),
                                               art->reach));
}

/* A sliver of paper keeps colored tiles from running into the lines and beads of their color. */
static void add_yellow_lines(const boogie *work)
{
    const art *art = work->art;
    const painting *painting = &art->subject->painting;
    bool colored = art->accented || painting->color_count > 1
                   || painting->colors.count > (size_t)painting->pigment_count;
    seam_list seams = inner_seams(art, art->tiling);
    double sliver =
        lattice_snap(&art->grid, fmin(work->weight / 3, (art->grid.narrowest - work->weight) / 8));
    if (colored && sliver > 0)
        add_seams(work, &seams, art->page->paper, work->pen + 2 * sliver);
    add_seams(work, &seams, work->inks[YELLOW], work->pen);
    free(seams.items);
}

void add_boogie_lines(const art *art)
{
    /* Among many boards, a yellow line needs more weight to be seen. */
    boogie work = {art, .weight = bold_line(art, share_of_page(art) < 0.1 ? 0.042 : 0.027, 0.6)};
    work.pen = art->grid.snapped ? floor(work.weight) : work.weight;
    choose_inks(art, work.inks);
    /* The number of beats goes in steps, so that rounding the lines to pixels seldom changes it. */
    double most =
        fmin(art->grid.side / (BEAT * work.weight), MOST_BEATS * sqrt(share_of_page(art)) + 16);
    work.beat = longer(art->grid.cells) * art->grid.least_cell;
    while (art->grid.side / work.beat * 1.26 <= most)
        work.beat /= 1.26;
    /* A game's step cannot know what is to come, and its beads must not change. */
    if (!art->subject->is_step)
        work.final = find_blocks(art, whole_of(art->subject), work.weight);
    add_blocks(&work);
    add_yellow_lines(&work);
    art->scene->failed |=
        !visit_contacts(art->tiling->pieces.items, art->tiling->pieces.count, add_stretch, &work);
    for (work.adding = RED; work.adding <= GRAY; work.adding++) {
        scene_begin(art->scene, (scene_item){.role = ROLE_ORNAMENT, .ink = work.inks[work.adding]});
        for (size_t i = 0; i < work.stretches.count; i++)
            add_beads(&work, work.stretches.items[i].along);
    }
    free(work.stretches.items);
}

/* The ground is a little darker than the first pigment, so that the art has an edge on white. */
ink boogie_ink(const art *art, size_t index)
{
    ink paint = tile_ink(art, index);
    return paint.number == 0 ? ink_tinted(paint, 0x808080, 5) : paint;
}
