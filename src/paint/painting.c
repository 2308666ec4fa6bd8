#include "paint/painting.h"

#include "base/ascii.h"
#include "base/diagnostics.h"
#include "base/hash.h"
#include "base/random.h"
#include "paint/color_text.h"
#include "paint/selector.h"

#include <math.h>

static const double LEAST_LINE_CONTRAST = 1.3;
static const double TONED_CONTRAST = 1.8;
static const double TONE_STEP = 0.04;

enum {
    OTHER_HUE = 80, /* colors this far apart in a channel differ even when equally light */
    LEAST_EMPTY_GAP = 16,
    MOST_EMPTY_STEPS = 12,
    DARK_PAGE = 0x14161C,
    LETTER_COUNT = 26
};

typedef struct work {
    const paint_job *job;
    const mondrian_tiling *tiling;
    palette palette;
    uint32_t *filled; /* for each tile, the number that the fill gives it plus 1, or 0 */
    bool fills_rest;  /* the fill leaves no tile to the palette */
    hash_map extra;   /* the colors beyond the palette */
    painting *out;
    bool failed;
} work;

static int widest_gap(rgb a, rgb b)
{
    int gap = 0;
    for (int channel = 0; channel < 3; channel++)
        gap = max_int(gap, abs(rgb_channel(a, channel) - rgb_channel(b, channel)));
    return gap;
}

/* Whether a tile of this color could be taken for a part of the lines. */
static bool vanishes(rgb color, rgb lines)
{
    return widest_gap(color, lines) < OTHER_HUE && rgb_contrast(color, lines) < LEAST_LINE_CONTRAST;
}

static bool is_dark(rgb color)
{
    return rgb_contrast(color, RGB_WHITE) > rgb_contrast(color, RGB_BLACK);
}

static rgb opposite_of(rgb color)
{
    return is_dark(color) ? RGB_WHITE : RGB_BLACK;
}

/* The color, or if it vanishes, the nearest tone with this contrast to the lines. */
static rgb shown_against(rgb color, rgb lines, double contrast)
{
    if (!vanishes(color, lines))
        return color;
    rgb toned = color;
    for (int step = 1; rgb_contrast(toned, lines) < contrast; step++)
        toned = rgb_mix(color, opposite_of(lines), step * TONE_STEP);
    return toned;
}

static scheme scheme_of(work *work)
{
    const paint_settings *settings = work->job->settings;
    const palette *palette = &work->palette;
    scheme colors = {palette->ink,        palette->empty,       palette->paper,
                     settings->ink.given, palette->names_paper, settings->background.none};
    const char *list = settings->fill;
    for (fill_entry entry; next_fill(&list, &entry); work->fills_rest |= !entry.name)
        if (!entry.name)
            colors.lines =
                vanishes(entry.color, palette->ink) ? opposite_of(entry.color) : palette->ink;
    if (settings->ink.given)
        colors.lines = settings->ink.color;

    /* On no paper, the ink tells what kind of page the picture is meant for. */
    bool implied = colors.transparent && settings->ink.given;
    if (implied || (settings->background.given && !colors.transparent)) {
        colors.paper = !implied                ? settings->background.color
                       : is_dark(colors.lines) ? RGB_WHITE
                                               : DARK_PAGE;
        colors.names_paper = true;
        if (is_dark(colors.paper) != is_dark(palette->paper))
            colors.empty = rgb_mix(colors.paper, opposite_of(colors.paper), 0.12);
    }
    colors.empty = shown_against(colors.empty, colors.lines, TONED_CONTRAST);
    return colors;
}

/* Moves the pigments that would vanish into the lines to the end, and tones them until they show.
 * So they are used last, and a palette never has too few on their account. */
static void set_pigments_apart(palette *palette, rgb lines)
{
    const struct palette before = *palette;
    int placed = 0;
    for (int late = 0; late < 2 && placed < before.pigment_count; late++)
        for (int i = 0; i < before.pigment_count; i++) {
            if (vanishes(before.pigments[i], lines) != late)
                continue;
            palette->pigments[placed] = shown_against(before.pigments[i], lines, TONED_CONTRAST);
            palette->names[placed] = before.names[i];
            palette->claimed[placed++] = before.claimed[i];
        }
}

/* Tones the empty cells until they look like none of these colors, if that can be done. */
static void set_empty_apart(scheme *scheme, const rgb *colors, size_t count)
{
    for (int step = 0; step < MOST_EMPTY_STEPS; step++) {
        rgb toned = rgb_mix(scheme->empty, opposite_of(scheme->empty), step * TONE_STEP);
        size_t apart = 0;
        while (apart < count && widest_gap(toned, colors[apart]) >= LEAST_EMPTY_GAP)
            apart++;
        if (apart == count && !vanishes(toned, scheme->lines)) {
            scheme->empty = toned;
            return;
        }
    }
}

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

/* The steps of a game share one coloring, which may be more than any of them needs. */
static bool paint_classes(work *work, color_by mode, mondrian_error *error)
{
    painting *out = work->out;
    bool is_step = work->tiling->origin.step.game != NULL;
    bool fewest = mode == COLOR_BY_MINIMUM;
    coloring own = {0};
    const coloring *found = fewest && work->job->coloring && !is_step ? work->job->coloring : &own;
    if (work->palette.pigment_count == 1) /* which asks for plain outlines */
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

/* The letters go round the pigments, and after the first lap each skips those of its relatives: the
 * pentominoes, Conway's names for them, and the tetrominoes. Letters of several families come
 * early, so that each family finds room in any palette with as many pigments as it has letters. */
static void deal_letters(unsigned count, unsigned of_letter[LETTER_COUNT])
{
    static const char *const families[] = {"FILNPTUVWXYZ", "OPQRSTUVWXYZ", "IJLOSTZ", "WXYZ"};
    for (unsigned i = 0; i < LETTER_COUNT; i++)
        of_letter[i] = i; /* past the pigments, it stands for none yet */
    for (const char *letter = "ABCDEFGHIJKLZYXWVUTPSONQRM"; *letter; letter++) {
        bool taken[MAX_PIGMENTS] = {false};
        for (size_t i = 0; i < COUNT_OF(families); i++)
            if (strchr(families[i], *letter) && strlen(families[i]) <= count)
                for (const char *relative = families[i]; *relative; relative++)
                    taken[of_letter[*relative - 'A']] |= relative[0] != *letter;
        unsigned place = (unsigned)(*letter - 'A');
        unsigned tried = place;
        while (tried < place + count && taken[tried % count])
            tried++;
        of_letter[place] = tried % count;
    }
}

/* Labels that count up at their end, as 1, 2, 3 or P9, P10 or AA, AB do, get pigments in a row. */
static unsigned index_of_word(const char *label, size_t length, unsigned count)
{
    size_t stem = length;
    while (stem > 0 && label[stem - 1] >= '0' && label[stem - 1] <= '9')
        stem--;
    uint64_t place = strtoull(label + stem, NULL, 10);
    if (stem == length && stem > 0)
        place = (uint8_t)label[--stem];
    uint64_t start = stem > 0 ? hash_bytes(0, label, stem) : 0;
    return (unsigned)((start % count + place % count + count - 1) % count);
}

/* A label's pigment follows from it and the palette alone, so that it is the same on every board,
 * in every job and in every shard. */
static bool paint_labels(work *work, mondrian_error *error)
{
    const palette *palette = &work->palette;
    int unclaimed[MAX_PIGMENTS]; /* the pigments for labels that no entry names */
    unsigned count = 0;
    bool any_unclaimed = memchr(palette->claimed, false, (size_t)palette->pigment_count);
    for (int i = 0; i < palette->pigment_count; i++)
        if (!palette->claimed[i] || !any_unclaimed)
            unclaimed[count++] = i;
    if (count == 0 || palette->pigment_count == 1)
        return true;
    unsigned of_letter[LETTER_COUNT];
    deal_letters(count, of_letter);
    const char *owners[MAX_PIGMENTS] = {NULL};
    hash_map labels = {0};
    for (size_t i = 0; i < work->tiling->tiles.count; i++) {
        if (work->filled[i])
            continue;
        const char *label = tile_label(work->tiling, i);
        size_t length = strlen(label);
        bool letter = length == 1 && is_letter(label[0]);
        int pigment = palette_find(palette, label, length);
        if (pigment < 0 && letter)
            pigment = palette_find(palette, &(char){(char)(label[0] ^ ('a' ^ 'A'))}, 1);
        if (pigment < 0)
            pigment = unclaimed[letter ? of_letter[to_lower(label[0]) - 'a']
                                       : index_of_word(label, length, count)];
        work->out->numbers[i] = (uint32_t)pigment;
        hash_map_index(&labels, hash_bytes(0, label, length));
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

/* Sets the numbers of the tiles, which start as 0. */
static bool paint_unfilled(work *work, mondrian_error *error)
{
    const int32_t *given = work->job->given;
    for (size_t i = 0; given && i < work->tiling->tiles.count; i++) {
        if ((rgb)given[i] > RGB_WHITE)
            return fail_misuse(error, "the color of tile %zu is not from 0 to 0xFFFFFF", i);
        work->out->numbers[i] = number_for(work, (rgb)given[i]);
    }
    color_by mode = work->job->settings->color_by;
    if (given || mode == COLOR_BY_GROUND || work->fills_rest)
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
    for (int rank = 0; rank < 3; rank++) {
        const char *list = job->settings->fill;
        for (fill_entry entry; next_fill(&list, &entry);) {
            uint32_t number = number_for(work, entry.color);
            selector named = {.found = true};
            if (entry.name)
                named = selector_of(work->tiling, entry.name, entry.name_length);
            if (rank != (!entry.name ? 0 : named.area > 0 ? 1 : 2))
                continue;
            warn_if_unknown(&named, "fill", job->warnings);
            for (size_t i = 0; i < work->tiling->tiles.count; i++)
                if (!entry.name || selects(&named, work->tiling, i))
                    work->filled[i] = number + 1;
        }
    }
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
    size_t tiles = job->tiling->tiles.count;
    work work = {job, job->tiling, job->settings->palette, allocate(tiles, sizeof(uint32_t)),
                 .out = out};
    *out = (painting){allocate(tiles, sizeof(uint32_t)), .scheme = scheme_of(&work),
                      .pigment_count = work.palette.pigment_count};
    if (!job->settings->no_lines)
        set_pigments_apart(&work.palette, out->scheme.lines);
    bool ok = out->numbers && work.filled;
    for (int i = 0; ok && i < out->pigment_count; i++)
        ok = ARRAY_PUSH(&out->colors, work.palette.pigments[i]);
    if (ok)
        find_filled(&work);
    ok = ok ? paint_unfilled(&work, error) && finish(&work, error) : fail_memory(error);
    free(work.filled);
    hash_map_release(&work.extra);
    return ok;
}

/* Labels get a pigment for each letter, and then lighter and darker shades of those, so that others
 * seldom meet. The label 0 gets the very last, so the faintest shade ends the list. */
bool load_default_palette(color_by mode, palette *out, mondrian_error *error)
{
    static const double shades[] = {0.36, -0.24, 0.6, -0.36, 0.24, -0.12, 0.48, 0.12};
    bool ok = palette_load(mode == COLOR_BY_LABEL ? "mosaic" : DEFAULT_PALETTE, out, error);
    for (size_t i = 0; ok && mode == COLOR_BY_LABEL && i < COUNT_OF(shades) * LETTER_COUNT; i++) {
        double shade = shades[i / LETTER_COUNT];
        rgb toward = shade > 0 ? RGB_WHITE : RGB_BLACK;
        palette_add(out, rgb_mix(out->pigments[i % LETTER_COUNT], toward, fabs(shade)), "", 0);
    }
    return ok;
}

void painting_release(painting *painting)
{
    free(painting->numbers);
    free(painting->colors.items);
    *painting = (struct painting){0};
}
