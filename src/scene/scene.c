#include "scene/scene.h"

#include "base/utf8.h"

#include <string.h>

const char *role_word(role role)
{
#define WORD_OF_ROLE(name, word) word,
    static const char *const words[] = {ROLES(WORD_OF_ROLE)};
    return words[role];
}

/* Ends the string that starts at an offset, and returns its handle. */
static uint32_t end_string(scene *scene, size_t start)
{
    buffer_repeat(&scene->strings, '\0', 1);
    scene->failed |= scene->strings.failed || start >= UINT32_MAX;
    return scene->failed ? 0 : (uint32_t)start + 1;
}

uint32_t scene_keep_label(scene *scene, const char *label)
{
    size_t start = scene->strings.length;
    utf8_append_clean(&scene->strings, label, strlen(label));
    return end_string(scene, start);
}

static void drop_empty_item(scene *scene)
{
    if (scene->items.count > 0 && scene->items.items[scene->items.count - 1].count == 0)
        scene->items.count--;
}

void scene_begin(scene *scene, scene_item item)
{
    drop_empty_item(scene);
    item.first = (uint32_t)(item.shape == SHAPE_TEXT ? scene->texts.count : scene->boxes.count);
    scene->failed |= !ARRAY_PUSH(&scene->items, item);
}

void scene_add(scene *scene, box area)
{
    scene->failed = scene->failed || !ARRAY_PUSH(&scene->boxes, area);
    if (!scene->failed)
        scene->items.items[scene->items.count - 1].count++;
}

void scene_add_polygon(scene *scene, const point *corners, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        box side = box_between(corners[i], corners[i + 1 < count ? i + 1 : i]);
        if (!closes_polygon(side) || i + 1 == count)
            scene_add(scene, side);
    }
}

void scene_clip(scene *scene, const point *corners, size_t count, ink outside)
{
    scene_begin(scene, (scene_item){.shape = SHAPE_CLIP, .ink = outside});
    scene_add_polygon(scene, corners, count);
}

void scene_unclip(scene *scene)
{
    if (scene->failed)
        return;
    drop_empty_item(scene);
    size_t at = scene->items.count - 1;
    while (scene->items.items[at].shape != SHAPE_CLIP)
        at--;
    scene_item end = scene->items.items[at];
    end.shape = SHAPE_UNCLIP;
    scene->failed |= !ARRAY_PUSH(&scene->items, end);
}

void scene_add_grid(scene *scene, point corner, extent cell)
{
    drop_empty_item(scene);
    scene->failed |= !ARRAY_PUSH(&scene->grids, (scene_grid){corner, cell, scene->items.count});
}

void scene_fill(scene *scene, role role, ink ink, box area)
{
    scene_begin(scene, (scene_item){.role = role, .ink = ink});
    scene_add(scene, area);
}

void scene_add_text(scene *scene, scene_item item, const char *text, const text_style *style,
                    const text_metrics *metrics, point corner, bool turned)
{
    if (text[0] == '\0')
        return;
    item.shape = SHAPE_TEXT;
    item.count = 1;
    item.has_ground &= !metrics->colored;
    scene_begin(scene, item);
    extent sides = metrics->extent;
    box ink = metrics->ink;
    if (turned) {
        ink = (box){ink.y, sides.width - box_right(ink), ink.height, ink.width};
        sides = (extent){sides.height, sides.width};
    }
    size_t start = scene->strings.length;
    buffer_append_text(&scene->strings, text);
    scene_text placed = {end_string(scene, start),
                         turned,
                         *style,
                         {corner.x, corner.y, sides.width, sides.height},
                         {corner.x + ink.x, corner.y + ink.y, ink.width, ink.height}};
    scene->failed |= !ARRAY_PUSH(&scene->texts, placed);
}

void scene_absorb(scene *scene, buffer *text)
{
    scene->failed |= text->failed;
    buffer_release(text);
}

const char *scene_keep_text(scene *scene, buffer *text)
{
    if (text->data && !text->failed && ARRAY_PUSH(&scene->kept, text->data))
        return text->data;
    scene->failed |= text->data != NULL;
    scene_absorb(scene, text);
    return "";
}

bool scene_finish(scene *scene, mondrian_error *error)
{
    drop_empty_item(scene);
    return !(scene->failed || scene->description.failed) || fail_memory(error);
}

void scene_release(scene *scene)
{
    for (size_t i = 0; i < scene->kept.count; i++)
        free(scene->kept.items[i]);
    free(scene->kept.items);
    free(scene->items.items);
    free(scene->boxes.items);
    free(scene->texts.items);
    free(scene->grids.items);
    buffer_release(&scene->strings);
    buffer_release(&scene->description);
    buffer_release(&scene->board);
    *scene = (struct scene){0};
}
