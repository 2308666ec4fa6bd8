#include "figure/fitting.h"

/* Measures the row that starts at a slot, and returns where it ends. */
static size_t measure_row(const slot_grid *grid, size_t first, slot_size *row)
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

void place_grid(const slot_grid *grid, point corner)
{
    for (size_t at = 0; at < grid->count;) {
        slot_size row;
        size_t end = measure_row(grid, at, &row);
        double x = corner.x + (grid->centered ? (grid->size.width - row.width) / 2 : 0);
        for (; at < end; at++) {
            grid->place_slot(grid->owner, at, (point){x, corner.y + row.above});
            x += grid->measure_slot(grid->owner, at).width + grid->gap.width;
        }
        corner.y += row.above + row.below + grid->gap.height;
    }
}

void measure_grid(slot_grid *grid)
{
    size_t at = grid->rows = grid->columns = 0;
    grid->size = (extent){0, 0};
    for (; at < grid->count && (at == 0 || grid->rows != grid->most_rows); grid->rows++) {
        slot_size row;
        size_t end = measure_row(grid, at, &row);
        double height = grid->size.height + (at > 0 ? grid->gap.height : 0) + row.above + row.below;
        if (at > 0 && grid->room.height > 0 && height > grid->room.height)
            break;
        grid->size = (extent){fmax(grid->size.width, row.width), height};
        grid->columns = end - at > grid->columns ? end - at : grid->columns;
        at = end;
    }
    grid->count = at;
}

double stack_below(extent *column, double above, extent part, double below)
{
    double top = column->height + above;
    if (part.height > 0)
        *column = (extent){fmax(column->width, ceil(part.width)),
                           column->height + ceil(above + part.height + below)};
    return top;
}

double largest_that_fits(double most, bool (*fits)(void *figure, double measure), void *figure)
{
    const int halvings = 32;
    const double precision = 1e-4;
    double least = 0;
    if (fits(figure, most))
        return most;
    for (int step = 0; step < halvings && most - least > precision * most; step++) {
        double middle = (least + most) / 2;
        *(fits(figure, middle) ? &least : &most) = middle;
    }
    return least > 0 && fits(figure, least) ? least : 0;
}
