#include "output/painter.h"

#include "output/type/shaping.h"

/* cairo takes longer to untangle a long path than its parts, and keeps a record of each short one.
 */
enum {
    SHAPES_IN_A_PATH = 64
};

void use_color(cairo_t *cr, rgb color)
{
    cairo_set_source_rgb(cr, rgb_channel(color, 0) / 255.0, rgb_channel(color, 1) / 255.0,
                         rgb_channel(color, 2) / 255.0);
}

static void follow(void *closure, path_verb verb, const point *at)
{
    cairo_t *cr = closure;
    if (verb == PATH_MOVE)
        cairo_move_to(cr, at->x, at->y);
    else if (verb == PATH_LINE)
        cairo_line_to(cr, at->x, at->y);
    else if (verb == PATH_CURVE)
        cairo_curve_to(cr, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
    else if (verb == PATH_BOX)
        cairo_rectangle(cr, at->x, at->y, at[1].x - at->x, at[1].y - at->y);
    else
        cairo_close_path(cr);
}

static void paint_path(cairo_t *cr, stroke pen)
{
    if (pen.width == 0) {
        cairo_fill(cr);
        return;
    }
    cairo_set_line_width(cr, pen.width);
    cairo_set_line_cap(cr, pen.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, pen.dashes, pen.dashes[0] > 0 ? 2 : 0, 0);
    cairo_stroke(cr);
}

static void paint_hatch(cairo_t *cr, const scene_item *item, const box *boxes)
{
    cairo_save(cr);
    trace_shapes(item, boxes, item->count, &(tracer){follow, cr});
    cairo_clip(cr);
    trace_hatch(item, shapes_bounds(item, boxes, item->count), &(tracer){follow, cr});
    paint_path(cr, item_stroke(item));
    cairo_restore(cr);
}

static void paint_shapes(cairo_t *cr, const scene_item *item, const box *boxes, const box *pixels)
{
    /* The boxes of a fill are one area, and a viewer would show a seam between two paths. */
    size_t most = item->shape == SHAPE_FILL ? item->count : SHAPES_IN_A_PATH;
    for (size_t done = 0; done < item->count; done += most) {
        size_t count = item->count - done < most ? item->count - done : most;
        if (pixels && !boxes_overlap(shapes_bounds(item, boxes + done, count), *pixels))
            continue;
        trace_shapes(item, boxes + done, count, &(tracer){follow, cr});
        paint_path(cr, item_stroke(item));
    }
}

static void paint_text(cairo_t *cr, const scene *scene, const scene_text *text, bool on_pixels)
{
    const shaped_text *shaped = shape_scene_text(scene, text);
    cairo_matrix_t frame = text_matrix(text);
    /* A document keeps the words. On an image, cairo 1.16 would round each glyph's position. */
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_save(cr);
        cairo_transform(cr, &frame);
        cairo_move_to(cr, shaped->layout_origin.x, shaped->layout_origin.y);
        pango_cairo_show_layout(cr, shaped->layout);
        cairo_new_path(cr);
        cairo_restore(cr);
        return;
    }
    for (size_t i = 0; i < shaped->glyph_count; i++) {
        cairo_matrix_t place = frame;
        place.x0 = shaped->glyphs[i].origin.x;
        place.y0 = shaped->glyphs[i].origin.y;
        cairo_matrix_transform_point(&frame, &place.x0, &place.y0);
        (on_pixels ? stamp_glyph : draw_glyph)(cr, shaped->glyphs[i].glyph, &place);
    }
}

void paint_item(cairo_t *cr, const scene *scene, const scene_item *item, const box *pixels)
{
    if (item->shape == SHAPE_TEXT)
        paint_text(cr, scene, item_text(scene, item), pixels != NULL);
    else if (item->shape == SHAPE_HATCH)
        paint_hatch(cr, item, item_boxes(scene, item));
    else
        paint_shapes(cr, item, item_boxes(scene, item), pixels);
}

void paint_scene(cairo_t *cr, const scene *scene, const box *pixels)
{
    for (size_t i = 0; i < scene->items.count; i++) {
        use_color(cr, ink_rgb(scene->items.items[i].ink));
        paint_item(cr, scene, &scene->items.items[i], pixels);
    }
}

void paint_scene_to_fit(cairo_t *cr, const scene *scene, extent room)
{
    extent sides = scene->extent;
    double scale = fmin(room.width / sides.width, room.height / sides.height);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_translate(cr, (room.width - sides.width * scale) / 2,
                    (room.height - sides.height * scale) / 2);
    cairo_scale(cr, scale, scale);
    paint_scene(cr, scene, NULL);
    cairo_restore(cr);
}

bool check_cairo(cairo_status_t status, mondrian_error *error)
{
    if (status == CAIRO_STATUS_NO_MEMORY)
        return fail_memory(error);
    return status == CAIRO_STATUS_SUCCESS
           || fail_as(error, MONDRIAN_IO_ERROR, "io", "cannot draw: %s",
                      cairo_status_to_string(status));
}
