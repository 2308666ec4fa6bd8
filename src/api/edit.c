/* Adding a tile to any tiling, and removing one. The rule set judges the result. */
#include "api/settings.h"
#include "tiling/from_rects.h"

#include <mondrian/edit.h>

#include <string.h>

#define refuse(error, ...)                                                                         \
    fail_as(error, MONDRIAN_REFUSED, "invalid-rectangle", "invalid rectangle: " __VA_ARGS__)

/* The tiling without the tile `dropped`, which may be NO_TILE, and with `added`, unless NULL. */
static mondrian_tiling *rebuild(const mondrian_tiling *tiling, uint32_t dropped, const rect *added,
                                mondrian_error *error)
{
    labeled_rect *rects = allocate(tiling->pieces.count + 1, sizeof *rects);
    char *title = tiling->title ? copy_text(tiling->title, strlen(tiling->title)) : NULL;
    bool ok = (rects && (title || !tiling->title)) || fail_memory(error);
    size_t count = 0;
    for (size_t i = 0; ok && i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        if (part.tile != dropped)
            rects[count++] =
                (labeled_rect){.box = part.box, .label = tile_label(tiling, part.tile)};
    }
    if (ok && added)
        rects[count++] = (labeled_rect){.box = *added};
    mondrian_tiling *result = ok ? tiling_from_rects(tiling->size, rects, count, error) : NULL;
    free(rects);
    if (result)
        result->title = title;
    else
        free(title);
    return result;
}

static bool check_room(const mondrian_tiling *tiling, rect box, long *obstacle,
                       mondrian_error *error)
{
    if (!rect_is_inside(box, tiling->size))
        return refuse(error, "%d × %d at row %d, column %d is not inside the %d × %d board",
                      box.height, box.width, box.row, box.column, tiling->size.height,
                      tiling->size.width);
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        if (!rects_overlap(part.box, box))
            continue;
        *obstacle = (long)part.tile;
        return refuse(error, "%d × %d at row %d, column %d overlaps %.40s", box.height, box.width,
                      box.row, box.column, tile_label(tiling, part.tile));
    }
    return true;
}

/* Refuses the tile `added` if a fault blames it. The tiles after it were one place earlier. */
static bool check_blame(const mondrian_report *report, uint32_t added, long *obstacle,
                        mondrian_error *error)
{
    const mondrian_diagnostic *found;
    for (size_t i = 0; (found = mondrian_report_diagnostic(report, i)); i++)
        for (size_t k = 0; k < found->tile_count; k++) {
            if (found->tiles[k] != added)
                continue;
            if (found->tile_count == 2)
                *obstacle = (long)found->tiles[1 - k] - (found->tiles[1 - k] > added);
            return refuse(error, "%s", found->message);
        }
    for (size_t i = 0; i < report->diagnostics.omitted_tiles.count; i++)
        if (report->diagnostics.omitted_tiles.items[i] == added)
            return refuse(error, "it breaks the rules %s", mondrian_report_rules(report));
    return true;
}

static uint32_t tile_with_box(const mondrian_tiling *tiling, rect box)
{
    uint32_t index = 0;
    while (memcmp(&tiling->tiles.items[index].box, &box, sizeof box) != 0)
        index++;
    return index;
}

mondrian_tiling *mondrian_tiling_add(const mondrian_tiling *tiling, mondrian_rect rectangle,
                                     const mondrian_options *options, long *obstacle,
                                     mondrian_error *error)
{
    long unwanted;
    obstacle = obstacle ? obstacle : &unwanted;
    *obstacle = -1;
    if (!tiling_check_intact(tiling, error) || !check_room(tiling, rectangle, obstacle, error))
        return NULL;
    mondrian_tiling *result = rebuild(tiling, NO_TILE, &rectangle, error);
    const rule_set *rules = settings_rules(settings_of(options), tiling);
    mondrian_report *report = result ? check_tiling(result, rules, false, error) : NULL;
    bool ok = report && check_blame(report, tile_with_box(result, rectangle), obstacle, error);
    mondrian_report_free(report);
    if (ok)
        return result;
    mondrian_tiling_free(result);
    return NULL;
}

mondrian_tiling *mondrian_tiling_remove(const mondrian_tiling *tiling, size_t tile,
                                        mondrian_error *error)
{
    bool ok = tiling_check_intact(tiling, error)
              && (tile < tiling->tiles.count || fail_misuse(error, "there is no tile %zu", tile));
    return ok ? rebuild(tiling, (uint32_t)tile, NULL, error) : NULL;
}
