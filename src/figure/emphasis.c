/* What stands out in an explanation or a highlight. */
#include "figure/art.h"
#include "figure/words.h"

#include <string.h>

static bool is_label(const char *text, size_t length, const char *label)
{
    return strncmp(text, label, length) == 0 && label[length] == '\0';
}

static bool list_has_label(const char *list, const char *label)
{
    for (const char *at = list; *at; at += strspn(at, ", ")) {
        size_t item = strcspn(at, ", ");
        if (is_label(at, item, label))
            return true;
        at += item;
    }
    return false;
}

bool has_all_labels(const mondrian_tiling *tiling, const char *list)
{
    for (const char *at = list + strspn(list, ", "); *at; at += strspn(at, ", ")) {
        size_t length = strcspn(at, ", ");
        size_t tile = 0;
        while (tile < tiling->tiles.count && !is_label(at, length, tile_label(tiling, tile)))
            tile++;
        if (tile == tiling->tiles.count)
            return false;
        at += length;
    }
    return true;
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
    if (!faults && !witness && !highlight)
        return;
    art->emphases = allocate(count, 1);
    art->page->scene->failed |= !art->emphases;
    if (!art->emphases)
        return;
    for (size_t i = 0; i < count; i++) {
        bool chosen = highlight && list_has_label(highlight, tile_label(subject->tiling, i));
        art->emphases[i] = chosen ? EMPHASIS_PLAIN : EMPHASIS_FADED;
    }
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

/* Faults that are no tile, such as a refused move, are hatched and outlined. */
void add_fault_marks(const art *art)
{
    scene *scene = art->page->scene;
    const diagnostics *all = &art->subject->report->diagnostics;
    for (size_t i = 0; i < all->listed.count; i++) {
        const culprits *blamed = &all->listed.items[i].culprits;
        rect cells = clip_to_board(blamed->cells, art->grid.cells);
        if (cells.height <= 0 || cells.width <= 0)
            continue;
        rgb color = blamed->tile_count > 0 ? art->subject->paint->palette.ink : FAULT_RED;
        scene_begin(scene, hatch_item(art, i % 2 ? HATCH_FALLING : HATCH_RISING, color));
        scene_add(scene, lattice_cover(&art->grid, cells));
        scene_begin(scene, (scene_item){.shape = SHAPE_FILL, .color = color});
        add_outlines(art, &(piece){cells, 0}, 1);
    }
}
