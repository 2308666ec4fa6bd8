/* After Broadway Boogie Woogie: yellow lines strung with beads, and blocks in some of the tiles. */
#include "figure/styles/classic.h"
#include "figure/styles/styles.h"
#include "figure/styles/variety.h"

static const double BEADS_ON_A_PAGE = 14000; /* pdflatex holds about 20,000 */
static const double BEAD_SPACING = 2.75;     /* in borders */
static const double LEAST_LINE_CONTRAST = 1.15;
static const size_t FEW_TILES = 5;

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
    box area; /* empty in a tile that has none */
    hue color;
} block;

typedef struct boogie {
    const art *art;
    ink inks[HUES];
    block *blocks;             /* for each tile */
    ARRAY(box) gathered[HUES]; /* ornaments that don't overlap, so that each hue is one item */
    ARRAY(contact) stretches;  /* the lines from each junction or bend to the next */
} boogie;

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
        if (rgb_contrast(colors[i], colors[0]) >= LEAST_LINE_CONTRAST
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
        inks[each] = ink_tinted(inks[each], art->line_ink.toward, art->line_ink.tint);
}

static double snap(const art *art, double position)
{
    return art->grid.snapped ? round(position) : position;
}

static void gather(boogie *work, hue color, box area)
{
    const art *art = work->art;
    area =
        (box){snap(art, area.x), snap(art, area.y), snap(art, area.width), snap(art, area.height)};
    art->page->scene->failed |= !ARRAY_PUSH(&work->gathered[color], area);
}

static void lay_down(boogie *work)
{
    scene *scene = work->art->page->scene;
    for (hue color = RED; color < HUES; color++) {
        scene_begin(scene, (scene_item){.role = ROLE_ORNAMENT, .ink = work->inks[color]});
        for (size_t i = 0; i < work->gathered[color].count; i++)
            scene_add(scene, work->gathered[color].items[i]);
        work->gathered[color].count = 0;
    }
}

/* In a rectangle, a block reaches across from line to line. In a bent tile it floats. */
static box place_block(const art *art, rect cells, bool floats)
{
    random_source random = random_at(art, cells);
    bool upright = cells.height > cells.width;
    box room = box_transposed(lattice_inside(&art->grid, cells), upright);
    box area = floats ? box_inset(room, room.height / 6) : room;
    double usual = fmax(3.4 * art->grid.border, 0.36 * room.height);
    area.width = fmin(0.45 * room.width, usual * random_between(&random, 0.85, 1.3));
    double gap = fmin(room.height / 5 + art->grid.border, (room.width - area.width) / 2);
    area.x = room.x + random_between(&random, gap, room.width - area.width - gap);
    return box_transposed(area, upright);
}

/* With its ends under the lines, so that no viewer shows a hairline between them. */
static box tucked(const art *art, rect cells, box area)
{
    bool upright = cells.height > cells.width;
    box cover = box_transposed(lattice_cover(&art->grid, cells), upright);
    area = box_transposed(area, upright);
    return box_transposed((box){area.x, cover.y, area.width, cover.height}, upright);
}

static bool has_room_for_block(const art *art, rect cells)
{
    box room = lattice_inside(&art->grid, cells);
    double unit = fmax(art->grid.border, art_scale(art) / 400);
    return fmin(room.width, room.height) >= 2.6 * unit && fmax(room.width, room.height) >= 5 * unit;
}

/* Of the white tiles that have room, one in two stays bare; on a board of a few, one in three. */
static void add_blocks(boogie *work)
{
    static const hue colors[] = {RED, BLUE, YELLOW, RED, BLUE};
    const art *art = work->art;
    const mondrian_tiling *tiling = art->subject->tiling;
    uint32_t one_in = tiling->tiles.count <= FEW_TILES && !art->subject->is_step ? 3 : 2;
    for (size_t i = 0, roomy = 0, made = 0; i < tiling->tiles.count; i++) {
        rect cells = roomiest_part(tiling, i);
        if (tile_ink(art, i).number > 0 || !has_room_for_block(art, cells)
            || (deal(art, cells, roomy++, one_in) == 0 && tiling->tiles.count > 1))
            continue;
        block *each = &work->blocks[i];
        bool floats = !tile_is_rectangle(&tiling->tiles.items[i]);
        each->area = place_block(art, cells, floats);
        each->color = colors[deal(art, cells, made++, COUNT_OF(colors))];
        gather(work, each->color, floats ? each->area : tucked(art, cells, each->area));
    }
    lay_down(work);
}

/* A square in each block. */
static void add_cores(boogie *work)
{
    static const hue cores[][2] = {
        [RED] = {YELLOW, GRAY}, [BLUE] = {WHITE, YELLOW}, [YELLOW] = {RED, RED}};
    const mondrian_tiling *tiling = work->art->subject->tiling;
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        box area = work->blocks[i].area;
        if (area.width == 0)
            continue;
        random_source random = random_at(work->art, tiling->tiles.items[i].box);
        hue color = cores[work->blocks[i].color][random_below(&random, 2)];
        double narrow = fmin(area.width, area.height);
        double side = narrow * random_between(&random, 0.44, 0.56);
        double shift = random_between(&random, -0.35, 0.35);
        point center = box_center(area);
        center.x += shift * (area.width - narrow);
        center.y += shift * (area.height - narrow);
        gather(work, color, box_around(center, (extent){side, side}));
    }
    lay_down(work);
}

static bool continues(seam first, seam second)
{
    return first.vertical == second.vertical && first.line == second.line
           && first.start + first.length == second.start;
}

static bool add_stretch(void *closure, const contact *next)
{
    boogie *work = closure;
    if (next->before == next->after || next->along.length == 0)
        return true;
    if (work->stretches.count == 0)
        return ARRAY_PUSH(&work->stretches, *next);
    contact *last = &work->stretches.items[work->stretches.count - 1];
    if (!continues(last->along, next->along) || last->before != next->before
        || last->after != next->after)
        return ARRAY_PUSH(&work->stretches, *next);
    last->along.length += next->along.length;
    return true;
}

static hue random_bead(random_source *random)
{
    static const hue beads[] = {RED, RED, RED, BLUE, BLUE, BLUE, GRAY, GRAY};
    return beads[random_below(random, COUNT_OF(beads))];
}

/* Against a block of its own color a bead would look like a blot, so there it is gray. */
static hue hue_beside(const boogie *work, uint32_t tile, box bead, hue wanted)
{
    const block *near = tile == NO_TILE ? NULL : &work->blocks[tile];
    bool blots = near && near->area.width > 0 && near->color == wanted
                 && boxes_overlap(near->area, box_inset(bead, -bead.width / 8));
    return blots ? GRAY : wanted;
}

static box line_over(const art *art, rect cells)
{
    return run_out(art, cells, lattice_outside(&art->grid, cells));
}

static void gather_junction(boogie *work, cell corner)
{
    const art *art = work->art;
    rect place = {corner.row, corner.column, 0, 0};
    random_source random = random_at(art, place);
    hue color = random_bead(&random);
    for (int i = 0; i < 4; i++) {
        long tile = mondrian_tiling_tile_at(art->subject->tiling, corner.row - i / 2,
                                            corner.column - i % 2);
        color = hue_beside(work, tile < 0 ? NO_TILE : (uint32_t)tile, line_over(art, place), color);
    }
    gather(work, color, line_over(art, place));
}

/* Beads about `spacing` apart, a little off the beat, and seldom two alike in a row. */
static void gather_beads(boogie *work, contact stretch, double spacing)
{
    const art *art = work->art;
    bool vertical = stretch.along.vertical;
    rect cells = seam_cells(stretch.along);
    random_source random = random_at(art, cells);
    double start = box_transposed(lattice_outside(&art->grid, cells), vertical).x;
    double length = stretch.along.length * art->grid.cell;
    long steps = lround(fmax(1, length / spacing * random_between(&random, 0.85, 1.1)));
    double step = length / (double)steps;
    double play = fmax(0, step - 1.8 * art->grid.border) / 2;
    box line = box_transposed(line_over(art, cells), vertical);
    hue last = HUES;
    for (long i = 1; i < steps; i++) {
        double along = start + (double)i * step + random_between(&random, -play, play);
        box bead = box_transposed((box){along, line.y, art->grid.border, line.height}, vertical);
        hue color = random_bead(&random);
        last = color == last ? random_bead(&random) : color;
        color = hue_beside(work, stretch.before, bead, last);
        gather(work, hue_beside(work, stretch.after, bead, color), bead);
    }
}

static void add_beads(boogie *work)
{
    const art *art = work->art;
    const mondrian_tiling *tiling = art->subject->tiling;
    art->page->scene->failed |=
        !visit_contacts(tiling->pieces.items, tiling->pieces.count, add_stretch, work);
    const contact *stretches = work->stretches.items;
    size_t count = work->stretches.count;
    double length = 0;
    for (size_t i = 0; i < count; i++)
        length += stretches[i].along.length * art->grid.cell;
    double spacing =
        fmax(BEAD_SPACING * art->grid.border, length / (BEADS_ON_A_PAGE * share_of_detail(art)));
    for (size_t i = 0; i < count; i++) {
        seam line = stretches[i].along;
        gather_beads(work, stretches[i], spacing);
        if (line.vertical)
            continue;
        gather_junction(work, (cell){line.line, line.start});
        if (i + 1 == count || !continues(line, stretches[i + 1].along))
            gather_junction(work, (cell){line.line, line.start + line.length});
    }
    lay_down(work);
}

/* A sliver of paper keeps colored tiles from running into the lines and beads of their color. */
static void add_slivers(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    bool colored = false;
    for (size_t i = 0; i < tiling->tiles.count; i++)
        colored |= tile_ink(art, i).number > 0;
    double narrowest = art->grid.cell * art->subject->features.narrowest - art->grid.border;
    double sliver = snap(art, fmin(art->grid.border / 3, narrowest / 8));
    if (!colored || sliver <= 0)
        return;
    scene_begin(art->page->scene, (scene_item){.role = ROLE_LINES, .ink = art->page->paper});
    add_outlines(art, tiling->pieces.items, tiling->pieces.count, sliver);
}

static void add_lines(const art *art)
{
    boogie work = {art, .blocks = allocate(art->subject->tiling->tiles.count, sizeof(block))};
    art->page->scene->failed |= !work.blocks;
    if (!work.blocks)
        return;
    choose_inks(art, work.inks);
    add_slivers(art);
    /* Blocks give way to whatever else is shown in the tiles. */
    if (!art->emphases && art->labels.count == 0 && !art->page->settings->graph) {
        add_blocks(&work);
        add_cores(&work);
    }
    add_framed_lines(art, work.inks[YELLOW]);
    add_beads(&work);
    for (hue color = RED; color < HUES; color++)
        free(work.gathered[color].items);
    free(work.stretches.items);
    free(work.blocks);
}

const style boogie_style = {add_flat_tile, add_lines, .color_by = COLOR_BY_GROUND};
