#include "figure/styles/styles.h"

#include "base/sort.h"

void add_framed_lines(const art *art)
{
    scene_begin(art->scene, (scene_item){.role = ROLE_LINES, .ink = art->line_ink});
    add_outlines(art, art->tiling->pieces.items, art->tiling->pieces.count, 0);
    piece board[3];
    if (art->has_empty_cells)
        add_outlines(art, board, board_pieces(art, board), 0);
}

seam_list inner_seams(const art *art, const mondrian_tiling *tiling)
{
    seam_list seams = {0};
    art->scene->failed |= !find_seams(tiling->pieces.items, tiling->pieces.count, &seams);
    size_t kept = 0;
    for (size_t i = 0; i < seams.count; i++)
        if (is_inner(art, seams.items[i]))
            seams.items[kept++] = seams.items[i];
    seams.count = kept;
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

double bold_line(const art *art, double share_of_art, double share_of_narrowest)
{
    const lattice *grid = &art->grid;
    if (is_set(art->settings->border) || art->labels.count > 0 || !art->rimless)
        return grid->border;
    double kept = art->page->fills_room ? LEAST_PAGE_ASPECT * grid->side - grid->border : 0;
    double side = fmax(kept, longer(grid->cells) * grid->least_cell);
    double most = share_of_narrowest * grid->narrowest / (art->subject->features.bent ? 2 : 1);
    return fmax(grid->border, fmin(share_of_art * side, most));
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

/* clang-format off */
static const style styles[] = {
    {{"classic", "flat colors in a closed frame of equal lines"},
     tile_ink, NULL, add_framed_lines, COLOR_BY_MINIMUM, .rimless = false},
    {{"canvas", "an unframed oil painting: brushed whites and a few primaries"},
     canvas_ink, add_brushwork, add_canvas_lines, COLOR_BY_CANVAS, .rimless = true},
    {{"boogie", "yellow lines with colored beads, and blocks in some tiles"},
     boogie_ink, NULL, add_boogie_lines, COLOR_BY_GROUND, .rimless = true},
};
/* clang-format on */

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
