#include "figure/poster.h"

#include "figure/art.h"
#include "figure/words.h"

#include <inttypes.h>
#include <string.h>

enum {
    FACTS = 4,
    CREAM = 0xFBFAF6
};

/* The design is drawn for 700 units between the margins, and scaled. */
static const double DESIGN_WIDTH = 700;
static const double MARGIN_SHARE = 0.0844; /* of the page's shorter side */
static const double ART_GAP = 56;
static const double TITLE_GAP = 12;
static const double RULE_GAP = 40;
static const double FACT_ROW = 70;
static const double LEAST_SIDE_COLUMN = 300;
static const double AXES_TYPE_SIZE = 14;

typedef struct fact {
    const char *name;
    buffer value;
} fact;

typedef struct poster {
    page page;
    const subject *subject;
    int narrowest;
    double scale;
    extent axes;
    buffer subtitle;
    fact facts[FACTS];
} poster;

/* The words, set in a column. */
typedef struct legend {
    double width;
    paragraph title;
    paragraph subtitle;
    int facts_in_row;
    double words_height;
    double facts_height;
} legend;

static void gather_facts(const subject *subject, fact facts[FACTS])
{
    const mondrian_tiling *tiling = subject->tiling;
    area_range areas = tiling_area_range(tiling);
    int64_t score = mondrian_tiling_score(tiling);
    bool varied = areas.largest != areas.smallest || subject->report->rules->scored;
    const struct {
        const char *name;
        int64_t value;
        bool telling;
    } numbers[] = {
        {"LARGEST", areas.largest, varied},
        {"SMALLEST", areas.smallest, varied},
        {"SCORE", score, subject->report->rules->scored && subject->report->valid && score >= 0},
        {"COVERAGE", tiling->coverage, !subject->report->complete},
        {"TILES", (int64_t)tiling->tiles.count, true},
        {"CELLS EACH", areas.largest, true},
        {"COLORS", subject->painting.pigment_count, true},
    };
    facts[0].name = "BOARD";
    say_size(tiling->size, &facts[0].value);
    for (size_t i = 0, next = 1; i < COUNT_OF(numbers) && next < FACTS; i++) {
        if (!numbers[i].telling)
            continue;
        facts[next].name = numbers[i].name;
        buffer_printf(&facts[next++].value, "%" PRId64, numbers[i].value);
    }
}

/* One line of somewhat smaller type looks better than a second line with one word. */
static paragraph set_words(const page *page, const char *text, text_style style)
{
    text_style unbroken = style;
    unbroken.wrap_width = 0;
    double fit =
        style.wrap_width / fmax(1, page_measure(page, text, unbroken).metrics.extent.width);
    if (fit < 0.75 || strchr(text, '\n'))
        return page_fit(page, text, style);
    unbroken.size *= fmin(1, fit);
    return page_measure(page, text, unbroken);
}

static legend set_legend(const poster *poster, double width)
{
    const page *page = &poster->page;
    double scale = poster->scale;
    bool narrow = width < 0.8 * DESIGN_WIDTH * scale;
    text_style title = {.size = (narrow ? 48 : 62) * scale,
                        .weight = WEIGHT_BOLD,
                        .color = page->text,
                        .tracking = -0.015,
                        .wrap_width = width,
                        .most_lines = narrow ? 4 : 2};
    text_style subtitle = {.size = (narrow ? 17 : 24) * scale,
                           .weight = WEIGHT_REGULAR,
                           .color = page->muted,
                           .wrap_width = width,
                           .most_lines = narrow ? 6 : 3};
    legend legend = {width, set_words(page, buffer_text(&page->scene->title), title),
                     set_words(page, buffer_text(&poster->subtitle), subtitle),
                     .facts_in_row = narrow ? FACTS / 2 : FACTS};
    legend.words_height = legend.title.metrics.extent.height + TITLE_GAP * scale
                          + legend.subtitle.metrics.extent.height;
    legend.facts_height = FACT_ROW * scale * FACTS / legend.facts_in_row;
    return legend;
}

static void place_on_baseline(const poster *poster, const char *text, text_style style, point at)
{
    paragraph words = page_fit(&poster->page, text, style);
    page_place(&poster->page, &words, (point){at.x, at.y - words.metrics.baseline});
}

/* The rule and the facts, whose last baseline is at the bottom of `area`. */
static void place_facts(const poster *poster, const legend *legend, box area)
{
    const page *page = &poster->page;
    double scale = poster->scale;
    double top = round(area.y + area.height - legend->facts_height);
    scene_fill(page->scene, page->text,
               (box){round(area.x), top, round(area.width), fmax(1, round(2 * scale))});
    double pitch = area.width / (legend->facts_in_row - (legend->facts_in_row == FACTS ? 0.3 : 0));
    for (int i = 0; i < FACTS; i++) {
        int row = i / legend->facts_in_row;
        double x = i % legend->facts_in_row * pitch;
        double width = fmin(pitch - 12 * scale, area.width - x);
        text_style name = {12.5 * scale, WEIGHT_MEDIUM, page->muted, 0.06, width, 1, false};
        text_style value = {28 * scale, WEIGHT_MEDIUM, page->text, 0, width, 1, false};
        point at = {area.x + x, top + (row + 1) * FACT_ROW * scale};
        place_on_baseline(poster, buffer_text(&poster->facts[i].value), value, at);
        place_on_baseline(poster, poster->facts[i].name, name, (point){at.x, at.y - 35 * scale});
    }
}

static void place_legend(const poster *poster, const legend *legend, box area, double words_top)
{
    page_place(&poster->page, &legend->title, (point){area.x, words_top});
    double below = legend->title.metrics.extent.height + TITLE_GAP * poster->scale;
    page_place(&poster->page, &legend->subtitle, (point){area.x, words_top + below});
    place_facts(poster, legend, area);
}

/* A cell of 0 or less means that the art has no room. */
static lattice fit_art(const poster *poster, extent room)
{
    room = (extent){room.width - poster->axes.width, room.height - poster->axes.height};
    if (fmin(room.width, room.height) < 2)
        return (lattice){0};
    return lattice_to_fit(&poster->page, poster->subject->tiling->size, poster->narrowest, room);
}

static box place_art(const poster *poster, lattice grid, point corner)
{
    grid.corner =
        (point){round(corner.x + poster->axes.width), round(corner.y + poster->axes.height)};
    add_art((art){.page = &poster->page,
                  .subject = poster->subject,
                  .grid = grid,
                  .labels = poster->page.settings->labels});
    add_axes(&poster->page, &grid, AXES_TYPE_SIZE * poster->scale);
    return lattice_bounds(&grid);
}

/* The art above the words. Spare height goes round the words first, and then round the art. */
static void stack(const poster *poster, const legend *legend, lattice grid, box inner, double room)
{
    box bounds = lattice_bounds(&grid);
    double spare = room - poster->axes.height - bounds.height;
    double round_words = fmin(spare, 90 * poster->scale);

    place_art(poster, grid, (point){inner.x, inner.y + (spare - round_words) / 2});
    place_legend(poster, legend, inner,
                 inner.y + room + ART_GAP * poster->scale - round_words * 0.7);
}

/* The art to the left of the words, which run from its top to its bottom if they can. */
static bool set_side_by_side(const poster *poster, lattice grid, box inner)
{
    box bounds = lattice_bounds(&grid);
    double left = poster->axes.width + bounds.width + ART_GAP * poster->scale;
    legend legend = set_legend(poster, inner.width - left);
    double needed = legend.words_height + RULE_GAP * poster->scale + legend.facts_height;
    if (needed > inner.height)
        return false;
    double top = (inner.height - poster->axes.height - bounds.height) / 2;
    bounds = place_art(poster, grid, (point){inner.x, inner.y + top});
    box column = needed <= bounds.height ? bounds : inner;
    column.x = inner.x + left;
    column.width = legend.width;
    place_legend(poster, &legend, column, column.y - fmax(0, legend.title.metrics.ink.y));
    return true;
}

static bool arrange(poster *poster, mondrian_error *error)
{
    page *page = &poster->page;
    const figure_settings *settings = page->settings;
    extent whole = page_paper(page);
    if (!has_paper(settings)) {
        double side = page_size(page);
        double other = round(side / sqrt(2));
        whole = settings->landscape ? (extent){side, other} : (extent){other, side};
    }
    if (!page_open(page, whole, false, error))
        return false;
    double margin = is_set(settings->margin) ? page_pixels(page, settings->margin)
                                             : MARGIN_SHARE * fmin(whole.width, whole.height);
    box inner = box_inset(page->trim, round(margin));
    if (fmin(inner.width, inner.height) < 2)
        return fail_no_room(error);
    double scale = poster->scale = fmin(inner.width, inner.height) / DESIGN_WIDTH;
    poster->axes = axes_room(page, poster->subject->tiling->size, AXES_TYPE_SIZE * scale);

    legend below = set_legend(poster, inner.width);
    double room =
        inner.height - (ART_GAP + RULE_GAP) * scale - below.words_height - below.facts_height;
    lattice above = fit_art(poster, (extent){inner.width, room});
    lattice beside = fit_art(
        poster, (extent){inner.width - (ART_GAP + LEAST_SIDE_COLUMN) * scale, inner.height});
    if (whole.width > whole.height && beside.cell > fmax(0, above.cell)
        && set_side_by_side(poster, beside, inner))
        return true;
    if (above.cell <= 0)
        return fail_no_room(error);
    stack(poster, &below, above, inner, room);
    return true;
}

static void say_subtitle(const subject *subject, const char *caption, buffer *out)
{
    if (caption) {
        say_pattern(subject, caption, out);
    } else if (subject->explained) {
        buffer detail = {0};
        say_explanation(subject, out, &detail);
        buffer_printf(out, ". %s", buffer_text(&detail));
        out->failed |= detail.failed;
        buffer_release(&detail);
    } else {
        say_summary(subject, out);
    }
}

bool lay_out_poster(const studio *studio, const subject *subject, scene *scene,
                    mondrian_error *error)
{
    poster poster = {.page = page_new(studio, &subject->paint->palette, CREAM, scene),
                     .subject = subject,
                     .narrowest = narrowest_tile(subject->tiling)};
    buffer title = {0};
    say_pattern(subject, studio->settings->title, &title);
    describe_scene(subject, buffer_text(&title), scene);
    say_subtitle(subject, studio->settings->caption, &poster.subtitle);
    gather_facts(subject, poster.facts);

    bool ok = poster.narrowest > 0 ? arrange(&poster, error) : fail_memory(error);
    scene_absorb(scene, &title);
    scene_absorb(scene, &poster.subtitle);
    for (int i = 0; i < FACTS; i++)
        scene_absorb(scene, &poster.facts[i].value);
    return ok && scene_check(scene, error);
}
