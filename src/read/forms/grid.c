#include "read/forms/grid.h"

#include "read/blocks/block_doubts.h"
#include "read/forms/doubts.h"
#include "tiling/turn.h"

static void report_ragged_rows(read_state *reader, const table *rows)
{
    int usual = usual_width(rows);
    for (size_t i = 0; i < rows->rows.count; i++) {
        table_row row = rows->rows.items[i];
        if (row.width == usual)
            continue;
        fault uneven = {
            .code = "ragged-row",
            .at = row.at,
            .hint = "write _ for an empty cell, `# ` before a remark, and a blank line between "
                    "boards",
            .culprits.cells = {(int)i, min_int(row.width, usual), 1, abs(row.width - usual)},
        };
        damage(reader, uneven, "this row has %d %s, but the board is %d wide", row.width,
               row.width == 1 ? "cell" : "cells", usual);
    }
}

/* Spreadsheets surround a board with blank fields, but those may be its empty cells too. They are
 * kept if they make the board square, or if it has other gaps and cannot be made square. */
static rect without_blank_margins(const mondrian_tiling *grid, rect filled, bool follows_title)
{
    size whole = grid->size;
    if (follows_title && filled.row > 0 && filled.height == filled.width && grid->tiles.count > 2
        && grid->coverage == rect_area(filled))
        return filled; /* the blank row below a title is a spacer */
    if (filled.height > 0 && whole.height != whole.width) {
        if (filled.height == whole.width)
            return (rect){filled.row, 0, filled.height, whole.width};
        if (filled.height == filled.width || grid->coverage == rect_area(filled))
            return filled;
    }
    return (rect){0, 0, whole.height, whole.width};
}

static bool has_frame_label(const mondrian_tiling *grid, size_t index)
{
    const char *label = tile_label(grid, index);
    return label[1] == '\0' && is_one_of(*label, "#*+=~");
}

/* A frame of one symbol reads as a ring-shaped tile. Where other tiles are symbols too, it is one.
 */
static rect without_symbol_frame(const mondrian_tiling *grid)
{
    rect inside = {1, 1, grid->size.height - 2, grid->size.width - 2};
    bool is_framed = grid->tiles.count > 1 && shorter(rect_size(inside)) > 0
                     && has_frame_label(grid, 0)
                     && grid->tiles.items[0].area == size_area(grid->size) - rect_area(inside);
    for (uint32_t i = 0; is_framed && i < grid->tiles.items[0].piece_count; i++)
        is_framed = !rects_overlap(grid->pieces.items[i].box, inside);
    for (size_t i = 1; is_framed && i < grid->tiles.count; i++)
        is_framed = !has_frame_label(grid, i);
    return is_framed ? inside : (rect){0, 0, grid->size.height, grid->size.width};
}

static grid_evidence weigh(read_state *reader, const mondrian_tiling *grid)
{
    grid_evidence found = {.has_large_tiles = 2 * (int64_t)grid->tiles.count <= grid->coverage};
    label_set labels = {0};
    label_set all_but_zero = {0};
    for (size_t i = 0; i < grid->tiles.count; i++) {
        substring label = substring_of(tile_label(grid, i));
        int number;
        if (!parse_int(label, &number))
            number = HUGE_NUMBER;
        found.lowest = i == 0 ? number : min_int(found.lowest, number);
        found.highest = max_int(found.highest, number);
        found.has_zero = found.has_zero || is_among(label, "0");
        label_set_add(is_among(label, "0") ? &labels : &all_but_zero, label);
    }
    found.splits_labels = label_set_has_repeats(reader, &all_but_zero);
    bool splits_zero = label_set_has_repeats(reader, &labels);
    found.forms_regions = !found.splits_labels && !splits_zero
                          && (found.has_large_tiles || (size_t)found.highest <= grid->tiles.count);
    return found;
}

/* Names with numbers after them: `A 6`, `depth 4 nodes 17`, or `areas 8 10 3 9`, which has no
 * rectangle at the origin. */
static bool is_table_of_facts(const table *rows, const mondrian_tiling *grid)
{
    if (grid->coverage < size_area(grid->size) || grid->size.width < 2
        || !is_letter(*tile_label(grid, 0)))
        return false;
    bool is_word = is_word_label(substring_of(tile_label(grid, 0)), 0);
    bool are_pairs =
        grid->size.width % 2 == 0 && (is_word || (grid->size.width == 2 && grid->size.height > 2));
    bool is_series =
        is_word ? !rows->has_no_values && !table_has_origin(rows, 0) && !table_has_origin(rows, 1)
                : grid->size.width == 3 && grid->size.height > 3;
    for (size_t i = 0; (are_pairs || is_series) && i < grid->tiles.count; i++) {
        rect box = grid->tiles.items[i].box;
        bool is_name = !is_number(substring_of(tile_label(grid, i)));
        are_pairs = are_pairs && box.width == 1 && is_name == (box.column % 2 == 0)
                    && (is_word || !is_name || box.height == 1);
        is_series = is_series && is_name == (box.column == 0) && (!is_name || rect_area(box) == 1);
    }
    return are_pairs || is_series;
}

/* Adds the grid, and the lists that compete with it. */
static void propose_all(read_state *reader, table *rows, reading cells, readings *all)
{
    report_ragged_rows(reader, rows);
    if (rows->grid.size.width == 0)
        damage(reader, (fault){.code = "no-board", .at = reader->origin.at},
               "these rows are empty");
    mondrian_tiling *grid = cells.tiling = grid_finish(&rows->grid, &reader->error);
    if (!grid || reader->origin.damaged) {
        propose(reader, all, cells);
        return;
    }
    bool is_free = rows->is_separated && !rows->is_grid;
    bool is_weighed = is_free ? !rows->has_no_values || grid->size.height != grid->size.width
                              : !rows->is_grid && (grid->size.height == 1 || rows->has_comment);
    if (is_free && is_table_of_facts(rows, grid)) {
        mondrian_tiling_free(grid);
        return;
    }
    grid_evidence seen = is_weighed ? weigh(reader, grid) : (grid_evidence){0};
    bool is_beaten = is_weighed && !rows->has_no_values && propose_lists(reader, rows, seen, all);
    rect window = rows->is_separated || rows->is_grid
                      ? without_blank_margins(grid, rows->filled, reader->follows_prose)
                      : without_symbol_frame(grid);
    if (is_beaten || (all->count == 0 && is_weighed && is_progress(rows, seen))
        || (rect_area(window) < size_area(grid->size)
            && !crop_and_turn(grid, window, (turning){0}, &reader->error))) {
        mondrian_tiling_free(grid);
        return;
    }
    bool is_doubted = !rows->is_grid && (all->count == 0 || seen.forms_regions);
    if (!cells.doubt && is_doubted && is_weighed)
        cells.doubt = doubt_of_tiles(rows, grid, seen);
    if (!cells.doubt && is_doubted)
        cells.doubt = doubt_of_labels(rows, grid);
    cells.support = cells.doubt || (all->count > 0 && !seen.forms_regions) ? PARSES : CONFIRMED;
    propose(reader, all, cells);
}

mondrian_tiling *finish_table(read_state *reader, table *rows, reading doubt)
{
    reading cells = demands(reader, "grid") ? (reading){0} : doubt;
    cells.meaning = "the cells of a grid";
    strcpy(cells.from, "grid");
    readings all = {.count = 0};
    if (is_going(reader) && (rows->is_list || rows->rows.count > MAX_GRID_SIDE))
        propose_lists(reader, rows, (grid_evidence){.splits_labels = true}, &all);
    else if (is_going(reader))
        propose_all(reader, rows, cells, &all);
    bool is_remnant = cells.doubt && !cells.rules_may_confirm && !table_has_origin(rows, 0);
    const mondrian_tiling *grid = NULL;
    for (reading *each = all.items; each < all.items + all.count; each++) {
        if (!each->doubt) {
            each->doubt = cells.doubt;
            each->hint = cells.hint;
        }
        if (each->meaning == cells.meaning)
            grid = each->tiling;
        else if (is_remnant && each->support == CONFIRMED)
            each->support = PARSES;
    }
    table_release(rows);
    mondrian_tiling *chosen = decide(reader, &all);
    reader->last_grid.is_list = chosen && chosen != grid;
    reader->last_grid.is_open_list =
        reader->last_grid.is_list
        && (mondrian_tiling_score(chosen) < 0 || chosen->tiles.count == 1
            || chosen->size.height != chosen->size.width);
    return chosen;
}

table table_of_block(const read_state *reader)
{
    bool is_grid = demands(reader, "grid");
    return (table){is_grid, reader->settings.form && !is_grid, .is_separated = true,
                   .declared = reader->above.declared};
}

mondrian_tiling *finish_block(read_state *reader, const row_style *style, table *rows,
                              reading doubt)
{
    mondrian_tiling *tiling = NULL;
    if (rows->rows.count > 0 && is_going(reader))
        tiling = finish_table(reader, rows, doubt_of_block(reader, style, rows, doubt));
    table_release(rows);
    refuse_unreadable_line(reader);
    return tiling || !reader->origin.damaged ? tiling : ruined_board(reader);
}
