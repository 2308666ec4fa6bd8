/* Many pictures as a sheet. They wait until it is clear how their page is laid out. */
#include "api/card.h"
#include "base/sort.h"
#include "base/warnings.h"
#include "figure/figure.h"

#include <string.h>

enum {
    BOARDS_TO_WAIT_FOR = 512, /* so many show what a paged sheet must make room for */
    MOST_BOARDS_FOR_VIEWERS = 2000
};

struct mondrian_sheet {
    mondrian_options *options;
    encoder encoder;
    diagnostics warnings;
    ARRAY(const subject *) waiting; /* each in a picture that the sheet holds */
    mondrian_picture *first;
    sheet next;      /* the page to come */
    size_t patience; /* how many may wait before a page is tried */
};

static mondrian_picture *picture_of(const subject *shown)
{
    const char *picture = (const char *)shown - offsetof(mondrian_picture, subject);
    return (mondrian_picture *)(uintptr_t)picture; /* NOLINT(performance-no-int-to-ptr) */
}

mondrian_sheet *mondrian_sheet_new(const mondrian_options *options, const char *format, long page,
                                   mondrian_write_fn write, void *closure, mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    const struct format *found = usable_format(format, chosen, error);
    if (!found
        || !(!chosen->figure.pieces
             || fail_misuse(error, "--pieces is for the figure of one board, not for a sheet")))
        return NULL;
    mondrian_sheet *made = allocate(1, sizeof *made);
    mondrian_options *copy = made ? mondrian_options_copy(options) : NULL;
    if (!copy) {
        free(made);
        fail_memory(error);
        return NULL;
    }
    size_t per_page = (size_t)chosen->figure.per_page;
    *made = (mondrian_sheet){
        copy,
        {found, chosen->output, {write, closure, false}, .warnings = &made->warnings},
        .next = {.page = page,
                 .before = page > 1 ? (size_t)(page - 1) * per_page : 0,
                 .paged = found->shown.paged && !found->shown.animated && per_page == 0},
        .patience = per_page > 0 ? per_page : BOARDS_TO_WAIT_FOR};
    return made;
}

static void drop_waiting(mondrian_sheet *sheet, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mondrian_picture_free(picture_of(sheet->waiting.items[i]));
    sheet->waiting.count -= count;
    if (count > 0)
        memmove(sheet->waiting.items, sheet->waiting.items + count,
                sheet->waiting.count * sizeof(const subject *));
}

static sheet_figure *figure_for(const figure_settings *figure)
{
    if (figure->poster)
        return lay_out_collection;
    return figure->panels || is_set(figure->cell) ? lay_out_parts : lay_out_sheet;
}

/* Writes the next page. Before the end, that is only done when not all boards fit on it. */
static bool write_page(mondrian_sheet *sheet, bool at_end, mondrian_error *error)
{
    const settings *chosen = settings_of(sheet->options);
    size_t per_page = (size_t)chosen->figure.per_page;
    size_t waiting = sheet->waiting.count;
    struct sheet *next = &sheet->next;
    next->subjects = sheet->waiting.items;
    next->count = per_page > 0 && per_page < waiting ? per_page : waiting;
    next->places = per_page == 0 ? next->before + waiting : next->page > 1 ? per_page : next->count;
    if (!sheet->first)
        next->first = next->subjects[0];
    layout layout = layout_for(chosen, sheet->encoder.format, &sheet->warnings);
    scene scene = {0};
    size_t shown = 0;
    bool ok = figure_for(&chosen->figure)(&layout, next, &shown, &scene, error);
    if (ok && !at_end && shown == waiting) {
        sheet->patience *= 2;
    } else if (ok) {
        ok = check_scene(chosen, &scene, &sheet->warnings, error)
             && encoder_add(&sheet->encoder, &scene, error);
        if (!sheet->first)
            sheet->first = hold(picture_of(next->first), &picture_of(next->first)->holders);
        drop_waiting(sheet, shown);
        next->before += shown;
        next->page++;
    }
    scene_release(&scene);
    return ok;
}

bool mondrian_sheet_add(mondrian_sheet *sheet, const mondrian_picture *picture,
                        mondrian_error *error)
{
    const settings *chosen = settings_of(sheet->options);
    const mondrian_format *format = &sheet->encoder.format->shown;
    if (picture->failed)
        return fail_memory(error);
    if (format->gallery)
        return add_card(&sheet->encoder, chosen, picture, error);
    if (!ARRAY_PUSH(&sheet->waiting, &picture->subject)) /* NOLINT(bugprone-sizeof-expression) */
        return fail_memory(error);
    hold(picture, &picture->holders);
    size cells = picture->subject.tiling->size;
    sheet->next.tallest = fmax(sheet->next.tallest, (double)cells.height / cells.width);
    if (sheet->waiting.count <= sheet->patience)
        return true;
    bool counted = chosen->figure.per_page > 0;
    if (counted && !format->paged)
        return fail_misuse(error,
                           "there are more boards than --per-page, and a file in the format "
                           "%s has one page; put {page} in its name",
                           format->name);
    if (counted || (sheet->next.paged && !chosen->figure.poster))
        return chosen->figure.sort != SORT_NONE || write_page(sheet, false, error);
    if (sheet->waiting.count > MOST_BOARDS_FOR_VIEWERS)
        warn_once(&sheet->warnings, "large-picture",
                  "many viewers cannot open one picture of more than %d boards; split it with "
                  "--per-page and {page} in the file's name",
                  MOST_BOARDS_FOR_VIEWERS);
    return true;
}

/* Equals stay in their order. */
static bool sort_waiting(mondrian_sheet *sheet, sort_order order)
{
    size_t count = sheet->waiting.count;
    keyed *keys = allocate(count, sizeof *keys);
    const subject **sorted = allocate(count, sizeof(const subject *));
    for (size_t i = 0; keys && i < count; i++)
        keys[i] = (keyed){sort_key(sheet->waiting.items[i], order), (uint32_t)i};
    bool ok = keys && sorted && sort_keyed(keys, count);
    for (size_t i = 0; ok && i < count; i++)
        sorted[i] = sheet->waiting.items[keys[i].index];
    if (ok)
        memcpy(sheet->waiting.items, sorted, count * sizeof(const subject *));
    free(keys);
    free(sorted);
    return ok;
}

bool mondrian_sheet_finish(mondrian_sheet *sheet, mondrian_error *error)
{
    sort_order order = settings_of(sheet->options)->figure.sort;
    if (sheet->waiting.count == 0 && sheet->encoder.pages == 0)
        return fail_misuse(error, "a sheet needs at least one board");
    bool ok = order == SORT_NONE || sheet->waiting.count == 0 || sort_waiting(sheet, order)
              || fail_memory(error);
    while (ok && sheet->waiting.count > 0)
        ok = write_page(sheet, true, error);
    return ok && encoder_end(&sheet->encoder, error);
}

const mondrian_diagnostic *mondrian_sheet_diagnostic(const mondrian_sheet *sheet, size_t index)
{
    return warning_at(&sheet->warnings, index);
}

void mondrian_sheet_free(mondrian_sheet *sheet)
{
    if (!sheet)
        return;
    encoder_release(&sheet->encoder);
    drop_waiting(sheet, sheet->waiting.count);
    free(sheet->waiting.items);
    mondrian_picture_free(sheet->first);
    diagnostics_release(&sheet->warnings);
    mondrian_options_free(sheet->options);
    free(sheet);
}

bool mondrian_sheet_write(mondrian_picture *const *pictures, size_t count, const char *format,
                          mondrian_write_fn write, void *closure, mondrian_error *error)
{
    mondrian_sheet *sheet = mondrian_sheet_new(count > 0 ? pictures[0]->options : NULL, format, 1,
                                               write, closure, error);
    bool ok = sheet != NULL;
    for (size_t i = 0; ok && i < count; i++)
        ok = mondrian_sheet_add(sheet, pictures[i], error);
    ok = ok && mondrian_sheet_finish(sheet, error);
    if (ok && count > 0) {
        diagnostics earlier = pictures[0]->last_warnings;
        pictures[0]->last_warnings = sheet->warnings;
        sheet->warnings = earlier;
    }
    mondrian_sheet_free(sheet);
    return ok;
}
