/* The poster of one board: the art above its words and facts, or beside them. */
#include "facts/fields.h"
#include "figure/art/art.h"
#include "figure/figure.h"
#include "figure/fitting.h"
#include "figure/type.h"
#include "figure/words.h"

#include <string.h>

/* The design is drawn for 700 units between the margins, and scaled. */
static const double DESIGN_WIDTH = 700;
static const double MARGIN_SHARE = 0.0844; /* of the page's shorter side */
static const double LEAST_WORDS_MARGIN_SHARE = 0.05;
static const double ART_GAP = 56;
static const double RULE_GAP = 40;
static const double LEAST_SIDE_COLUMN = 300;
static const double USUAL_SIDE_COLUMN = 380;
static const double AXES_TYPE_SIZE = 14;
static const double FACT_ROW = 70;
static const double LEAST_FACT_GAP = 24;

enum {
    USUAL_FACTS = 4,
    MOST_FACTS = 12
};

typedef struct poster {
    page page;
    page foot_page; /* a copy, since --font-size is not for the facts and the credit */
    const subject *subject;
    const char *texts[HEADING_PARTS];
    const char *credit_text;
    caption facts[MOST_FACTS]; /* a name and a value */
    size_t fact_count;
    box inner; /* for the art */
    box safe;  /* for the words, which keep clear of the cut */
    double scale;
    art art;
    heading heading;
    point fact_starts[MOST_FACTS]; /* on their baselines, from the start of the rule */
    text_block credit;
    double credit_top;
    extent foot; /* a rule, the facts and the credit */
} poster;

static text_block set_fact(const poster *poster, size_t index, bool value, double width)
{
    const page *page = &poster->foot_page;
    return fit_text(page, ROLE_FACT, value ? page->text : page->muted,
                    value ? poster->facts[index].detail : poster->facts[index].heading,
                    (text_style){(value ? 28 : 12.5) * poster->scale, WEIGHT_MEDIUM,
                                 value ? 0 : 0.06, width, .most_lines = 1});
}

/* Puts up to `most` facts in a row, and returns their height. The columns are equally far apart if
 * every fact fits one, and otherwise a long fact pushes the next one along, or into a new row. */
static double set_facts(poster *poster, double width, size_t most)
{
    double widths[MOST_FACTS] = {0};
    double widest = 0;
    for (size_t i = 0; i < 2 * poster->fact_count; i++) {
        widths[i / 2] = fmax(widths[i / 2], set_fact(poster, i / 2, i % 2, 0).metrics.extent.width);
        widest = fmax(widest, widths[i / 2]);
    }
    double gap = LEAST_FACT_GAP * poster->scale;
    double columns = (double)divide_up(poster->fact_count, divide_up(poster->fact_count, most));
    double longest = (width - widest) / fmax(1, columns - 1);
    double pitch = fmax(widest + gap, fmin(width / (columns > 2 ? columns - 0.3 : 2), longest));
    pitch = pitch <= longest ? pitch : width / (double)most;
    point at = {INFINITY, 0};
    for (size_t i = 0; i < poster->fact_count; i++) {
        if (at.x + widths[i] > width * (1 + 1e-9))
            at = (point){0, at.y + FACT_ROW * poster->scale};
        poster->fact_starts[i] = at;
        at.x += widths[i] + gap <= pitch ? pitch : widths[i] + 2 * gap;
    }
    return at.y;
}

static void place_foot(const poster *poster, double x, double bottom)
{
    double top = bottom - poster->foot.height;
    if (poster->fact_count > 0)
        add_rule(&poster->page, (box){x, top, poster->foot.width, 2 * poster->scale});
    for (size_t i = 0; i < poster->fact_count; i++) {
        point at = {x + poster->fact_starts[i].x, round(top) + poster->fact_starts[i].y};
        text_block name = set_fact(poster, i, false, poster->foot.width);
        text_block value = set_fact(poster, i, true, poster->foot.width);
        place_on_baseline(&value, at);
        place_on_baseline(&name, (point){at.x, at.y - 35 * poster->scale});
    }
    place_text(&poster->credit, (point){x, top + poster->credit_top});
}

/* Sets the words and the facts, and returns the height that they need. A font size past the title's
 * was not meant for a poster so small. */
static double set_legend(poster *poster, double width)
{
    const page *page = &poster->page;
    double scale = poster->scale;
    bool narrow = width < 0.8 * DESIGN_WIDTH * scale;
    double sizes[HEADING_PARTS] = {(narrow ? 48 : 62) * scale, (narrow ? 18 : 24) * scale,
                                   (narrow ? 14 : 16) * scale};
    for (int i = HEADING_SUBTITLE; i < HEADING_PARTS && page->font_size <= sizes[0]; i++)
        sizes[i] = type_size_or(page, sizes[i]);
    poster->heading = set_heading(page, poster->texts, sizes, width);
    poster->credit =
        fit_text(&poster->foot_page, ROLE_CAPTION, page->muted, poster->credit_text,
                 (text_style){12 * scale, WEIGHT_REGULAR, 0, width, .most_lines = narrow ? 4 : 2});
    extent *foot = &poster->foot;
    foot->height = ceil(set_facts(poster, width, narrow ? 2 : 5));
    poster->credit_top = stack_below(foot, 26 * scale, poster->credit.metrics.extent, 0);
    foot->width = width;
    return poster->heading.size.height + (foot->height > 0 ? RULE_GAP * scale : 0) + foot->height;
}

static art fit_art(const poster *poster, extent room)
{
    return art_to_fit(&poster->page, poster->subject, AXES_TYPE_SIZE * poster->scale, room);
}

/* The height that is left for the art above a legend for a column of this width. */
static double set_stacked(poster *poster, double width)
{
    double words_width = fmin(width, poster->safe.width);
    poster->scale = fmin(words_width, poster->safe.height) / DESIGN_WIDTH;
    double room = box_bottom(poster->safe) - poster->inner.y - ART_GAP * poster->scale
                  - set_legend(poster, words_width);
    poster->art = fit_art(poster, (extent){width, room});
    return room;
}

static bool art_fills_column(void *closure, double width)
{
    poster *poster = closure;
    set_stacked(poster, width);
    return poster->art.grid.cell > 0 && art_width(&poster->art) > width - 2;
}

/* The column narrows until the art is as wide as the rule. Only slender art is centered above a
 * wider one. Spare height goes round the words first, and then round the art. */
static bool stack(poster *poster, mondrian_error *error)
{
    box inner = poster->inner;
    double width = largest_that_fits(inner.width, art_fills_column, poster);
    if (width < 0.5 * fmin(inner.width, inner.height))
        width = inner.width;
    double room = set_stacked(poster, width);
    if (poster->art.grid.cell <= 0)
        return fail_no_room(error);
    if (width < inner.width)
        set_legend(poster, fmin(art_width(&poster->art), poster->safe.width));
    double spare = room - poster->art.size.height;
    bool bleeds = inner.y < poster->safe.y;
    double round_words = bleeds ? spare : fmin(spare, 90 * poster->scale);
    double left = inner.x + floor((inner.width - art_width(&poster->art)) / 2);
    place_art(poster->art,
              (point){left + poster->art.axes.width, inner.y + (spare - round_words) / 2});
    double x = inner.x + floor((inner.width - poster->foot.width) / 2);
    place_heading(&poster->heading,
                  (point){x, inner.y + room + ART_GAP * poster->scale - round_words * 0.7}, false);
    place_foot(poster, x, box_bottom(poster->safe));
    return true;
}

/* The art to the left of the words, which run from its top to its bottom if they can. False where
 * the art would be larger above them, or they have no room. */
static bool set_side_by_side(poster *poster)
{
    box inner = poster->inner;
    box safe = poster->safe;
    set_stacked(poster, inner.width);
    /* Art that runs off the page should do so at the top and the bottom too, if the words allow. */
    art full = fit_art(poster, (extent){inner.width, inner.height});
    double scale =
        (box_right(safe) - inner.x - art_width(&full) - 1) / (ART_GAP + LEAST_SIDE_COLUMN);
    if (inner.x < safe.x && scale > 0.6 * poster->scale)
        poster->scale = fmin(poster->scale, scale);
    double reserved = (ART_GAP + LEAST_SIDE_COLUMN) * poster->scale;
    if (poster->page.fills_room)
        reserved = fmax(reserved, fmin(0.38 * safe.width, safe.height));
    art art = fit_art(poster, (extent){box_right(safe) - inner.x - reserved, inner.height});
    if (inner.width <= inner.height || art.grid.cell <= 0
        || art.grid.least_cell <= poster->art.grid.least_cell)
        return false;
    double x = inner.x + art_width(&art) + ART_GAP * poster->scale;
    /* The type grows into a wide column, as far as the words still fit its height. */
    double least = poster->scale;
    double width = box_right(safe) - x;
    poster->scale = fmax(least, fmin(width, safe.height) / USUAL_SIDE_COLUMN);
    double tallest = fmax(1, set_legend(poster, width));
    poster->scale = fmax(least, poster->scale * fmin(1, 0.85 * safe.height / tallest));
    double needed = set_legend(poster, width);
    if (needed > safe.height)
        return false;
    double top = round(inner.y + (inner.height - art.size.height) / 2);
    place_art(art, (point){inner.x + art.axes.width, top});
    box beside = box_intersection(
        safe, (box){x, top + art.axes.height, safe.width, art.size.height - art.axes.height});
    box column = needed <= beside.height ? beside : safe;
    place_heading(&poster->heading, (point){x, column.y}, true);
    place_foot(poster, x, box_bottom(column));
    return true;
}

static void say_usual_facts(poster *poster)
{
    const subject *subject = poster->subject;
    const mondrian_tiling *tiling = subject->tiling;
    area_range areas = tiling_area_range(tiling);
    int64_t score = mondrian_tiling_score(tiling);
    bool varied = areas.largest != areas.smallest || subject->report->rules->scored;
    /* The readers of a squared square go by sides, and have no use for a score. */
    bool squared = tiling->tiles.count > 1;
    for (size_t i = 0; squared && i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        squared = each->box.height == each->box.width && tile_is_rectangle(each);
    }
    bool scored = subject->report->rules->scored && subject->report->valid && score >= 0;
    const struct {
        const char *name;
        int64_t value;
        bool telling;
    } numbers[] = {
        {"LARGEST SIDE", llround(sqrt((double)areas.largest)), varied && squared},
        {"SMALLEST SIDE", llround(sqrt((double)areas.smallest)), varied && squared},
        {"LARGEST", areas.largest, varied && !squared},
        {"SMALLEST", areas.smallest, varied && !squared},
        {is_proven_optimal(&subject->facts) ? "OPTIMAL SCORE" : "SCORE", score, scored && !squared},
        {"COVERAGE", tiling->coverage,
         tiling->coverage < size_area(tiling->size) && !subject->lacks_corners},
        {"TILES", (int64_t)tiling->tiles.count, true},
        {"CELLS EACH", areas.largest, !varied},
        {"COLORS", subject->painting.color_count, subject->painting.minimal},
    };
    poster->facts[poster->fact_count++] = (caption){"BOARD", say_size(&poster->page, tiling->size)};
    for (size_t i = 0; i < COUNT_OF(numbers) && poster->fact_count < USUAL_FACTS; i++)
        if (numbers[i].telling)
            poster->facts[poster->fact_count++] =
                (caption){numbers[i].name, say(&poster->page, "%lld", (long long)numbers[i].value)};
}

static const char *say_between(const poster *poster, const char *from, const char *to)
{
    from += strspn(from, " ");
    while (to > from && (to[-1] == ' ' || to[-1] == ','))
        to--;
    return say_pattern(&poster->page, poster->subject,
                       say(&poster->page, "%.*s", max_int(0, (int)(to - from)), from));
}

/* A comma ends a value only where another NAME= follows, so a value may have commas. */
static bool say_facts(poster *poster, mondrian_error *error)
{
    const char *at = poster->page.settings->facts;
    if (!at)
        say_usual_facts(poster);
    while (at && *at) {
        const char *equals = strchr(at, '=');
        if (!equals || poster->fact_count == MOST_FACTS || strchr(at, '\n'))
            return fail_misuse(error,
                               "--facts takes up to %d facts on one line, such as "
                               "'Side={rows},Score={score}'",
                               MOST_FACTS);
        const char *end = equals + strcspn(equals, ",");
        while (*end && end[1 + strcspn(end + 1, ",=")] != '=')
            end += 1 + strcspn(end + 1, ",");
        poster->facts[poster->fact_count++] =
            (caption){say_between(poster, at, equals), say_between(poster, equals + 1, end)};
        at = end + (*end == ',');
    }
    return true;
}

/* A board's own title that only gives its size says less than the default. */
static const char *say_title(const page *page, const subject *subject)
{
    const char *pattern = page->settings->title;
    const char *title = say_pattern(page, subject, pattern);
    if (pattern && (pattern[0] == '\0' || title[0] != '\0'))
        return title;
    size sides = subject->tiling->size;
    const char *plain = say_size(page, sides);
    title = without_unproven(page, say_pattern(page, subject, "{title}"));
    if (title[0] != '\0' && strcmp(title, plain) != 0)
        return title;
    return sides.height == sides.width ? say(page, "Composition %d", sides.height)
                                       : say(page, "Composition %s", plain);
}

static const char *say_subtitle(const page *page, const subject *subject)
{
    if (page->settings->caption)
        return say_pattern(page, subject, page->settings->caption);
    if (!subject->explained)
        return say_summary(page, subject);
    caption why = say_explanation(page, subject);
    return say(page, "%s. %s", why.heading, why.detail);
}

bool lay_out_poster(const layout *layout, const subject *subject, scene *scene,
                    mondrian_error *error)
{
    const figure_settings *settings = layout->settings;
    if (is_set(settings->cell))
        return fail_misuse(error, "a poster fits the art to its page; give --paper or --size only");
    poster poster = {page_new(layout, &subject->painting.scheme, scene), .subject = subject};
    page *page = &poster.page;
    poster.texts[HEADING_TITLE] = say_title(page, subject);
    poster.texts[HEADING_SUBTITLE] = say_subtitle(page, subject);
    poster.texts[HEADING_INTRO] = say_pattern(page, subject, settings->intro);
    poster.credit_text = say_pattern(page, subject, settings->credit);
    describe_scene(page, subject);
    extent whole = page_poster_extent(page);
    if (!say_facts(&poster, error) || !page_open(page, whole, false, error))
        return false;
    poster.foot_page = *page;
    poster.foot_page.font_size = 0;
    double side = fmin(whole.width, whole.height);
    length given = settings->margin;
    double margin = is_set(given) ? page_pixels(page, given) : MARGIN_SHARE * side;
    poster.inner = box_inset(page->trim, page->fills_room && !is_set(given) ? 0 : round(margin));
    poster.safe = box_inset(page->trim, round(fmax(margin, LEAST_WORDS_MARGIN_SHARE * side)));
    if (fmin(poster.safe.width, poster.safe.height) < 2)
        return fail_no_room(error);
    bool ok = set_side_by_side(&poster) || stack(&poster, error);
    return scene_finish(scene, error) && ok;
}
