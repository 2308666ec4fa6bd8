#include "api/sheet.h"

#include "base/diagnostics.h"

#include <string.h>

enum {
    BOARDS_TO_WAIT_FOR = 512, /* so many show what a paged sheet must make room for */
    MOST_BOARDS_FOR_VIEWERS = 2000
};

static mondrian_picture *picture_of(const subject *shown)
{
    const char *picture = (const char *)shown - offsetof(mondrian_picture, subject);
    return (mondrian_picture *)(uintptr_t)picture; /* NOLINT(performance-no-int-to-ptr) */
}

static void drop_waiting(sheet_queue *queue, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mondrian_picture_free(picture_of(queue->waiting.items[i]));
    queue->waiting.count -= count;
    if (count > 0)
        memmove(queue->waiting.items, queue->waiting.items + count,
                queue->waiting.count * sizeof(const subject *));
}

/* Writes the next page. Before the end, that is only done when not all boards fit on it. */
static bool write_page(sheet_queue *queue, encoder *encoder, const settings *chosen, bool at_end,
                       mondrian_error *error)
{
    size_t per_page = (size_t)chosen->figure.per_page;
    size_t waiting = queue->waiting.count;
    sheet *next = &queue->next;
    next->subjects = queue->waiting.items;
    next->count = per_page > 0 && per_page < waiting ? per_page : waiting;
    next->places = per_page == 0 ? next->before + waiting : next->page > 1 ? per_page : next->count;
    layout layout = layout_for(chosen, encoder->format, encoder->warnings);
    scene scene = {0};
    size_t shown = 0;
    bool ok = lay_out_sheet(&layout, next, &shown, &scene, error);
    if (ok && !at_end && shown == waiting) {
        queue->most_waiting *= 2;
    } else if (ok) {
        ok = check_scene(chosen, &scene, encoder->warnings, error)
             && encoder_add(encoder, &scene, error);
        drop_waiting(queue, shown);
        next->before += shown;
        next->page++;
    }
    scene_release(&scene);
    return ok;
}

static void begin(sheet_queue *queue, const mondrian_format *format, size_t per_page,
                  const mondrian_picture *first)
{
    queue->first = retain(first, &first->refcount);
    queue->most_waiting = per_page > 0 ? per_page : BOARDS_TO_WAIT_FOR;
    queue->next.first = &first->subject;
    queue->next.before = (size_t)(queue->next.page - 1) * per_page;
    queue->next.paged = format->paged && !format->animated && per_page == 0;
}

bool sheet_add(sheet_queue *queue, encoder *encoder, const settings *chosen,
               const mondrian_picture *picture, mondrian_error *error)
{
    const mondrian_format *format = &encoder->format->shown;
    size_t per_page = (size_t)chosen->figure.per_page;
    if (!queue->first)
        begin(queue, format, per_page, picture);
    if (!ARRAY_PUSH(&queue->waiting, &picture->subject)) /* NOLINT(bugprone-sizeof-expression) */
        return fail_memory(error);
    retain(picture, &picture->refcount);
    size cells = picture->subject.tiling->size;
    queue->next.tallest = fmax(queue->next.tallest, (double)cells.height / cells.width);
    if (queue->waiting.count <= queue->most_waiting)
        return true;
    if (per_page > 0 && !format->paged)
        return fail_misuse(error,
                           "there are more boards than --per-page, and a file in the format "
                           "%s has one page; put {page} in its name",
                           format->name);
    if (per_page > 0 || (queue->next.paged && !chosen->figure.poster))
        return write_page(queue, encoder, chosen, false, error);
    if (queue->waiting.count > MOST_BOARDS_FOR_VIEWERS)
        warn_once(encoder->warnings, "large-picture",
                  "many viewers cannot open one picture of more than %d boards; split it with "
                  "--per-page and {page} in the file's name",
                  MOST_BOARDS_FOR_VIEWERS);
    return true;
}

bool sheet_finish(sheet_queue *queue, encoder *encoder, const settings *chosen,
                  mondrian_error *error)
{
    bool ok = true;
    while (ok && queue->waiting.count > 0)
        ok = write_page(queue, encoder, chosen, true, error);
    return ok;
}

void sheet_release(sheet_queue *queue)
{
    drop_waiting(queue, queue->waiting.count);
    free(queue->waiting.items);
    mondrian_picture_free(queue->first);
}
