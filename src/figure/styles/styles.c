#include "figure/styles/styles.h"

#include "base/sort.h"

/* The frame runs on into the bleed, so that a cut a little off leaves no white sliver. */
void add_framed_lines(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    scene_begin(art->page->scene, (scene_item){.role = ROLE_LINES, .ink = art->line_ink});
    add_outlines(art, tiling->pieces.items, tiling->pieces.count, 0);
    add_board_outline(art);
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

seam_list seams_of(const art *art, const mondrian_tiling *tiling)
{
    seam_list seams = {0};
    art->page->scene->failed |= !find_seams(tiling->pieces.items, tiling->pieces.count, &seams);
    return seams;
}

random_source random_at(const art *art, rect place)
{
    size board = art->grid.cells;
    uint64_t state = scramble(art->page->layout->seed) + pair_key(board.height, board.width);
    state = scramble(state) + pair_key(place.row, place.column);
    return (random_source){scramble(state) + pair_key(place.height, place.width)};
}

double share_of_page(const art *art)
{
    box bounds = lattice_bounds(&art->grid);
    box page = art->page->trim;
    return bounds.width * bounds.height / (page.width * page.height);
}

int chroma(rgb color)
{
    int red = rgb_channel(color, 0);
    int green = rgb_channel(color, 1);
    int blue = rgb_channel(color, 2);
    return max_int(red, max_int(green, blue)) - min_int(red, min_int(green, blue));
}

double bold_line(const art *art, double share_of_art, double share_of_narrowest)
{
    const lattice *grid = &art->grid;
    feature_size features = art->subject->features;
    if (is_set(art->page->settings->border) || art->labels.count > 0 || !art->rimless)
        return grid->border;
    double cell = lattice_least_cell(grid);
    double bold = fmin(share_of_art * longer(grid->cells) * cell,
                       share_of_narrowest * features.narrowest * cell / (features.bent ? 2 : 1));
    return fmax(grid->border, bold);
}

bool is_inner(const art *art, seam line)
{
    size board = art->grid.cells;
    return !art->rimless
           || (line.line > 0 && line.line < (line.vertical ? board.width : board.height));
}

box line_along(const art *art, rect cells, double weight)
{
    box area = lattice_cover(&art->grid, cells);
    double before = art->grid.snapped ? floor(weight / 2) : weight / 2;
    area = (box){area.x - before, area.y - before, area.width + weight, area.height + weight};
    return art->rimless ? run_out(art, cells, area) : area;
}

static void add_flat_tile(const art *art, size_t index)
{
    fill_tile(art, index, tile_ink(art, index));
}

static const style styles[] = {
    {{"classic", "flat colors in a closed frame of equal lines"},
     add_flat_tile,
     add_framed_lines,
     COLOR_BY_MINIMUM,
     .rimless = false},
    {{"canvas", "an unframed oil painting: brushed whites and a few primaries"},
     add_canvas_tile,
     add_canvas_lines,
     COLOR_BY_CANVAS,
     .rimless = true},
    {{"boogie", "yellow lines with colored beads, and blocks in some tiles"},
     add_boogie_tile,
     add_boogie_lines,
     COLOR_BY_GROUND,
     .rimless = true},
};

mondrian_choice style_choice_at(size_t index)
{
    return index < COUNT_OF(styles) ? styles[index].choice : (mondrian_choice){0};
}

const style *style_at(size_t index)
{
    return &styles[index];
}

color_by style_color_by(const figure_settings *settings)
{
    /* Without lines, only their colors can tell the tiles apart. */
    bool has_lines = !is_set(settings->border) || settings->border.value > 0;
    color_by mode = has_lines ? style_at(settings->style)->color_by : COLOR_BY_MINIMUM;
    return mode == COLOR_BY_CANVAS && settings->outline == OUTLINE_LOZENGE ? COLOR_BY_LOZENGE
                                                                           : mode;
}
