/* The page's PNG output. The script asks for the scene area by area on a canvas, and encodes it. */
#include "host.h"
#include "output/output.h"
#include "output/type/type.h"

void IMPORT(rasterize)(const scene *scene, double width, double height, double dpi,
                       bool transparent, const char *board);
void IMPORT(canvas_color)(uint32_t color);
void IMPORT(canvas_move)(double x, double y);
void IMPORT(canvas_line)(double x, double y);
void IMPORT(canvas_curve)(double x1, double y1, double x2, double y2, double x3, double y3);
void IMPORT(canvas_rect)(double x, double y, double width, double height);
void IMPORT(canvas_close)(void);
void IMPORT(canvas_fill)(void);
void IMPORT(canvas_stroke)(double width, bool round, double dash, double gap);
void IMPORT(canvas_clip)(void);
void IMPORT(canvas_unclip)(void);
void IMPORT(canvas_glyph)(uint32_t key, double x, double y, double scale, bool turned);

static void follow(void *closure, path_verb verb, const point *at)
{
    (void)closure;
    if (verb == PATH_MOVE)
        js_canvas_move(at->x, at->y);
    else if (verb == PATH_LINE)
        js_canvas_line(at->x, at->y);
    else if (verb == PATH_CURVE)
        js_canvas_curve(at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
    else if (verb == PATH_BOX)
        js_canvas_rect(at->x, at->y, at[1].x - at->x, at[1].y - at->y);
    else
        js_canvas_close();
}

static const tracer to_canvas = {follow, NULL};

static void paint_path(stroke pen)
{
    if (pen.width > 0)
        js_canvas_stroke(pen.width, pen.round, pen.dashes[0], pen.dashes[1]);
    else
        js_canvas_fill();
}

static void clip_to(const scene_item *item, const box *boxes)
{
    trace_shapes(item, boxes, item->count, &to_canvas);
    js_canvas_clip();
}

/* The boxes of a fill lie on whole pixels, so they show no seam between two paths. */
static void paint_shapes(const scene_item *item, const box *boxes, box area)
{
    for (size_t done = 0, count; done < item->count; done += count) {
        count = item->shape == SHAPE_FILL ? 1 : boxes_in_path(item, boxes, done);
        if (!boxes_overlap(shapes_bounds(item, boxes + done, count), area))
            continue;
        trace_shapes(item, boxes + done, count, &to_canvas);
        paint_path(item_stroke(item));
    }
}

static void paint_hatch(const scene_item *item, const box *boxes, box area)
{
    box bounds = shapes_bounds(item, boxes, item->count);
    if (!boxes_overlap(bounds, area))
        return;
    clip_to(item, boxes);
    trace_hatch(item, bounds, &to_canvas);
    paint_path(item_stroke(item));
    js_canvas_unclip();
}

static void paint_text(const scene *scene, const scene_text *text, box area)
{
    if (!boxes_overlap(text->ink, area))
        return;
    const shaped_text *shaped = shape_scene_text(scene, text);
    if (!shaped)
        abort();
    for (size_t i = 0; i < shaped->glyph_count; i++) {
        point at = text_point(text, shaped->glyphs[i].origin);
        js_canvas_glyph((uint32_t)shaped->glyphs[i].glyph->key, at.x, at.y,
                        text->style.size / SHAPED_SIZE, text->turned);
    }
}

void EXPORT(paint_area)(const scene *scene, double x, double y, double width, double height)
{
    box area = {x - 1, y - 1, width + 2, height + 2}; /* smoothing reaches a pixel further */
    for (size_t i = 0; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        js_canvas_color(ink_rgb(item->ink));
        if (item->shape == SHAPE_TEXT)
            paint_text(scene, item_text(scene, item), area);
        else if (item->shape == SHAPE_HATCH)
            paint_hatch(item, item_boxes(scene, item), area);
        else if (item->shape == SHAPE_CLIP)
            clip_to(item, item_boxes(scene, item));
        else if (item->shape == SHAPE_UNCLIP)
            js_canvas_unclip();
        else
            paint_shapes(item, item_boxes(scene, item), area);
    }
}

static bool write_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    (void)encoder;
    (void)error;
    js_rasterize(scene, scene->extent.width, scene->extent.height, scene->dpi, scene->transparent,
                 scene->board.data);
    return true;
}

const output png_output = {.page = write_page};
