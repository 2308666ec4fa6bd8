/* Oil on an unframed canvas: several whites, brush marks, and lines that run off the edge. */
#include "figure/styles/styles.h"

/* In borders. Every other horizontal is heavier, by a pixel at least. */
static const double VERTICAL_WEIGHT = 0.74;
static const double HORIZONTAL_WEIGHTS[] = {0.95, 1.4, 0.95, 1.15};

static const int MOST_CHROMA_OF_A_WHITE = 72;

static bool has_only_grays(const painting *painting)
{
    for (int i = 0; i < painting->pigment_count; i++)
        if (chroma(painting->colors.items[i]) > 0)
            return false;
    return true;
}

/* The first pigment gets a little of another, as a painter mixes warm and cool whites. All are
 * darker than it, so that the canvas has an edge on white paper. */
static ink mixed_ink(const art *art, size_t index)
{
    static const struct {
        rgb toward;
        int percent;
    } mixes[] = {{0x808080, 4}, {0xC0A060, 8}, {0x808890, 8}, {0x7FA6C8, 13}};
    const subject *subject = art->subject;
    ink plain = tile_ink(art, index);
    if (plain.number > 0 || emphasis_of(art, index) != EMPHASIS_PLAIN
        || chroma(plain.color) > MOST_CHROMA_OF_A_WHITE)
        return plain;
    /* The coolest white could pass for an empty cell. */
    bool has_gaps =
        subject->is_step || final_subject(art)->tiling->coverage < size_area(art->grid.cells);
    random_source random = random_at(art, subject->tiling->tiles.items[index].box);
    uint32_t mix = random_below(&random, (uint32_t)COUNT_OF(mixes) - has_gaps);
    return ink_tinted(plain, has_only_grays(&subject->painting) ? 0x909090 : mixes[mix].toward,
                      mixes[mix].percent);
}

static void add_tile(const art *art, size_t index)
{
    ink paint = mixed_ink(art, index);
    fill_tile(art, index, paint);
    if (emphasis_of(art, index) == EMPHASIS_PLAIN && !art->page->settings->patterns)
        add_brushwork(art, index, paint);
}

/* A weight in borders as pixels. A heavy line leaves half of even the narrowest tile. */
static double thickness_of(const art *art, double weight, double least)
{
    const lattice *grid = &art->grid;
    double narrowest = lattice_least_cell(grid) * art->subject->features.narrowest;
    double most = grid->border + fmax(0, narrowest - grid->border) / 3;
    weight *= bold_line(art, 0.012, 0.5);
    return grid->snapped ? fmin(fmax(least, round(weight)), floor(most)) : fmin(weight, most);
}

/* The weights take turns down the final board. A game has none, so there they go by the row. */
static void add_open_lines(const art *art, const seam_list *seams, const seam_list *final)
{
    double thin = thickness_of(art, VERTICAL_WEIGHT, 1);
    random_source random = random_at(art, (rect){0});
    size_t turn = random_below(&random, COUNT_OF(HORIZONTAL_WEIGHTS));
    scene_begin(art->page->scene, (scene_item){.role = ROLE_LINES, .ink = art->line_ink});
    for (size_t i = 0, passed = 0; i < seams->count; i++) {
        seam line = seams->items[i];
        box area = line_along(art, seam_cells(line), thin);
        if (!line.vertical) {
            for (; final->items[passed].line < line.line; passed++)
                turn += final->items[passed + 1].line != final->items[passed].line;
            size_t kind =
                (art->subject->is_step ? (size_t)line.line : turn) % COUNT_OF(HORIZONTAL_WEIGHTS);
            double weight =
                thickness_of(art, HORIZONTAL_WEIGHTS[kind], thin + 1 + (double)(kind % 2));
            box heavy = line_along(art, seam_cells(line), weight);
            area = (box){area.x, heavy.y, area.width, heavy.height};
        }
        if (is_inner(art, line))
            scene_add(art->page->scene, area);
    }
}

/* An explanation fades tiles into the paper, and so needs a frame. */
static void add_lines(const art *art)
{
    if (art->subject->explained || !art->rimless) {
        add_framed_lines(art, art->line_ink);
        return;
    }
    const mondrian_tiling *tiling = art->subject->tiling;
    const mondrian_tiling *whole = final_subject(art)->tiling;
    seam_list seams = {0};
    seam_list final = {0};
    if (find_seams(tiling->pieces.items, tiling->pieces.count, &seams)
        && find_seams(whole->pieces.items, whole->pieces.count, &final))
        add_open_lines(art, &seams, &final);
    else
        art->page->scene->failed = true;
    free(seams.items);
    free(final.items);
}

const style canvas_style = {add_tile, add_lines, COLOR_BY_CANVAS, .rimless = true};
