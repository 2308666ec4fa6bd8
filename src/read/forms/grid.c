#include "read/forms/grid.h"

#include "read/forms/numbers.h"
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
static rect without_blank_margins(const mondrian_tiling *grid, rect filled)
{
    size whole = grid->size;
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
        found.highest = max_int(found.highest, parse_int(label, &number) ? number : HUGE_NUMBER);
        found.has_zero = found.has_zero || is_among(label, "0");
        label_set_add(is_among(label, "0") ? &labels : &all_but_zero, label);
    }
    found.splits_labels = label_set_has_repeats(reader, &all_but_zero);
    bool splits_zero = label_set_has_repeats(reader, &labels);
    found.forms_regions = !found.splits_labels && !splits_zero
                          && (found.has_large_tiles || (size_t)found.highest <= grid->tiles.count);
    return found;
}

/* A label that is more likely something else, or NULL. */
static const char *doubt_of_label(const mondrian_tiling *grid, size_t index)
{
    substring label = substring_of(tile_label(grid, index));
    rect box = grid->tiles.items[index].box;
    bool repeats = false;
    for (const char *at = label.start; at < label.end; at++)
        repeats = repeats || at[0] == at[1];
    static const char symbols[] = "[](){}<>=:;,.&|%/\\*!\"";
    bool has_symbol = is_one_of(first_byte(label), symbols) || is_one_of(last_byte(label), symbols)
                      || (is_digit(first_byte(label)) && strpbrk(label.start, ".:/"));
    bool is_word = is_word_label(label, 0)
                   || (is_letter(*label.start) && grid->size.width == grid->size.height + 1
                       && grid->size.height > 3);
    if (repeats && grid->size.width <= 8 && count_characters(label) > grid->size.width
        && 2 * count_characters(label) >= max_int(grid->size.height, 5))
        return "its labels look like whole rows, as when boards stand side by side";
    if (has_symbol && (length_of(label) > 1 || (box.height == grid->size.height && box.width == 1)))
        return is_number(label) ? "some of its numbers have fractions"
                                : "some of its labels look like punctuation round the cells";
    return is_word && box.height == grid->size.height && box.width == 1 && grid->size.height > 1
                   && is_digit(*tile_label(grid, index > 0 ? 0 : grid->tiles.count - 1))
               ? "one column is a word beside numbers"
               : NULL;
}

/* Any rows are a grid, so a grid is believed unless it has the marks of a known mistake. */
static const char *doubt_of_grid(const table *rows, const mondrian_tiling *grid, grid_evidence seen)
{
    size sides = grid->size;
    bool is_numbers = seen.highest < HUGE_NUMBER;
    if (is_numbers && !seen.forms_regions && !seen.has_large_tiles && sides.width >= 4
        && seen.highest > 3 && seen.splits_labels && grid->coverage == size_area(sides)
        && (seen.has_zero || (sides.width == 4 && sides.height != 4)))
        return "its labels form no regions, and the numbers fit no list of rectangles";
    if (sides.height == sides.width)
        return NULL;
    if (sides.height == 1 && sides.width >= 9 && seen.splits_labels && seen.has_large_tiles)
        return "its labels come back, as when all rows stand in one line";
    if (rows->has_wide_gap && sides.height > 2 && sides.width >= 2 * sides.height
        && seen.splits_labels)
        return "its labels come back after a wide gap, as when boards stand side by side";
    int counted = 0;
    for (size_t i = 0; i < grid->tiles.count; i++) {
        const char *doubt = doubt_of_label(grid, i);
        if (doubt)
            return doubt;
        int number;
        rect box = grid->tiles.items[i].box;
        counted += box.column == 0 && parse_int(substring_of(tile_label(grid, i)), &number)
                   && (number == box.row || number == box.row + 1);
    }
    bool has_axis = counted == sides.height && sides.height > 2 && seen.splits_labels;
    return has_axis && sides.width == sides.height + 1 ? "its first column counts the rows" : NULL;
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
                              : !rows->is_grid && grid->size.height == 1;
    grid_evidence seen = is_weighed ? weigh(reader, grid) : (grid_evidence){0};
    bool is_beaten = is_weighed && !rows->has_no_values && propose_lists(reader, rows, seen, all);
    rect window = rows->is_separated || rows->is_grid ? without_blank_margins(grid, rows->filled)
                                                      : without_symbol_frame(grid);
    if (is_beaten || (all->count == 0 && is_weighed && is_progress(rows, seen))
        || (rect_area(window) < size_area(grid->size)
            && !crop_and_turn(grid, window, (turning){0}, &reader->error))) {
        mondrian_tiling_free(grid);
        return;
    }
    if (!cells.doubt && is_weighed && (all->count == 0 || seen.forms_regions))
        cells.doubt = doubt_of_grid(rows, grid, seen);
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
    table_release(rows);
    return decide(reader, &all);
}
