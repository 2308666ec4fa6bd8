#include "figure/art/art.h"

#include "paint/selector.h"

static const size_t MOST_PIECES_TO_COMBINE = 64;

/* Toward dark paper a warm color would turn brown, so there an ink keeps only its lightness. */
ink faded_ink(const art *art, ink full, int percent)
{
    rgb paper = art->page->paper.color;
    if (rgb_contrast(paper, RGB_BLACK) > rgb_contrast(paper, RGB_WHITE))
        return ink_tinted(full, paper, percent);
    double lightness = sqrt(rgb_contrast(ink_rgb(full), paper) / rgb_contrast(RGB_WHITE, paper));
    return ink_tinted(full, rgb_mix(paper, RGB_WHITE, lightness * (100 - percent) / 125), 100);
}

ink tile_ink(const art *art, size_t tile)
{
    ink painted = painted_ink(&art->subject->painting, tile);
    emphasis how = emphasis_of(art, tile);
    if (how == EMPHASIS_FAULTY)
        return ink_named(INK_FAULT, FAULT_RED);
    if (how == EMPHASIS_PLAIN && art->accented && painted.number == 0)
        return (ink){art->subject->painting.colors.items[1], 1, .name = INK_TILE};
    return how == EMPHASIS_FADED ? faded_ink(art, painted, 80) : painted;
}

ink text_ink_on(const art *art, ink ground)
{
    return ink_named(INK_TEXT,
                     rgb_readable_on(ink_rgb(ground), art->subject->painting.scheme.lines));
}

uint8_t *choose_tiles(const art *art, const char *list)
{
    uint8_t *chosen = allocate(art->tiling->tiles.count, sizeof *chosen);
    art->scene->failed |= !chosen;
    for (selector named; chosen && next_selector(whole_of(art->subject)->tiling, &list, &named);)
        for (size_t i = 0; named.found && i < art->tiling->tiles.count; i++)
            chosen[i] |= selects(&named, art->tiling, i);
    return chosen;
}

box run_out(const art *art, rect cells, box area)
{
    size board = art->grid.cells;
    box reach = art->reach;
    return box_between(
        (point){cells.column == 0 ? reach.x : area.x, cells.row == 0 ? reach.y : area.y},
        (point){box_right(rect_right(cells) == board.width ? reach : area),
                box_bottom(rect_bottom(cells) == board.height ? reach : area)});
}

box art_cover(const art *art, rect cells)
{
    box cover = lattice_cover(&art->grid, cells);
    return art->rimless ? run_out(art, cells, cover) : cover;
}

void fill_pieces(const art *art, const piece *pieces, size_t count, role role, ink ink)
{
    uint32_t label = scene_keep_label(art->scene, tile_label(art->tiling, pieces->tile));
    scene_begin(art->scene, (scene_item){.role = role, .ink = ink, .tile = label});
    for (size_t i = 0; i < count; i++)
        scene_add(art->scene, art_cover(art, pieces[i].box));
}

scene_item hatch_item(const art *art, role role, hatch hatch, ink ink)
{
    double period = fmax(6, round(art->grid.side / 56));
    return (scene_item){SHAPE_HATCH, role, ink, hatch, .pen = period};
}

void add_outlines(const art *art, const piece *pieces, size_t count, double swell)
{
    seam_list seams = {0};
    art->scene->failed |= !find_seams(pieces, count, &seams);
    for (size_t i = 0; i < seams.count; i++) {
        rect cells = seam_cells(seams.items[i]);
        box line = lattice_outside(&art->grid, cells);
        if (swell > 0)
            line = box_intersection(box_inset(line, -swell), lattice_bounds(&art->grid));
        scene_add(art->scene,
                  swell == 0 && art->reach.width > 0 ? run_out(art, cells, line) : line);
    }
    free(seams.items);
}

size_t board_pieces(const art *art, piece pieces[3])
{
    size board = art->grid.cells;
    if (!art->subject->lacks_corners) {
        pieces[0] = (piece){lattice_cells(&art->grid), 0};
        return 1;
    }
    pieces[0] = (piece){{0, 1, 1, board.width - 2}, 0};
    pieces[1] = (piece){{1, 0, board.height - 2, board.width}, 0};
    pieces[2] = (piece){{board.height - 1, 1, 1, board.width - 2}, 0};
    return 3;
}

void add_outlines_of(const art *art, emphasis how, double swell)
{
    ARRAY(piece) chosen = {0};
    for (size_t i = 0; i < art->tiling->pieces.count; i++)
        if (emphasis_of(art, art->tiling->pieces.items[i].tile) == how)
            art->scene->failed |= !ARRAY_PUSH(&chosen, art->tiling->pieces.items[i]);
    add_outlines(art, chosen.items, chosen.count, swell);
    free(chosen.items);
}

/* Stretches a piece up and down through the pieces of its tile that span it. */
static rect stretch(const piece *pieces, size_t count, size_t start)
{
    rect part = pieces[start].box;
    for (size_t step = 1; step < count; step++) {
        /* First the later pieces in order, then the earlier ones backward. */
        rect other = pieces[start + step < count ? start + step : count - 1 - step].box;
        bool spans = other.column <= part.column && rect_right(other) >= rect_right(part);
        if (spans && (other.row == rect_bottom(part) || rect_bottom(other) == part.row))
            part = rect_union(part, (rect){other.row, part.column, other.height, part.width});
    }
    return part;
}

rect roomiest_part(const mondrian_tiling *tiling, size_t index)
{
    const tile *shape = &tiling->tiles.items[index];
    if (tile_is_rectangle(shape))
        return shape->box;
    const piece *pieces = &tiling->pieces.items[shape->first_piece];
    rect best = pieces[0].box;
    for (size_t i = 0; i < shape->piece_count; i++) {
        rect part = shape->piece_count <= MOST_PIECES_TO_COMBINE
                        ? stretch(pieces, shape->piece_count, i)
                        : pieces[i].box;
        int gain = shorter(rect_size(part)) - shorter(rect_size(best));
        best = gain > 0 || (gain == 0 && rect_area(part) > rect_area(best)) ? part : best;
    }
    return best;
}
