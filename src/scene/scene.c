#include "scene/scene.h"

#include <math.h>

static box box_union(box a, box b)
{
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (box){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                 fmax(a.y + a.height, b.y + b.height) - y};
}

box box_intersection(box a, box b)
{
    double x = fmax(a.x, b.x);
    double y = fmax(a.y, b.y);
    return (box){x, y, fmin(a.x + a.width, b.x + b.width) - x,
                 fmin(a.y + a.height, b.y + b.height) - y};
}

box box_round_outward(box area)
{
    double x = floor(area.x);
    double y = floor(area.y);
    return (box){x, y, ceil(area.x + area.width) - x, ceil(area.y + area.height) - y};
}

void scene_begin(scene *scene, scene_item item)
{
    if (scene->items.count > 0 && scene->items.items[scene->items.count - 1].box_count == 0)
        scene->items.count--;
    item.first_box = scene->boxes.count;
    scene->failed |= !ARRAY_PUSH(&scene->items, item);
}

void scene_add(scene *scene, box area)
{
    scene->failed = scene->failed || !ARRAY_PUSH(&scene->boxes, area);
    if (scene->failed)
        return;
    scene_item *item = &scene->items.items[scene->items.count - 1];
    item->box_count++;
    if (item->shape == SHAPE_FILL)
        return;
    if (item->shape == SHAPE_LINES) {
        box start = {area.x, area.y, 0, 0};
        box end = {area.x + area.width, area.y + area.height, 0, 0};
        area = box_inset(box_union(start, end), -item->pen);
    }
    item->bounds = item->box_count == 1 ? area : box_union(item->bounds, area);
}

void scene_fill(scene *scene, rgb color, box area)
{
    scene_begin(scene, (scene_item){.shape = SHAPE_FILL, .color = color});
    scene_add(scene, area);
}

void scene_text(scene *scene, const char *text, const text_style *style,
                const text_metrics *metrics, point corner, bool turned)
{
    if (text[0] == '\0')
        return;
    scene_begin(scene, (scene_item){.shape = SHAPE_TEXT,
                                    .color = style->color,
                                    .text = scene->texts.length,
                                    .style = *style,
                                    .turned = turned});
    buffer_append_text(&scene->texts, text);
    buffer_repeat(&scene->texts, '\0', 1);

    extent sides = metrics->extent;
    box ink = metrics->ink;
    if (turned) {
        ink = (box){ink.y, sides.width - ink.x - ink.width, ink.height, ink.width};
        sides = (extent){sides.height, sides.width};
    }
    scene_add(scene, (box){corner.x, corner.y, sides.width, sides.height});
    if (!scene->failed)
        scene->items.items[scene->items.count - 1].bounds =
            (box){corner.x + ink.x, corner.y + ink.y, ink.width, ink.height};
}

void scene_absorb(scene *scene, buffer *text)
{
    scene->failed |= text->failed;
    buffer_release(text);
}

bool scene_check(const scene *scene, mondrian_error *error)
{
    return !(scene->failed || scene->texts.failed || scene->title.failed
             || scene->description.failed)
           || fail_memory(error);
}

void scene_release(scene *scene)
{
    free(scene->items.items);
    free(scene->boxes.items);
    buffer_release(&scene->texts);
    buffer_release(&scene->title);
    buffer_release(&scene->description);
    *scene = (struct scene){0};
}
