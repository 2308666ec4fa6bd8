/* Noticing that two grids are the parts of one board. */
#include "read/grid/grid.h"

/* One tiling above another of its width. The upper one may be NULL. */
static mondrian_tiling *stack(read_state *reader, const mondrian_tiling *upper,
                              const mondrian_tiling *lower)
{
    size_t above = upper ? upper->pieces.count : 0;
    size_t count = above + lower->pieces.count;
    int seam = upper ? upper->size.height : 0;
    labeled_rect *rects = allocate_for(reader, count, sizeof *rects);
    for (size_t i = 0; rects && i < count; i++) {
        piece part = i < above ? upper->pieces.items[i] : lower->pieces.items[i - above];
        part.box.row += i < above ? 0 : seam;
        rects[i] = (labeled_rect){.box = part.box,
                                  .label = tile_label(i < above ? upper : lower, part.tile)};
    }
    size board = {seam + lower->size.height, lower->size.width};
    mondrian_tiling *both = rects ? tiling_from_rects(board, rects, count, &reader->error) : NULL;
    free(rects);
    return both;
}

/* Two squares are two boards, as are two oblongs of one size, and a comment is a title unless it
 * stands inside a square. */
void check_cut(read_state *reader, const mondrian_tiling *grid, row_shape shape, long end)
{
    last_grid *last = &reader->last_grid;
    size upper = last->tiling ? last->tiling->size : (size){0, 0};
    int width = grid->size.width;
    bool is_square = upper.height + grid->size.height == width;
    bool may_be_cut =
        width > 2 && upper.width == width && last->shape.separator == shape.separator
        && last->shape.has_bars == shape.has_bars
        && (upper.height != width || grid->size.height != width)
        && reader->origin.at.line - last->end <= MOST_LINES_BETWEEN
        && last->tiling->tiles.count + grid->tiles.count <= MAX_TILES
        && (reader->above.last_line != LINE_COMMENT || (reader->above.is_footer && is_square));
    mondrian_tiling *both = may_be_cut ? stack(reader, last->tiling, grid) : NULL;
    int carried = 0; /* the cells below the seam that belong to tiles from above it */
    for (size_t i = 0; both && i < both->pieces.count; i++) {
        piece part = both->pieces.items[i];
        if (part.box.row == upper.height && both->tiles.items[part.tile].box.row < upper.height)
            carried += part.box.width;
    }
    bool is_cut =
        both
        && (last->is_cut || is_square
            || (reader->above.is_footer && reader->above.last_line == LINE_TEXT)
            || ((upper.height != grid->size.height || upper.height == 1) && 2 * carried >= width))
        && count_labels(both, &reader->error) == both->tiles.count;
    mondrian_tiling_free(last->tiling);
    *last = (last_grid){both, shape, end, is_cut && both->size.height < width};
    if (is_cut) {
        refuse(
            reader, "cut-board",
            "remove the lines between its rows; for two boards, put a blank line and a `# ` title "
            "between them",
            "these rows continue the board above them, which a blank line or other text has cut");
        return;
    }
    mondrian_tiling_free(both);
    bool is_turned = moves_cells(reader->settings.turning); /* and so cannot be shared */
    last->tiling = is_turned ? stack(reader, NULL, grid) : mondrian_tiling_ref(grid);
}
