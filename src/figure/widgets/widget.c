#include "figure/widgets/widget.h"

static void place_column(const widget *self, point corner)
{
    const column_widget *column = (const column_widget *)self;
    for (size_t i = 0; i < column->count; i++) {
        double spare = column->centered ? self->size.width - column->parts[i]->size.width : 0;
        place(column->parts[i], (point){corner.x + spare / 2, corner.y + column->tops[i]});
    }
}

column_widget column_new(bool centered)
{
    return (column_widget){{.place = place_column}, .centered = centered};
}

void column_add(column_widget *column, double above, const widget *part, double below)
{
    extent *size = &column->widget.size;
    if (part->size.height <= 0)
        return;
    column->parts[column->count] = part;
    column->tops[column->count++] = size->height + above;
    size->width = fmax(size->width, ceil(part->size.width));
    size->height += ceil(above + part->size.height + below);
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
