/* Between two neighboring edges of a scene's fills, all rows are equal, and so are all columns.
 * So cairo draws each such stretch one pixel thick: a board of 20 tiles is then about 30 × 30
 * pixels at any size. Text and other smooth shapes keep all their rows and columns. What remains is
 * drawn in bands. */
#include "output/raster.h"

#include "base/geometry.h"
#include "output/painter.h"

enum {
    BAND_PIXELS = 1 << 20,
    WIDEST_SURFACE = 32000 /* cairo's images end at 32,767 pixels a side */
};

typedef struct axis {
    int length;
    int *positions; /* where each pixel boundary lands; at first, whether a stretch starts there */
    int *edges;     /* where each stretch starts, and then the length */
    int stretches;
} axis;

static bool axis_new(int length, axis *out)
{
    *out = (axis){length, allocate((size_t)length + 1, 2 * sizeof(int)), NULL, 0};
    out->edges = out->positions ? out->positions + length + 1 : NULL;
    return out->positions != NULL;
}

static void cut_at_ends(axis *axis, double start, double extent)
{
    axis->positions[clamp_to_axis(start, axis->length)] = 1;
    axis->positions[clamp_to_axis(start + extent, axis->length)] = 1;
}

static void cut_throughout(axis *axis, double start, double extent)
{
    int last = clamp_to_axis(start + extent, axis->length);
    for (int at = clamp_to_axis(start, axis->length); at <= last; at++)
        axis->positions[at] = 1;
}

static void number_stretches(axis *axis)
{
    cut_at_ends(axis, 0, axis->length);
    int stretch = -1;
    for (int at = 0; at <= axis->length; at++) {
        if (axis->positions[at])
            axis->edges[++stretch] = at;
        axis->positions[at] = stretch;
    }
    axis->stretches = stretch;
}

static void find_stretches(const scene *scene, axis *across, axis *down)
{
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        if (item->shape != SHAPE_FILL) {
            box bounds = pixel_bounds(item);
            cut_throughout(across, bounds.x, bounds.width);
            cut_throughout(down, bounds.y, bounds.height);
            continue;
        }
        for (size_t j = item->first_box; j < item->first_box + item->box_count; j++) {
            box area = scene->boxes.items[j];
            cut_at_ends(across, area.x, area.width);
            cut_at_ends(down, area.y, area.height);
        }
    }
    number_stretches(across);
    number_stretches(down);
}

typedef struct drawing {
    const scene *scene;
    typesetter *setter;
    axis across;
    axis down;
    uint32_t *band;
} drawing;

/* Draws some stretches into the band, whose first row is the first of them. */
static cairo_status_t draw_part(const drawing *job, rect part)
{
    const axis *across = &job->across;
    const axis *down = &job->down;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)(job->band + part.column), CAIRO_FORMAT_RGB24, part.width, part.height,
        across->stretches * (int)sizeof(uint32_t));
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -part.column, -part.row);
    int x = across->edges[part.column];
    int y = down->edges[part.row];
    lens lens = {{across->positions, across->length},
                 {down->positions, down->length},
                 {x, y, across->edges[rect_right(part)] - x, down->edges[rect_bottom(part)] - y}};
    paint_scene(cr, job->scene, job->setter, &lens);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return status;
}

static bool draw_bands(const drawing *job, int band_rows, stripe_receiver receive, void *closure,
                       mondrian_error *error)
{
    int width = job->across.stretches;
    for (int top = 0; top < job->down.stretches; top += band_rows) {
        int rows = min_int(band_rows, job->down.stretches - top);
        for (int left = 0; left < width; left += WIDEST_SURFACE) {
            rect part = {top, left, rows, min_int(WIDEST_SURFACE, width - left)};
            if (!check_drawing(draw_part(job, part), job->setter, error))
                return false;
        }
        for (int row = 0; row < rows; row++) {
            const int *edge = &job->down.edges[top + row];
            stripe next = {job->band + (size_t)row * (size_t)width, job->across.edges,
                           (size_t)width, edge[1] - edge[0]};
            if (!receive(closure, &next))
                return true;
        }
    }
    return true;
}

bool rasterize(const scene *scene, typesetter *setter, stripe_receiver receive, void *closure,
               mondrian_error *error)
{
    drawing job = {.scene = scene, .setter = setter};
    int band_rows = 0;
    if (axis_new(raster_width(scene), &job.across) && axis_new(raster_height(scene), &job.down)) {
        find_stretches(scene, &job.across, &job.down);
        band_rows = min_int(min_int(job.down.stretches, WIDEST_SURFACE),
                            BAND_PIXELS / max_int(job.across.stretches, 1));
        job.band = allocate((size_t)band_rows * (size_t)job.across.stretches, sizeof *job.band);
    }
    bool ok = job.band ? draw_bands(&job, band_rows, receive, closure, error) : fail_memory(error);
    free(job.across.positions);
    free(job.down.positions);
    free(job.band);
    return ok;
}
