#include "output/painter.h"

#include <math.h>

/* Boxes on whole pixels need not be one path, and cairo takes longer to untangle a long one. */
enum {
    BOXES_IN_A_RASTER_FILL = 16
};

box pixel_bounds(const scene_item *item)
{
    const double fringe = 2;
    box ink =
        box_inset(item->bounds, -fringe - (item->shape == SHAPE_TEXT ? item->style.size / 32 : 0));
    return box_round_outward(ink);
}

static bool boxes_overlap(box a, box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height
           && b.y < a.y + a.height;
}

static int map_position(const axis_map *axis, double position)
{
    return axis->positions[clamp_to_axis(position, axis->length)];
}

static void fill_through_lens(cairo_t *cr, const box *boxes, size_t count, const lens *lens)
{
    size_t pending = 0;
    for (size_t i = 0; i < count; i++) {
        box area = boxes[i];
        if (!boxes_overlap(area, lens->visible))
            continue;
        int x = map_position(&lens->across, area.x);
        int y = map_position(&lens->down, area.y);
        cairo_rectangle(cr, x, y, map_position(&lens->across, area.x + area.width) - x,
                        map_position(&lens->down, area.y + area.height) - y);
        if (++pending % BOXES_IN_A_RASTER_FILL == 0)
            cairo_fill(cr);
    }
    cairo_fill(cr);
}

static void trace_boxes(cairo_t *cr, const box *boxes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        cairo_rectangle(cr, boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height);
}

static void draw_fill(cairo_t *cr, const scene_item *item, const box *boxes)
{
    trace_boxes(cr, boxes, item->box_count);
    cairo_fill(cr);
}

/* Parallel lines over an area, `period` apart along the x axis, leaning by `lean` for each unit
 * of y. They are anchored to the page, so the pattern runs on from tile to tile. */
static void trace_stripes(cairo_t *cr, box area, double period, double lean, bool transposed)
{
    if (transposed)
        area = (box){area.y, area.x, area.height, area.width};
    double top = (floor(area.y / period) - 1) * period;
    double bottom = area.y + area.height + period;
    long first = lround((area.x - fmax(lean * top, lean * bottom)) / period) - 1;
    long last = lround((area.x + area.width - fmin(lean * top, lean * bottom)) / period) + 1;
    for (long stripe = first; stripe <= last; stripe++) {
        point from = {(double)stripe * period + lean * top, top};
        point to = {(double)stripe * period + lean * bottom, bottom};
        cairo_move_to(cr, transposed ? from.y : from.x, transposed ? from.x : from.y);
        cairo_line_to(cr, transposed ? to.y : to.x, transposed ? to.x : to.y);
    }
}

static void draw_hatch(cairo_t *cr, const scene_item *item, const box *boxes)
{
    static const struct {
        double period; /* in periods of the item */
        double pen;
        double leans[2];
        int directions;
        bool transposed;
        bool dotted;
    } looks[HATCH_COUNT] = {
        [HATCH_RISING] = {1.2, 0.13, {-1}, 1, false, false},
        [HATCH_DOTS] = {1, 0.32, {0}, 1, false, true},
        [HATCH_CROSSED] = {1.5, 0.09, {-1, 1}, 2, false, false},
        [HATCH_LEVEL] = {0.8, 0.13, {0}, 1, true, false},
        [HATCH_FALLING] = {1.2, 0.13, {1}, 1, false, false},
        [HATCH_UPRIGHT] = {0.8, 0.13, {0}, 1, false, false},
    };
    double period = round(item->pen * looks[item->hatch].period);
    trace_boxes(cr, boxes, item->box_count);
    cairo_clip(cr);
    for (int i = 0; i < looks[item->hatch].directions; i++)
        trace_stripes(cr, item->bounds, period, looks[item->hatch].leans[i],
                      looks[item->hatch].transposed);
    if (looks[item->hatch].dotted) {
        const double dot = 1.0 / 16; /* some viewers skip a dash of no length */
        cairo_set_dash(cr, (double[]){dot, period - dot}, 2, 0);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    }
    cairo_set_line_width(cr, item->pen * looks[item->hatch].pen);
    cairo_stroke(cr);
}

static void draw_lines(cairo_t *cr, const scene_item *item, const box *boxes)
{
    cairo_set_line_width(cr, item->pen);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (size_t i = 0; i < item->box_count; i++) {
        cairo_move_to(cr, boxes[i].x, boxes[i].y);
        cairo_line_to(cr, boxes[i].x + boxes[i].width, boxes[i].y + boxes[i].height);
        cairo_stroke(cr);
    }
}

static void draw_discs(cairo_t *cr, const scene_item *item, const box *boxes)
{
    for (size_t i = 0; i < item->box_count; i++) {
        point center = box_center(boxes[i]);
        cairo_arc(cr, center.x, center.y, boxes[i].width / 2, 0, 2 * M_PI);
        cairo_fill(cr);
    }
}

static void draw_item(cairo_t *cr, const scene *scene, const scene_item *item, typesetter *setter)
{
    static void (*const drawers[])(cairo_t *, const scene_item *, const box *) = {
        [SHAPE_FILL] = draw_fill,
        [SHAPE_HATCH] = draw_hatch,
        [SHAPE_LINES] = draw_lines,
        [SHAPE_DISCS] = draw_discs,
    };
    const box *boxes = &scene->boxes.items[item->first_box];
    if (item->shape != SHAPE_TEXT) {
        drawers[item->shape](cr, item, boxes);
        return;
    }
    cairo_matrix_t level = {1, 0, 0, 1, boxes->x, boxes->y};
    cairo_matrix_t upward = {0, -1, 1, 0, boxes->x, boxes->y + boxes->height};
    cairo_transform(cr, item->turned ? &upward : &level);
    typesetter_draw(setter, cr, scene->texts.data + item->text, &item->style);
}

/* Nothing is shrunk where the item is, so the lens only shifts it. */
static void shift_through_lens(cairo_t *cr, box bounds, const lens *lens)
{
    cairo_translate(
        cr, map_position(&lens->across, bounds.x) - clamp_to_axis(bounds.x, lens->across.length),
        map_position(&lens->down, bounds.y) - clamp_to_axis(bounds.y, lens->down.length));
}

void paint_scene(cairo_t *cr, const scene *scene, typesetter *setter, const lens *lens)
{
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        bool fill = item->shape == SHAPE_FILL;
        if (item->box_count == 0
            || (lens && !fill && !boxes_overlap(pixel_bounds(item), lens->visible)))
            continue;
        cairo_set_source_rgb(cr, rgb_channel(item->color, 0) / 255.0,
                             rgb_channel(item->color, 1) / 255.0,
                             rgb_channel(item->color, 2) / 255.0);
        if (lens && fill) {
            fill_through_lens(cr, &scene->boxes.items[item->first_box], item->box_count, lens);
            continue;
        }
        cairo_save(cr);
        if (lens)
            shift_through_lens(cr, pixel_bounds(item), lens);
        draw_item(cr, scene, item, setter);
        cairo_restore(cr);
    }
}

void paint_scene_to_fit(cairo_t *cr, const scene *scene, typesetter *setter, extent room)
{
    extent sides = scene->extent;
    double scale = fmin(room.width / sides.width, room.height / sides.height);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_translate(cr, (room.width - sides.width * scale) / 2,
                    (room.height - sides.height * scale) / 2);
    cairo_scale(cr, scale, scale);
    paint_scene(cr, scene, setter, NULL);
    cairo_restore(cr);
}

bool check_drawing(cairo_status_t status, const typesetter *setter, mondrian_error *error)
{
    if (status == CAIRO_STATUS_NO_MEMORY || setter->failed)
        return fail_memory(error);
    return status == CAIRO_STATUS_SUCCESS
           || fail_as(error, MONDRIAN_IO_ERROR, "io", "cannot draw: %s",
                      cairo_status_to_string(status));
}
