#include "paint/painting.h"

#include "base/diagnostics.h"
#include "base/hash.h"
#include "base/random.h"
#include "paint/color_text.h"
#include "paint/composition.h"
#include "paint/fill.h"
#include "paint/label_colors.h"
#include "paint/selector.h"

#include <string.h>

typedef struct work {
    const paint_job *job;
    const mondrian_tiling *tiling;
    palette palette;
    uint32_t *filled; /* for each tile, the number that the fill gives it plus 1, or 0 */
    hash_map extra;   /* the colors beyond the palette */
    painting *out;
    bool failed;
} work;

static uint32_t number_for(work *work, rgb color)
{
    int known = palette_index_of(&work->palette, color);
    if (known >= 0)
        return (uint32_t)known;
    uint32_t number = (uint32_t)work->palette.pigment_count + hash_map_index(&work->extra, color);
    work->failed |=
        work->extra.failed
        || (number == work->out->colors.count && !ARRAY_PUSH(&work->out->colors, color));
    return work->failed ? 0 : number;
}

static bool check_enough(const work *work, size_t needed, const char *purpose,
                         mondrian_error *error)
{
    return needed <= (size_t)work->palette.pigment_count
           || fail_as(error, MONDRIAN_REFUSED, "small-palette",
                      "the board needs %zu colors%s, but the palette has only %d", needed, purpose,
                      work->palette.pigment_count);
}

/* Plain outlines are what a palette of one color asks for. */
static bool is_plain(const work *work)
{
    return work->palette.pigment_count == 1;
}

/* The steps of a game share one coloring, which may be more than any of them needs. */
static bool paint_classes(work *work, color_by mode, mondrian_error *error)
{
    painting *out = work->out;
    bool is_step = work->tiling->origin.step.game != NULL;
    bool fewest = mode == COLOR_BY_MINIMUM;
    coloring own = {0};
    const coloring *found = fewest && work->job->coloring && !is_step ? work->job->coloring : &own;
    if (is_plain(work))
        return true;
    bool ok = found != &own || find_classes(work->tiling, work->job->settings, mode, &own, error);
    /* The black is toned, so that the lines still show round it. */
    rgb black = shown_against(out->scheme.lines, out->scheme.lines, LEAST_LINE_CONTRAST);
    rgb gray = rgb_mix(work->palette.pigments[0], out->scheme.lines, 0.24);
    for (size_t i = 0; ok && i < work->tiling->tiles.count; i++) {
        uint32_t number = found->colors[i];
        out->numbers[i] = fewest || number < CLASS_BLACK
                              ? number
                              : number_for(work, number == CLASS_BLACK ? black : gray);
    }
    out->timed_out = found->lower_bound < found->color_count;
    out->minimal = fewest && !out->timed_out && !is_step;
    ok = ok && check_enough(work, (size_t)found->color_count, "", error);
    coloring_release(&own);
    return ok;
}

static bool paint_labels(work *work, mondrian_error *error)
{
    label_colors colors = label_colors_of(&work->palette);
    const char *owners[MAX_PIGMENTS] = {NULL};
    hash_map labels = {0};
    for (size_t i = 0; !is_plain(work) && i < work->tiling->tiles.count; i++) {
        if (work->filled[i])
            continue;
        const char *label = tile_label(work->tiling, i);
        int pigment = label_pigment(&colors, label);
        work->out->numbers[i] = (uint32_t)pigment;
        hash_map_index(&labels, hash_bytes(0, label, strlen(label)));
        if (owners[pigment] && strcmp(owners[pigment], label) != 0)
            warn_once(
                work->job->warnings, "shared-color",
                "the labels %s and %s have the same color; give one of them its own with --fill",
                owners[pigment], label);
        owners[pigment] = label;
    }
    size_t needed = labels.count;
    work->failed |= labels.failed;
    hash_map_release(&labels);
    return check_enough(work, needed, ", one for each label", error);
}

static bool paint_input(work *work, mondrian_error *error)
{
    const mondrian_tiling *tiling = work->tiling;
    if (tiling->origin.color_offsets.count == 0 && tiling->tiles.count > 0) {
        warn_once(work->job->warnings, "no-color",
                  "--color-by input needs a list with a color field, and this board has none");
        return paint_classes(work, COLOR_BY_MINIMUM, error);
    }
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        const char *text = origin_color(&tiling->origin, i);
        rgb color;
        if (work->filled[i])
            continue;
        if (!text)
            warn_once(work->job->warnings, "no-color",
                      "tile %s has no color in the list, so it gets the palette's first",
                      tile_label(tiling, i));
        else if (parse_color(text, strlen(text), &color))
            work->out->numbers[i] = number_for(work, color);
        else
            return fail_as(error, MONDRIAN_REFUSED, "bad-color",
                           "tile %.60s in line %ld needs " COLOR_EXAMPLES ", not '%.60s'",
                           tile_label(tiling, i), (long)tiling->tiles.items[i].at.line, text);
    }
    return true;
}

static bool paint_given(work *work, mondrian_error *error)
{
    for (size_t i = 0; i < work->tiling->tiles.count; i++) {
        if ((rgb)work->job->given[i] > RGB_WHITE)
            return fail_misuse(error, "the color of tile %zu is not from 0 to 0xFFFFFF", i);
        work->out->numbers[i] = number_for(work, (rgb)work->job->given[i]);
    }
    return true;
}

/* Sets the numbers of the tiles, which start as 0. */
static bool paint_unfilled(work *work, mondrian_error *error)
{
    color_by mode = work->job->settings->color_by;
    if (work->job->given)
        return paint_given(work, error);
    if (mode == COLOR_BY_GROUND || fills_the_rest(work->job->settings->fill, &(rgb){0}))
        return true;
    if (mode == COLOR_BY_LABEL)
        return paint_labels(work, error);
    return mode == COLOR_BY_INPUT ? paint_input(work, error) : paint_classes(work, mode, error);
}

/* A label wins over the largest and the smallest, and those over the rest. Every entry gets its
 * number, so that a color has the same one on every board. */
static void find_filled(work *work)
{
    const paint_job *job = work->job;
    enum {
        REST,
        BY_AREA,
        BY_LABEL
    };
    for (int rank = REST; rank <= BY_LABEL; rank++) {
        const char *list = job->settings->fill;
        for (fill_entry entry; next_fill(&list, &entry);) {
            uint32_t number = number_for(work, entry.color);
            selector named = {.found = true};
            if (entry.name)
                named = selector_of(work->tiling, entry.name, entry.name_length);
            if (rank != (!entry.name ? REST : named.area > 0 ? BY_AREA : BY_LABEL))
                continue;
            warn_if_unknown(&named, "fill", job->warnings);
            for (size_t i = 0; i < work->tiling->tiles.count; i++)
                if (!entry.name || selects(&named, work->tiling, i))
                    work->filled[i] = number + 1;
        }
    }
}

static bool start(work *work, mondrian_error *error)
{
    const paint_settings *settings = work->job->settings;
    painting *out = work->out;
    palette *palette = &work->palette;
    out->pigment_count = palette->pigment_count;
    out->scheme = scheme_of(settings, palette);
    if (!settings->no_lines)
        set_pigments_apart(palette, out->scheme.lines);
    out->numbers = allocate(work->tiling->tiles.count, sizeof *out->numbers);
    work->filled = allocate(work->tiling->tiles.count, sizeof *work->filled);
    if (!out->numbers || !work->filled
        || !ARRAY_RESERVE(&out->colors, (size_t)palette->pigment_count))
        return fail_memory(error);
    for (int i = 0; i < palette->pigment_count; i++)
        out->colors.items[out->colors.count++] = palette->pigments[i];
    return true;
}

static bool finish(work *work, mondrian_error *error)
{
    painting *out = work->out;
    bool *seen = work->failed ? NULL : allocate(out->colors.count, sizeof *seen);
    if (!seen)
        return fail_memory(error);
    for (size_t i = 0; i < work->tiling->tiles.count; i++) {
        if (work->filled[i]) {
            out->numbers[i] = work->filled[i] - 1;
            out->minimal = false;
        }
        if (seen[out->numbers[i]])
            continue;
        seen[out->numbers[i]] = true;
        out->color_count++;
        if (!work->job->settings->no_lines
            && vanishes(painted_ink(out, i).color, out->scheme.lines))
            warn_once(work->job->warnings, "faint-lines",
                      "tile %s has nearly the color of the lines; --ink sets another for those",
                      tile_label(work->tiling, i));
    }
    free(seen);
    if (work->tiling->coverage < size_area(work->tiling->size))
        set_empty_apart(&out->scheme, out->colors.items, out->colors.count);
    return true;
}

bool paint_tiling(const paint_job *job, painting *out, mondrian_error *error)
{
    *out = (painting){0};
    work work = {job, job->tiling, job->settings->palette, .out = out};
    bool ok = start(&work, error);
    if (ok)
        find_filled(&work);
    ok = ok && paint_unfilled(&work, error) && finish(&work, error);
    free(work.filled);
    hash_map_release(&work.extra);
    return ok;
}

bool load_default_palette(color_by mode, palette *out, mondrian_error *error)
{
    return mode == COLOR_BY_LABEL ? load_label_palette(out, error)
                                  : palette_load(DEFAULT_PALETTE, out, error);
}

void painting_release(painting *painting)
{
    free(painting->numbers);
    free(painting->colors.items);
    *painting = (struct painting){0};
}
