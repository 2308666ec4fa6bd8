/* After Broadway Boogie Woogie: yellow lines with beads of color, and blocks in the tiles. Each
 * follows from its place alone, so it stays while a game goes on round it. */
#include "figure/styles/blocks.h"
#include "figure/styles/styles.h"

static const double BEAT = 2.1;       /* the least pitch of the beads, in weights of the line */
static const double MOST_BEATS = 120; /* along art that fills its page */
static const double LEAST_YELLOW_CONTRAST = 1.15;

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
        inks[each] = ink_tinted(inks[each], art->line_ink.toward, art->line_ink.tint);
}

static double snap(const art *art, double position)
{
    return art->grid.snapped ? round(position) : position;
}

static void add_snapped(const art *art, box area)
{
    area = box_between((point){snap(art, area.x), snap(art, area.y)},
                       (point){snap(art, box_right(area)), snap(art, box_bottom(area))});
    if (area.width > 0 && area.height > 0)
        scene_add(art->page->scene, area);
}

static void add_blocks(const boogie *work)
{
    const art *art = work->art;
    block_list blocks = find_blocks(art, art->subject, work->weight);
    for (size_t i = 0; i < 2 * blocks.count; i++) {
        block each = blocks.items[i / 2];
        scene_begin(art->page->scene,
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
    if (work->stretches.count == 0)
        return ARRAY_PUSH(&work->stretches, *next);
    contact *last = &work->stretches.items[work->stretches.count - 1];
    if (last->before != next->before || last->after != next->after
        || last->along.vertical != next->along.vertical || last->along.line != next->along.line
        || last->along.start + last->along.length != next->along.start)
        return ARRAY_PUSH(&work->stretches, *next);
    last->along.length += next->along.length;
    return true;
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
        bead.width = snap(art, length * work->pen);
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
    scene_begin(art->page->scene, (scene_item){.role = ROLE_LINES, .ink = pen});
    for (size_t i = 0; i < seams->count; i++)
        if (is_inner(art, seams->items[i]))
            scene_add(
                art->page->scene,
                box_intersection(line_along(art, seam_cells(seams->items[i]), weight), art->reach));
}

/* A sliver of paper keeps colored tiles from running into the lines and beads of their color. */
static void add_yellow_lines(const boogie *work)
{
    const art *art = work->art;
    const painting *painting = &art->subject->painting;
    bool colored =
        painting->color_count > 1 || painting->colors.count > (size_t)painting->pigment_count;
    const mondrian_tiling *tiling = art->subject->tiling;
    seam_list seams = {0};
    art->page->scene->failed |= !find_seams(tiling->pieces.items, tiling->pieces.count, &seams);
    double narrowest = lattice_least_cell(&art->grid) * art->subject->features.narrowest;
    double sliver = snap(art, fmin(work->weight / 3, (narrowest - work->weight) / 8));
    if (colored && sliver > 0)
        add_seams(work, &seams, art->page->paper, work->pen + 2 * sliver);
    add_seams(work, &seams, work->inks[YELLOW], work->pen);
    free(seams.items);
}

static void add_lines(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    /* Among many boards, a yellow line needs more weight to be seen. */
    boogie work = {art, .weight = bold_line(art, share_of_page(art) < 0.1 ? 0.042 : 0.027, 0.6)};
    work.pen = art->grid.snapped ? floor(work.weight) : work.weight;
    choose_inks(art, work.inks);
    /* The number of beats goes in steps, so that rounding the lines to pixels seldom changes it. */
    double most =
        fmin(art_scale(art) / (BEAT * work.weight), MOST_BEATS * sqrt(share_of_page(art)) + 16);
    work.beat = longer(art->grid.cells) * lattice_least_cell(&art->grid);
    while (art_scale(art) / work.beat * 1.26 <= most)
        work.beat /= 1.26;
    /* A game's step cannot know what is to come, and its beads must not change. */
    if (!art->subject->is_step)
        work.final = find_blocks(art, final_subject(art), work.weight);
    add_blocks(&work);
    add_yellow_lines(&work);
    scene *scene = art->page->scene;
    scene->failed |=
        !visit_contacts(tiling->pieces.items, tiling->pieces.count, add_stretch, &work);
    for (work.adding = RED; work.adding <= GRAY; work.adding++) {
        scene_begin(scene, (scene_item){.role = ROLE_ORNAMENT, .ink = work.inks[work.adding]});
        for (size_t i = 0; i < work.stretches.count; i++)
            add_beads(&work, work.stretches.items[i].along);
    }
    free(work.stretches.items);
}

/* The ground is a little darker than the first pigment, so that the art has an edge on white. */
static void add_tile(const art *art, size_t index)
{
    ink paint = tile_ink(art, index);
    fill_tile(art, index, paint.number == 0 ? ink_tinted(paint, 0x808080, 5) : paint);
}

const style boogie_style = {add_tile, add_lines, COLOR_BY_GROUND, .rimless = true};
