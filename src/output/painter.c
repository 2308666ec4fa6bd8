#include "output/painter.h"

#include "output/type/fonts.h"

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

/* On pixels, the items are drawn whole and then cut at once. Clipping each of them would let the
 * lower ones show along the edge. */
static void paint_clip(cairo_t *cr, const scene_item *item, const box *boxes, bool on_pixels)
{
    const tracer path = {follow, cr};
    if (item->shape == SHAPE_UNCLIP && on_pixels) {
        cairo_pop_group_to_source(cr);
        trace_shapes(item, boxes, item->count, &path);
        cairo_fill(cr);
    } else if (item->shape == SHAPE_CLIP && on_pixels) {
        box area = box_round_outward(shapes_bounds(item, boxes, item->count));
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        cairo_clip(cr);
        cairo_push_group(cr);
    } else if (item->shape != SHAPE_UNCLIP) {
        trace_shapes(item, boxes, item->count, &path);
        cairo_clip(cr);
    }
    if (item->shape == SHAPE_HATCH) {
        trace_hatch(item, shapes_bounds(item, boxes, item->count), &path);
        paint_path(cr, item_stroke(item));
    }
}

static void paint_shapes(cairo_t *cr, const scene_item *item, const box *boxes, const box *pixels)
{
    for (size_t done = 0, count; done < item->count; done += count) {
        /* The boxes of a fill are one area, and a viewer would show a seam between two paths. */
        count =
            item->shape == SHAPE_FILL && !pixels ? item->count : boxes_in_path(item, boxes, done);
        if (pixels && !boxes_overlap(shapes_bounds(item, boxes + done, count), *pixels))
            continue;
        trace_shapes(item, boxes + done, count, &(tracer){follow, cr});
        paint_path(cr, item_stroke(item));
    }
}

static bool paint_text(cairo_t *cr, const scene *scene, const scene_text *text, bool on_pixels)
{
    const shaped_text *shaped = shape_scene_text(scene, text);
    if (!shaped)
        return false;
    /* A PDF keeps the words. On an image, cairo 1.16 would round each glyph's position. */
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
        show_words(cr, text, shaped, true);
        return true;
    }
    for (size_t i = 0; i < shaped->glyph_count; i++) {
        const placed_glyph *placed = &shaped->glyphs[i];
        if (on_pixels && !placed->glyph->colored && text->style.size <= LARGEST_SPRITE) {
            sprite found = find_sprite(text, placed);
            cairo_mask_surface(cr, found.mask, found.area.column, found.area.row);
        } else {
            draw_glyph(cr, placed->glyph, text_matrix(text, placed->origin));
        }
    }
    return true;
}

bool paint_item(cairo_t *cr, const scene *scene, const scene_item *item, const box *pixels)
{
    if (item->shape == SHAPE_TEXT)
        return paint_text(cr, scene, item_text(scene, item), pixels != NULL);
    bool starts_clip = item->shape == SHAPE_HATCH || item->shape == SHAPE_CLIP;
    bool ends_clip = item->shape == SHAPE_HATCH || item->shape == SHAPE_UNCLIP;
    if (starts_clip)
        cairo_save(cr);
    if (starts_clip || ends_clip)
        paint_clip(cr, item, item_boxes(scene, item), pixels != NULL);
    else
        paint_shapes(cr, item, item_boxes(scene, item), pixels);
    if (ends_clip)
        cairo_restore(cr);
    return true;
}

bool paint_items(cairo_t *cr, const scene *scene, size_t first, size_t end, const box *pixels)
{
    bool ok = true;
    for (size_t i = first; i < end; i++) {
        rgb color = ink_rgb(scene->items.items[i].ink);
        cairo_set_source_rgb(cr, rgb_channel(color, 0) / 255.0, rgb_channel(color, 1) / 255.0,
                             rgb_channel(color, 2) / 255.0);
        ok &= paint_item(cr, scene, &scene->items.items[i], pixels);
    }
    return ok;
}

bool check_cairo(cairo_status_t status, mondrian_error *error)
{
    if (status == CAIRO_STATUS_NO_MEMORY)
        return fail_memory(error);
    return status == CAIRO_STATUS_SUCCESS
           || fail_as(error, MONDRIAN_IO_ERROR, "io", "cannot draw: %s",
                      cairo_status_to_string(status));
}
