/* What stands out in an explanation or a highlight. */
#include "figure/art/art.h"

#include "game/game.h"

#include <string.h>

/* It leaves the board as it was, so the tiles keep their colors. */
static bool is_refused_move(const diagnostic *fault)
{
    return strcmp(fault->shown.code, "invalid-rectangle") == 0;
}

static void emphasize_culprits(const diagnostics *all, uint8_t *emphases)
{
    for (size_t i = 0; i < all->listed.count; i++) {
        const culprits *blamed = &all->listed.items[i].culprits;
        for (size_t j = 0; j < blamed->tile_count && !is_refused_move(&all->listed.items[i]); j++)
            emphases[blamed->tiles[j]] = EMPHASIS_FAULTY;
    }
    for (size_t i = 0; i < all->omitted_tiles.count; i++)
        emphases[all->omitted_tiles.items[i]] = EMPHASIS_FAULTY;
}

void find_emphases(art *art)
{
    const subject *subject = art->subject;
    const char *highlight = art->settings->highlight;
    bool faults = subject->explained && !subject->report->valid;
    bool witness = subject->explained && shows_witness(subject);
    if (!faults && !witness && !highlight && !has_dense_graph(art))
        return;
    art->emphases = choose_tiles(art, highlight && !witness ? highlight : "");
    if (!art->emphases)
        return;
    for (size_t i = 0; i < subject->tiling->tiles.count; i++)
        art->emphases[i] = art->emphases[i] ? EMPHASIS_PLAIN : EMPHASIS_FADED;
    if (faults)
        emphasize_culprits(&subject->report->diagnostics, art->emphases);
    else if (!witness && !art->accented)
        art->line_ink = ink_tinted(art->line_ink, art->page->paper.color, 78);
    for (size_t i = 0; witness && i < subject->explained->witness.count; i++)
        art->emphases[subject->explained->witness.items[i]] = EMPHASIS_PLAIN;
}

static rect cells_of_fault(const subject *subject, size_t index)
{
    rect cells = subject->report->diagnostics.listed.items[index].culprits.cells;
    return near_board(cells, subject->tiling->size);
}

rect drawn_cells(const subject *subject)
{
    const struct subject *whole = whole_of(subject);
    rect all = {0, 0, subject->tiling->size.height, subject->tiling->size.width};
    if (whole->explained && subject->is_step)
        all = rect_union(all, whole->tiling->origin.step.game->refused);
    for (size_t i = 0; whole->explained && i < whole->report->diagnostics.listed.count; i++)
        all = rect_union(all, cells_of_fault(whole, i));
    return all;
}

void add_fault_grounds(const art *art)
{
    const subject *subject = art->subject;
    ink pale = ink_tinted(ink_named(INK_FAULT, FAULT_RED), art->page->paper.color, 80);
    for (size_t i = 0; subject->explained && i < subject->report->diagnostics.listed.count; i++)
        if (cells_of_fault(subject, i).height > 0)
            scene_fill(art->scene, ROLE_FAULT, pale,
                       lattice_cover(&art->grid, cells_of_fault(subject, i)));
}

/* The four sides of some cells, as lines of a thickness that have a dash at each corner. */
static void add_sides(const art *art, rect cells, double thickness, double swell, bool dashed)
{
    const double most_dashes = 200;
    box middle = box_inset(lattice_outside(&art->grid, cells), art->grid.border / 2);
    for (int side = 0; side < 4; side++) {
        box whole = box_transposed(box_inset(middle, -thickness / 2), side >= 2);
        whole = art->grid.snapped ? box_round_outward(whole) : whole;
        double y = side % 2 == 1 ? box_bottom(whole) - thickness : whole.y;
        int gaps = dashed ? (int)fmin(most_dashes, round(whole.width / thickness / 5)) : 0;
        double pitch = whole.width / (gaps + 0.62);
        for (int i = 0; i <= gaps; i++) {
            box dash =
                box_transposed((box){whole.x + i * pitch, y, 0.62 * pitch, thickness}, side >= 2);
            dash = box_inset(dash, -swell);
            scene_add(art->scene, art->grid.snapped ? box_round_outward(dash) : dash);
        }
    }
}

/* A rim of paper lets red show on a red tile, and on the lines. */
static void add_red_outline(const art *art, rect cells, bool dashed)
{
    double thickness = ceil(fmax(art->grid.side / 130, 0.45 * art->grid.border));
    scene_begin(art->scene, (scene_item){.role = ROLE_FAULT, .ink = art->page->paper});
    add_sides(art, cells, thickness, ceil(thickness / 4), dashed);
    scene_begin(art->scene,
                (scene_item){.role = ROLE_FAULT, .ink = ink_named(INK_FAULT, FAULT_RED)});
    add_sides(art, cells, thickness, 0, dashed);
}

/* After a whole game, only the blamed tiles are known to have been in the way. */
static void hatch_overlaps(const art *art, const diagnostic *fault, rect cells)
{
    const culprits *blamed = &fault->culprits;
    for (size_t i = 0; i < art->tiling->pieces.count; i++) {
        piece part = art->tiling->pieces.items[i];
        bool in_the_way = art->subject->is_step || !is_refused_move(fault)
                          || (blamed->tile_count > 0 && blamed->tiles[0] == part.tile);
        if (!in_the_way || !rects_overlap(part.box, cells))
            continue;
        ink pen = text_ink_on(art, tile_ink(art, part.tile));
        scene_begin(art->scene, hatch_item(art, ROLE_FAULT, HATCH_RISING, pen));
        scene_add(art->scene, lattice_inside(&art->grid, rect_intersection(part.box, cells)));
    }
}

void add_emphasis(const art *art)
{
    const subject *subject = art->subject;
    if (art->settings->highlight && subject->report->valid && art->line_ink.tint > 0) {
        double wanted = fmin(art->grid.side / 90, art->grid.narrowest / 4);
        ink lines = ink_named(INK_LINES, subject->painting.scheme.lines);
        scene_begin(art->scene, (scene_item){.role = ROLE_HIGHLIGHT, .ink = lines});
        add_outlines_of(art, EMPHASIS_PLAIN, fmax(0, ceil((wanted - art->grid.border) / 2)));
    }
    const diagnostics *all = &subject->report->diagnostics;
    for (size_t i = 0; subject->explained && i < all->listed.count; i++) {
        const culprits *blamed = &all->listed.items[i].culprits;
        rect cells = cells_of_fault(subject, i);
        if (cells.height == 0)
            continue;
        hatch_overlaps(art, &all->listed.items[i], cells);
        if (is_refused_move(&all->listed.items[i]) && blamed->tile_count > 0)
            add_red_outline(art, subject->tiling->tiles.items[blamed->tiles[0]].box, false);
        add_red_outline(art, cells, true);
    }
}
