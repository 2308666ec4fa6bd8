#include "figure/widgets/axes.h"

#include "figure/widgets/text.h"

#include <stdio.h>

static const double GAP = 0.6; /* in ems, between the numbers and the art */

typedef struct numeral {
    char text[12];
} numeral;

static text_widget measure_number(const page *page, int number, double type_size, numeral *storage)
{
    snprintf(storage->text, sizeof storage->text, "%d", number);
    return set_text(page, ROLE_AXIS, page->muted, storage->text,
                    (text_style){type_size, .weight = WEIGHT_REGULAR});
}

/* Room for any number below `count`: no digit is much wider than the others. */
static double widest_number(int count, double type_size)
{
    int digits = 1;
    for (int rest = count - 1; rest >= 10; rest /= 10)
        digits++;
    return digits * 0.68 * type_size;
}

extent axes_room(const page *page, size cells, double type_size)
{
    if (!page->settings->axes)
        return (extent){0, 0};
    return (extent){ceil(widest_number(cells.height, type_size) + GAP * type_size),
                    ceil((1 + GAP) * type_size)};
}

/* Numbers stand at every cell, or every 2nd, 5th, 10th, 20th and so on, whichever fits first. */
static int choose_step(double cell, double needed)
{
    static const int factors[] = {1, 2, 5};
    for (int decade = 1; decade <= MAX_SIDE; decade *= 10)
        for (size_t i = 0; i < COUNT_OF(factors); i++)
            if (factors[i] * decade * cell >= needed)
                return factors[i] * decade;
    return MAX_SIDE;
}

void add_axes(const page *page, const lattice *grid, box bounds, double type_size)
{
    if (!page->settings->axes)
        return;
    double widest = widest_number(longer(grid->cells), type_size);
    int step =
        choose_step(lattice_least_cell(grid), fmax(widest + 0.4 * type_size, 1.3 * type_size));
    numeral storage;
    for (int column = 0; column < grid->cells.width; column += step) {
        text_widget number = measure_number(page, column, type_size, &storage);
        double x = box_center(lattice_outside(grid, (rect){0, column, 1, 1})).x;
        double half = number.metrics.extent.width / 2;
        if (column == 0 || x + half <= bounds.x + bounds.width)
            place(&number.widget,
                  (point){x - half, bounds.y - GAP * type_size - number.metrics.baseline});
    }
    for (int row = 0; row < grid->cells.height; row += step) {
        text_widget number = measure_number(page, row, type_size, &storage);
        double y = box_center(lattice_outside(grid, (rect){row, 0, 1, 1})).y;
        extent sides = number.metrics.extent;
        if (row == 0 || y + sides.height / 2 <= bounds.y + bounds.height)
            place(&number.widget,
                  (point){bounds.x - GAP * type_size - sides.width, y - sides.height / 2});
    }
}
