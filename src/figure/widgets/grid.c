#include "figure/widgets/grid.h"

/* Measures the row that starts at a slot, and returns where it ends. */
static size_t measure_row(const grid_widget *grid, size_t first, slot_size *row)
{
    *row = grid->measure_slot(grid->owner, first);
    size_t end = first + 1;
    for (; end < grid->count && end - first != grid->most_columns; end++) {
        slot_size next = grid->measure_slot(grid->owner, end);
        double width = row->width + grid->gap.width + next.width;
        if (grid->room.width > 0 && width > grid->room.width)
            break;
        *row = (slot_size){width, fmax(row->above, next.above), fmax(row->below, next.below)};
    }
    return end;
}

static void place_grid(const widget *self, point corner)
{
    const grid_widget *grid = (const grid_widget *)self;
    for (size_t at = 0; at < grid->count;) {
        slot_size row;
        size_t end = measure_row(grid, at, &row);
        double x = corner.x + (grid->centered ? (self->size.width - row.width) / 2 : 0);
        for (; at < end; at++) {
            grid->place_slot(grid->owner, at, (point){x, corner.y + row.above});
            x += grid->measure_slot(grid->owner, at).width + grid->gap.width;
        }
        corner.y += row.above + row.below + grid->gap.height;
    }
}

void grid_measure(grid_widget *grid)
{
    extent size = {0, 0};
    size_t at = 0;
    size_t rows = grid->columns = 0;
    for (; at < grid->count && (rows == 0 || rows != grid->most_rows); rows++) {
        slot_size row;
        size_t end = measure_row(grid, at, &row);
        double height = size.height + (rows > 0 ? grid->gap.height : 0) + row.above + row.below;
        if (rows > 0 && grid->room.height > 0 && height > grid->room.height)
            break;
        size = (extent){fmax(size.width, row.width), height};
        grid->columns = end - at > grid->columns ? end - at : grid->columns;
        at = end;
    }
    grid->rows = rows;
    grid->count = at;
    grid->widget = (widget){size, place_grid};
}
