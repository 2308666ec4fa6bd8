/* The tiles' colors, hatching and grid, and the lines on top of them. */
#include "figure/art.h"

/* A swatch is a way that a tile can look: a pigment, the same faded, or faulty. */
enum {
    FADED_SWATCHES = MAX_PIGMENTS,
    FAULTY_SWATCH = 2 * MAX_PIGMENTS,
    SWATCHES
};

static const double FADING = 0.8;
static const double LEAST_GRID_CELL = 4; /* in pixels; a finer grid would only darken the tiles */

static size_t swatch_of(const art *art, size_t tile)
{
    emphasis how = emphasis_of(art, tile);
    size_t pigment = art->subject->painting.pigments[tile];
    return how == EMPHASIS_FAULTY ? FAULTY_SWATCH
                                  : pigment + (how == EMPHASIS_FADED ? FADED_SWATCHES : 0);
}

static rgb swatch_color(const art *art, size_t swatch)
{
    if (swatch == FAULTY_SWATCH)
        return FAULT_RED;
    rgb pigment = art->subject->paint->palette.pigments[swatch % MAX_PIGMENTS];
    return swatch < FADED_SWATCHES ? pigment : rgb_mix(pigment, art->page->paper, FADING);
}

rgb tile_color(const art *art, size_t tile)
{
    return swatch_color(art, swatch_of(art, tile));
}

/* A tone that shows on a color without shouting. */
static rgb tone_on(const art *art, rgb ground, double strength)
{
    return rgb_mix(ground, rgb_readable_on(ground, art->subject->paint->palette.ink), strength);
}

static void add_cover(const art *art, rect cells)
{
    scene_add(art->page->scene, lattice_cover(&art->grid, cells));
}

/* The thin lines before each of these cells. Where a tile ends, its border hides them. */
static void add_grid_lines(const art *art, rect cells)
{
    const lattice *grid = &art->grid;
    double thickness = fmax(1, fmin(round(art_scale(art) / 600), floor(grid->border / 2)));
    double shift = floor((grid->border - thickness) / 2);
    box cover = lattice_cover(grid, cells);
    for (int column = max_int(cells.column, 1); column < rect_right(cells); column++) {
        double x = grid->corner.x + lattice_offset(grid, column) + shift;
        scene_add(art->page->scene, (box){x, cover.y, thickness, cover.height});
    }
    for (int row = max_int(cells.row, 1); row < rect_bottom(cells); row++) {
        double y = grid->corner.y + lattice_offset(grid, row) + shift;
        scene_add(art->page->scene, (box){cover.x, y, cover.width, thickness});
    }
}

static scene_item fill_item(rgb color)
{
    return (scene_item){.shape = SHAPE_FILL, .color = color};
}

scene_item hatch_item(const art *art, hatch hatch, rgb color)
{
    double period = fmax(6, round(art_scale(art) / 56));
    return (scene_item){.shape = SHAPE_HATCH, .color = color, .hatch = hatch, .pen = period};
}

static bool blames_empty_cells(const subject *subject)
{
    const diagnostics *all = &subject->report->diagnostics;
    for (size_t i = 0; subject->explained && i < all->listed.count; i++)
        if (all->listed.items[i].culprits.empty_cells)
            return true;
    return false;
}

/* The whole board is drawn empty, and the tiles then cover most of it. */
static void add_empty_cells(const art *art)
{
    scene *scene = art->page->scene;
    rect all = lattice_cells(&art->grid);
    rgb empty = art->subject->paint->palette.empty;
    scene_fill(scene, empty, lattice_cover(&art->grid, all));
    if ((art->page->settings->grid || art->grid_on_empty_cells)
        && art->grid.cell >= LEAST_GRID_CELL) {
        scene_begin(scene, fill_item(tone_on(art, empty, 0.16)));
        add_grid_lines(art, all);
    }
    if (blames_empty_cells(art->subject)) {
        scene_begin(scene, hatch_item(art, HATCH_CROSSED, FAULT_RED));
        add_cover(art, all);
    }
}

static void add_swatch(const art *art, size_t swatch, scene_item item,
                       void (*add_piece)(const struct art *art, rect cells))
{
    const mondrian_tiling *tiling = art->subject->tiling;
    scene_begin(art->page->scene, item);
    for (size_t i = 0; i < tiling->pieces.count; i++)
        if (swatch_of(art, tiling->pieces.items[i].tile) == swatch)
            add_piece(art, tiling->pieces.items[i].box);
}

/* A white line inside its border sets a faulty tile apart by more than color. The line is drawn on
 * both sides of the border, so the other tiles must come after it. */
static void add_fault_outlines(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    scene *scene = art->page->scene;
    double thickness = floor(art->grid.border / 3);
    ARRAY(piece) faulty = {0};
    for (size_t i = 0; thickness > 0 && i < tiling->pieces.count; i++)
        if (emphasis_of(art, tiling->pieces.items[i].tile) == EMPHASIS_FAULTY)
            scene->failed |= !ARRAY_PUSH(&faulty, tiling->pieces.items[i]);
    seam_list seams = {0};
    scene->failed |= !find_seams(faulty.items, faulty.count, &seams);
    scene_begin(scene, fill_item(art->page->paper));
    box within = lattice_cover(&art->grid, lattice_cells(&art->grid));
    for (size_t i = 0; i < seams.count; i++)
        scene_add(scene,
                  box_intersection(box_inset(lattice_seam(&art->grid, seams.items[i]), -thickness),
                                   within));
    free(seams.items);
    free(faulty.items);
}

/* Lists the swatches that the tiles have, and returns their number. */
static size_t list_swatches(const art *art, uint16_t used[SWATCHES])
{
    bool seen[SWATCHES] = {false};
    size_t count = 0;
    for (size_t tile = 0; tile < art->subject->tiling->tiles.count; tile++) {
        size_t swatch = swatch_of(art, tile);
        if (!seen[swatch])
            used[count++] = (uint16_t)swatch;
        seen[swatch] = true;
    }
    return count;
}

static void add_tiles(const art *art)
{
    const figure_settings *settings = art->page->settings;
    uint16_t used[SWATCHES];
    size_t count = list_swatches(art, used);
    if (art->subject->explained) {
        add_swatch(art, FAULTY_SWATCH, fill_item(FAULT_RED), add_cover);
        add_fault_outlines(art);
    }
    for (size_t i = 0; i < count; i++)
        if (used[i] != FAULTY_SWATCH)
            add_swatch(art, used[i], fill_item(swatch_color(art, used[i])), add_cover);
    for (size_t i = 0; settings->grid && art->grid.cell >= LEAST_GRID_CELL && i < count; i++)
        add_swatch(art, used[i], fill_item(tone_on(art, swatch_color(art, used[i]), 0.24)),
                   add_grid_lines);

    /* The first pigment stays plain, as the white of a pattern. */
    for (size_t i = 0; settings->patterns && i < count; i++) {
        size_t pigment = used[i] % MAX_PIGMENTS;
        rgb tone = tone_on(art, swatch_color(art, used[i]), used[i] < FADED_SWATCHES ? 0.8 : 0.2);
        if (pigment > 0)
            add_swatch(art, used[i], hatch_item(art, (pigment - 1) % HATCH_COUNT, tone), add_cover);
    }
}

void add_outlines(const art *art, const piece *pieces, size_t count)
{
    seam_list seams = {0};
    art->page->scene->failed |= !find_seams(pieces, count, &seams);
    for (size_t i = 0; i < seams.count; i++)
        scene_add(art->page->scene, lattice_seam(&art->grid, seams.items[i]));
    free(seams.items);
}

static void add_lines(const art *art, bool has_empty_cells)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    scene_begin(art->page->scene, fill_item(art->subject->paint->palette.ink));
    add_outlines(art, tiling->pieces.items, tiling->pieces.count);
    if (has_empty_cells)
        add_outlines(art, &(piece){lattice_cells(&art->grid), 0}, 1);
}

static bool is_plain_mosaic(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    const figure_settings *settings = art->page->settings;
    return tiling->coverage == size_area(tiling->size)
           && tiling->pieces.count == tiling->tiles.count && art->grid.border > 0
           && !art->grid.hides_tiles && art->labels == LABELS_NONE && !art->subject->explained
           && !settings->grid && !settings->patterns;
}

static void add_inside(const art *art, rect cells)
{
    scene_add(art->page->scene, lattice_inside(&art->grid, cells));
}

/* Rectangles that fill the board can lie on a ground of ink: the same picture in half the boxes. */
static void add_plain_mosaic(const art *art)
{
    scene_fill(art->page->scene, art->subject->paint->palette.ink, lattice_bounds(&art->grid));
    uint16_t used[SWATCHES];
    size_t count = list_swatches(art, used);
    for (size_t i = 0; i < count; i++)
        add_swatch(art, used[i], fill_item(swatch_color(art, used[i])), add_inside);
}

static void add_layers(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    bool has_empty_cells = tiling->coverage < size_area(tiling->size);
    if (has_empty_cells)
        add_empty_cells(art);
    add_tiles(art);
    if (art->grid.border > 0)
        add_lines(art, has_empty_cells);
}

void add_art(art art)
{
    const subject *subject = art.subject;
    if (art.labels == LABELS_UNSET)
        art.labels = subject->explained || art.page->settings->graph ? LABELS_LETTER : LABELS_NONE;
    find_emphases(&art);
    art.page->scene->hides_tiles |= art.grid.hides_tiles && subject->tiling->tiles.count > 0;

    if (is_plain_mosaic(&art))
        add_plain_mosaic(&art);
    else
        add_layers(&art);
    if (subject->explained)
        add_fault_marks(&art);
    if (art.page->settings->graph)
        add_touch_graph(&art);
    if (art.labels != LABELS_NONE)
        add_labels(&art);
    free(art.emphases);
}
