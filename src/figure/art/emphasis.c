#include "figure/art/emphasis.h"

#include "figure/art/touch_graph.h"
#include "paint/selector.h"

#include <string.h>

static void emphasize_chosen(const art *art, const char *list)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    for (selector chosen; next_selector(tiling, &list, &chosen);)
        for (size_t i = 0; chosen.found && i < tiling->tiles.count; i++)
            if (selects(&chosen, tiling, i))
                art->emphases[i] = EMPHASIS_PLAIN;
}

static void emphasize_culprits(const diagnostics *all, uint8_t *emphases)
{
    for (size_t i = 0; i < all->listed.count; i++) {
        const culprits *blamed = &all->listed.items[i].culprits;
        for (size_t j = 0; j < blamed->tile_count; j++)
            emphases[blamed->tiles[j]] = EMPHASIS_FAULTY;
    }
    for (size_t i = 0; i < all->omitted_tiles.count; i++)
        emphases[all->omitted_tiles.items[i]] = EMPHASIS_FAULTY;
}

void find_emphases(art *art)
{
    const subject *subject = art->subject;
    const char *highlight = art->page->settings->highlight;
    size_t count = subject->tiling->tiles.count;
    bool faults = subject->explained && has_faults(subject);
    bool witness = subject->explained && !faults && subject->explained->lower_bound >= 2;
    if (!faults && !witness && !highlight && !has_dense_graph(art))
        return;
    art->emphases = allocate(count, 1);
    art->page->scene->failed |= !art->emphases;
    if (!art->emphases)
        return;
    memset(art->emphases, highlight && !faults && !witness ? EMPHASIS_VEILED : EMPHASIS_FADED,
           count);
    if (highlight)
        emphasize_chosen(art, highlight);
    if (!faults && !witness)
        art->line_ink = ink_tinted(art->line_ink, art->page->paper.color, highlight ? 62 : 78);
    if (faults)
        emphasize_culprits(&subject->report->diagnostics, art->emphases);
    for (size_t i = 0; witness && i < subject->explained->witness.count; i++)
        art->emphases[subject->explained->witness.items[i]] = EMPHASIS_PLAIN;
}

/* The part of some cells that is on the board. Their numbers may be anything. */
static rect clip_to_board(rect cells, size board)
{
    int64_t bottom = (int64_t)cells.row + cells.height;
    int64_t right = (int64_t)cells.column + cells.width;
    rect part = {max_int(cells.row, 0), max_int(cells.column, 0), 0, 0};
    if (bottom > part.row && right > part.column) {
        part.height = (int)(bottom < board.height ? bottom : board.height) - part.row;
        part.width = (int)(right < board.width ? right : board.width) - part.column;
    }
    return part;
}

void add_highlight(const art *art)
{
    if (!art->page->settings->highlight || art->subject->explained)
        return;
    double wanted = fmin(art_scale(art) / 90,
                         lattice_least_cell(&art->grid) * art->subject->features.narrowest / 4);
    scene_begin(art->page->scene,
                (scene_item){.role = ROLE_HIGHLIGHT,
                             .ink = ink_named(INK_LINES, art->subject->painting.scheme.lines)});
    add_outlines_of(art, EMPHASIS_PLAIN, fmax(0, ceil((wanted - art->grid.border) / 2)));
}

void add_fault_marks(const art *art)
{
    scene *scene = art->page->scene;
    const diagnostics *all = &art->subject->report->diagnostics;
    for (size_t i = 0; i < all->listed.count; i++) {
        const culprits *blamed = &all->listed.items[i].culprits;
        rect cells = clip_to_board(blamed->cells, art->grid.cells);
        if (cells.height <= 0 || cells.width <= 0)
            continue;
        ink pen = blamed->tile_count > 0 ? art->line_ink : ink_named(INK_FAULT, FAULT_RED);
        scene_begin(scene, hatch_item(art, ROLE_FAULT, i % 2 ? HATCH_FALLING : HATCH_RISING, pen));
        scene_add(scene, lattice_cover(&art->grid, cells));
        scene_begin(scene, (scene_item){.role = ROLE_FAULT, .ink = pen});
        add_outlines(art, &(piece){cells, 0}, 1, 0);
    }
}
