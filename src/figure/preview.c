/* The preview for a terminal: plain art with lines one pixel thick. */
#include "figure/art.h"

static const double COMFORTABLE_SIDE = 44; /* 22 lines, which leaves room for the prompt */
static const double LEAST_TILE = 3;

bool lay_out_preview(const subject *subject, int columns, scene *scene, mondrian_error *error)
{
    static const figure_settings plain = {.border = {1, UNIT_PIXEL}};
    size cells = subject->tiling->size;
    int narrowest = narrowest_tile(subject->tiling);
    if (narrowest == 0)
        return fail_memory(error);
    double cell = fmax(COMFORTABLE_SIDE / longer(cells), LEAST_TILE / narrowest);
    cell = fmin(cell, (max_int(columns, 2) - 1.0) / longer(cells));

    studio studio = {.settings = &plain, .raster = true};
    page page = page_new(&studio, &subject->paint->palette, RGB_WHITE, scene);
    lattice grid = lattice_of_cell(&page, cells, narrowest, cell >= 1 ? floor(cell) : cell);
    box bounds = lattice_bounds(&grid);
    if (!page_open(&page, (extent){bounds.width, bounds.height}, true, error))
        return false;
    add_art((art){.page = &page, .subject = subject, .grid = grid, .labels = LABELS_NONE});
    return scene_check(scene, error);
}
