/* Between two neighboring edges of a scene's fills, all rows are equal, and so are all columns.
 * So each such stretch is drawn one pixel thick: a board of 20 tiles is then about 40 × 40 pixels
 * at any size. Text and other smooth shapes keep all their rows and columns, and cairo draws them.
 * What remains is drawn in bands. */
#include "output/raster/raster.h"

#include "base/geometry.h"
#include "scene/trace.h"

#include <string.h>

enum {
    BAND_PIXELS = 1 << 20,
    GROUP_ITEMS = 64,
    WIDEST_SURFACE = 32000 /* cairo's images end at 32,767 pixels a side */
};

static bool axis_new(int length, axis *out)
{
    *out = (axis){length, allocate((size_t)length + 1, 2 * sizeof(int)), NULL, 0};
    out->edges = out->positions ? out->positions + length + 1 : NULL;
    return out->positions != NULL;
}

static int onto_axis(const axis *axis, double position)
{
    return position <= 0 ? 0 : position >= axis->length ? axis->length : (int)position;
}

static int landing(const axis *axis, double position)
{
    return axis->positions[onto_axis(axis, position)];
}

/* A smooth shape keeps every pixel between its ends. */
static void cut(axis *axis, double start, double end, bool smooth)
{
    int last = onto_axis(axis, end);
    axis->positions[last] = 1;
    for (int at = onto_axis(axis, start); at < last; at = smooth ? at + 1 : last)
        axis->positions[at] = 1;
}

static void number_stretches(axis *axis)
{
    cut(axis, 0, axis->length, false);
    int stretch = -1;
    for (int at = 0; at <= axis->length; at++) {
        if (axis->positions[at])
            axis->edges[++stretch] = at;
        axis->positions[at] = stretch;
    }
    axis->stretches = stretch;
}

box pixel_bounds(const scene *scene, const scene_item *item)
{
    box ink = item->shape == SHAPE_TEXT ? item_text(scene, item)->ink
                                        : shapes_bounds(item, item_boxes(scene, item), item->count);
    double fringe = item->shape == SHAPE_TEXT ? 1 + item_text(scene, item)->style.size / 64 : 1;
    return box_round_outward(box_inset(ink, -fringe));
}

static void cut_round(raster *job, reach *group, box area, bool smooth)
{
    group->top = area.y < group->top ? area.y : group->top;
    group->bottom = box_bottom(area) > group->bottom ? box_bottom(area) : group->bottom;
    cut(&job->across, area.x, box_right(area), smooth);
    cut(&job->down, area.y, box_bottom(area), smooth);
}

static void find_stretches(raster *job)
{
    const scene *scene = job->scene;
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        reach *group = &job->groups[i / GROUP_ITEMS];
        if (i % GROUP_ITEMS == 0)
            *group = (reach){job->down.length, 0};
        if (item->shape == SHAPE_CLIP) /* so that no band starts within its items */
            *group = (reach){0, job->down.length};
        for (size_t j = 0; item->shape == SHAPE_FILL && j < item->count; j++)
            cut_round(job, group, item_boxes(scene, item)[j], false);
        if (item->shape != SHAPE_FILL && !(job->left_out && job->left_out[i]))
            cut_round(job, group, pixel_bounds(scene, item), true);
    }
    number_stretches(&job->across);
    number_stretches(&job->down);
}

static void fill(const raster *job, rect part, const scene_item *item)
{
    pixel color = opaque(ink_rgb(item->ink));
    const box *boxes = item_boxes(job->scene, item);
    for (const box *area = boxes; area < boxes + item->count; area++) {
        int top = max_int(landing(&job->down, area->y), part.row);
        int bottom = min_int(landing(&job->down, box_bottom(*area)), rect_bottom(part));
        int left = max_int(landing(&job->across, area->x), part.column);
        int right = min_int(landing(&job->across, box_right(*area)), rect_right(part));
        for (int row = top; row < bottom; row++) {
            pixel *pixels = job->band + (size_t)(row - part.row) * (size_t)job->across.stretches;
            for (int column = left; column < right; column++)
                pixels[column] = color;
        }
    }
}

static cairo_t *context_for(const raster *job, rect part)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)(job->band + part.column), CAIRO_FORMAT_ARGB32, part.width, part.height,
        job->across.stretches * (int)sizeof(pixel));
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

/* Draws some stretches into the band, whose first row is the first of them. */
static cairo_status_t draw_part(const raster *job, rect part)
{
    const axis *across = &job->across;
    const axis *down = &job->down;
    box visible =
        box_between((point){across->edges[part.column], down->edges[part.row]},
                    (point){across->edges[rect_right(part)], down->edges[rect_bottom(part)]});
    const scene_item *items = job->scene->items.items;
    cairo_t *cr = NULL;
    bool ok = true;
    for (size_t i = 0; i < job->scene->items.count; i++) {
        reach group = job->groups[i / GROUP_ITEMS];
        if (group.bottom < visible.y || group.top > box_bottom(visible)) {
            i += GROUP_ITEMS - 1 - i % GROUP_ITEMS;
            continue;
        }
        if (items[i].shape == SHAPE_FILL) {
            fill(job, part, &items[i]);
            continue;
        }
        /* A clip and all within it count as one smooth shape. */
        size_t first = i;
        while (items[first].shape == SHAPE_CLIP && items[i].shape != SHAPE_UNCLIP)
            i++;
        box bounds = pixel_bounds(job->scene, &items[first]);
        if (!boxes_overlap(bounds, visible) || (job->left_out && job->left_out[i]))
            continue;
        /* Nothing is shrunk where the item is, so it only moves. */
        int x = landing(across, bounds.x) - onto_axis(across, bounds.x) - part.column;
        int y = landing(down, bounds.y) - onto_axis(down, bounds.y) - part.row;
        cr = cr ? cr : context_for(job, part);
        cairo_set_matrix(cr, &(cairo_matrix_t){1, 0, 0, 1, x, y});
        cairo_surface_mark_dirty(cairo_get_target(cr));
        ok &= paint_items(cr, job->scene, first, i + 1, &visible);
        cairo_surface_flush(cairo_get_target(cr));
    }
    cairo_status_t status = cr ? cairo_status(cr) : CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    return ok ? status : CAIRO_STATUS_NO_MEMORY;
}

void raster_open(raster *job, const scene *scene, const bool *left_out)
{
    *job = (raster){scene, left_out,
                    .groups = allocate(scene->items.count / GROUP_ITEMS + 1, sizeof(reach))};
    if (job->groups && axis_new(raster_width(scene), &job->across)
        && axis_new(raster_height(scene), &job->down)) {
        find_stretches(job);
        int width = max_int(job->across.stretches, 1);
        job->band_rows =
            max_int(1, min_int(min_int(job->down.stretches, WIDEST_SURFACE), BAND_PIXELS / width));
        job->band = malloc((size_t)job->band_rows * (size_t)width * sizeof(pixel));
    }
}

bool raster_next(raster *job, stripe *out)
{
    if (!job->band || job->status != CAIRO_STATUS_SUCCESS || job->next == job->down.stretches)
        return false;
    int width = job->across.stretches;
    int row = job->next % job->band_rows;
    if (row == 0) {
        int rows = min_int(job->band_rows, job->down.stretches - job->next);
        memset(job->band, 0, (size_t)rows * (size_t)width * sizeof(pixel));
        for (int x = 0; x < width && job->status == CAIRO_STATUS_SUCCESS; x += WIDEST_SURFACE)
            job->status =
                draw_part(job, (rect){job->next, x, rows, min_int(WIDEST_SURFACE, width - x)});
    }
    const int *edge = &job->down.edges[job->next++];
    *out = (stripe){job->band + (size_t)row * (size_t)width, job->across.edges, (size_t)width,
                    edge[1] - edge[0]};
    return job->status == CAIRO_STATUS_SUCCESS;
}

bool raster_close(raster *job, mondrian_error *error)
{
    bool ok = job->band ? check_cairo(job->status, error) : fail_memory(error);
    free(job->across.positions);
    free(job->down.positions);
    free(job->groups);
    free(job->band);
    return ok;
}
