/* The art alone, small: for a terminal, and for a gallery's card. */
#include "figure/art/art.h"
#include "figure/figure.h"
#include "figure/words.h"

static const double COMFORTABLE_SIDE = 44; /* 22 lines, which leaves room for the prompt */
static const double LEAST_TILE = 3;
static const double THUMBNAIL_SIDE = 260;
static const double THUMBNAIL_TYPE_SIZE = 11;

static bool lay_out_alone(page *page, art art, mondrian_error *error)
{
    if (art.grid.cell <= 0)
        return scene_finish(page->scene, error) && fail_no_room(error);
    if (!page_open(page, (extent){art_width(&art), art.size.height}, is_solid(&art), error))
        return false;
    place_art(art, (point){art.axes.width, 0});
    return scene_finish(page->scene, error);
}

bool lay_out_preview(const subject *subject, unsigned style, int columns, scene *scene,
                     mondrian_error *error)
{
    const figure_settings plain = {.style = style, .border = {1, UNIT_PIXEL}, .labels.given = true};
    int side = longer(subject->tiling->size);
    double cell = fmax(COMFORTABLE_SIDE / side, LEAST_TILE / subject->features.narrowest);
    cell = fmin(cell, (max_int(columns, 2) - 1.0) / side);

    diagnostics unheard = {0};
    layout layout = {&plain, .raster = true, .warnings = &unheard};
    page page = page_new(&layout, &subject->painting.scheme, RGB_WHITE, scene);
    bool ok =
        lay_out_alone(&page, art_of_cell(&page, subject, 0, cell >= 1 ? floor(cell) : cell), error);
    diagnostics_release(&unheard);
    return ok;
}

bool lay_out_thumbnail(const layout *layout, const subject *subject, scene *scene,
                       mondrian_error *error)
{
    page page = page_new(layout, &subject->painting.scheme, RGB_WHITE, scene);
    page.reference = THUMBNAIL_SIDE;
    describe_scene(&page, subject);
    art art =
        art_to_fit(&page, subject, THUMBNAIL_TYPE_SIZE, (extent){THUMBNAIL_SIDE, THUMBNAIL_SIDE});
    art.as_step = true;
    return lay_out_alone(&page, art, error);
}
