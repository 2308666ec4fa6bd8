/* Flat colors that meet under equally thick lines, in a closed frame. */
#include "figure/styles/classic.h"

#include "figure/styles/styles.h"

void add_flat_tile(const art *art, size_t index)
{
    fill_tile(art, index, tile_ink(art, index));
}

/* The frame runs on into the bleed, so that a cut a little off leaves no white sliver. */
static void add_bleeding_frame(const art *art)
{
    box outer = art->reach;
    box inner = lattice_bounds(&art->grid);
    const box sides[] = {
        {outer.x, outer.y, outer.width, inner.y - outer.y},
        {outer.x, outer.y, inner.x - outer.x, outer.height},
        {box_right(inner), outer.y, box_right(outer) - box_right(inner), outer.height},
        {outer.x, box_bottom(inner), outer.width, box_bottom(outer) - box_bottom(inner)},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].width >= 1 && sides[i].height >= 1)
            scene_add(art->page->scene, sides[i]);
}

void add_framed_lines(const art *art, ink pen)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    scene_begin(art->page->scene, (scene_item){.role = ROLE_LINES, .ink = pen});
    add_outlines(art, tiling->pieces.items, tiling->pieces.count, 0);
    add_board_outline(art);
    add_bleeding_frame(art);
}

static void add_lines(const art *art)
{
    add_framed_lines(art, art->line_ink);
}

const style classic_style = {add_flat_tile, add_lines, .color_by = COLOR_BY_MINIMUM};
