/* The poster of one board: the art above its words and facts, or beside them. */
#include "figure/figure.h"
#include "figure/widgets/art.h"
#include "figure/widgets/facts.h"
#include "figure/widgets/heading.h"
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

typedef struct poster {
    page page;
    const subject *subject;
    box inner; /* for the art */
    box safe;  /* for the words, which keep clear of the cut */
    double scale;
    art_widget art;
    heading_widget heading;
    facts_widget facts;
    buffer credit_text;
    text_widget credit;
    column_widget foot;
} poster;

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
    double height = heading_set(&poster->heading, page, sizes, width);
    facts_set(&poster->facts, scale, width, narrow ? 2 : 5);
    poster->credit =
        fit_text(&poster->facts.page, ROLE_CAPTION, page->muted, buffer_text(&poster->credit_text),
                 (text_style){12 * scale, WEIGHT_REGULAR, 0, width, .most_lines = narrow ? 4 : 2});
    poster->foot = column_new(false);
    column_add(&poster->foot, 0, &poster->facts.widget, 0);
    column_add(&poster->foot, 26 * scale, &poster->credit.widget, 0);
    return height + (poster->foot.count > 0 ? RULE_GAP * scale : 0)
           + poster->foot.widget.size.height;
}

static art_widget fit_art(const poster *poster, extent room)
{
    return art_to_fit(&poster->page, poster->subject, AXES_TYPE_SIZE * poster->scale, room);
}

static double width_of(const art_widget *art)
{
    return art->axes.width + art->widget.size.width;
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
    return poster->art.grid.cell > 0 && width_of(&poster->art) > width - 2;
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
        set_legend(poster, fmin(width_of(&poster->art), poster->safe.width));
    double spare = room - poster->art.widget.size.height;
    bool bleeds = inner.y < poster->safe.y;
    double round_words = bleeds ? spare : fmin(spare, 90 * poster->scale);
    double left = inner.x + floor((inner.width - width_of(&poster->art)) / 2);
    place(&poster->art.widget,
          (point){left + poster->art.axes.width, inner.y + (spare - round_words) / 2});
    double x = inner.x + floor((inner.width - poster->facts.widget.size.width) / 2);
    place(&poster->heading.column.widget,
          (point){x, inner.y + room + ART_GAP * poster->scale - round_words * 0.7});
    place(&poster->foot.widget,
          (point){x, box_bottom(poster->safe) - poster->foot.widget.size.height});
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
    art_widget full = fit_art(poster, (extent){inner.width, inner.height});
    double scale =
        (box_right(safe) - inner.x - width_of(&full) - 1) / (ART_GAP + LEAST_SIDE_COLUMN);
    if (inner.x < safe.x && scale > 0.6 * poster->scale)
        poster->scale = fmin(poster->scale, scale);
    double reserved = (ART_GAP + LEAST_SIDE_COLUMN) * poster->scale;
    if (poster->page.fills_room)
        reserved = fmax(reserved, fmin(0.38 * safe.width, safe.height));
    art_widget art = fit_art(poster, (extent){box_right(safe) - inner.x - reserved, inner.height});
    if (inner.width <= inner.height || art.grid.cell <= 0
        || lattice_least_cell(&art.grid) <= lattice_least_cell(&poster->art.grid))
        return false;
    double x = inner.x + width_of(&art) + ART_GAP * poster->scale;
    /* The type grows into a wide column, as far as the words still fit its height. */
    double least = poster->scale;
    double width = box_right(safe) - x;
    poster->scale = fmax(least, fmin(width, safe.height) / USUAL_SIDE_COLUMN);
    double tallest = fmax(1, set_legend(poster, width));
    poster->scale = fmax(least, poster->scale * fmin(1, 0.85 * safe.height / tallest));
    double needed = set_legend(poster, width);
    if (needed > safe.height)
        return false;
    double top = round(inner.y + (inner.height - art.widget.size.height) / 2);
    place(&art.widget, (point){inner.x + art.axes.width, top});
    box beside = box_intersection(safe, (box){x, top + art.axes.height, safe.width,
                                              art.widget.size.height - art.axes.height});
    box column = needed <= beside.height ? beside : safe;
    heading_place_flush(&poster->heading, (point){x, column.y});
    place(&poster->foot.widget, (point){x, box_bottom(column) - poster->foot.widget.size.height});
    return true;
}

static bool lay_out(poster *poster, mondrian_error *error)
{
    page *page = &poster->page;
    extent whole = page_poster_extent(page);
    if (!page_open(page, whole, false, error))
        return false;
    double side = fmin(whole.width, whole.height);
    length given = page->settings->margin;
    double margin = is_set(given) ? page_pixels(page, given) : MARGIN_SHARE * side;
    poster->inner = box_inset(page->trim, page->fills_room && !is_set(given) ? 0 : round(margin));
    poster->safe = box_inset(page->trim, round(fmax(margin, LEAST_WORDS_MARGIN_SHARE * side)));
    if (fmin(poster->safe.width, poster->safe.height) < 2)
        return fail_no_room(error);
    return set_side_by_side(poster) || stack(poster, error);
}

/* A board's own title that only gives its size says less than the default. */
static void say_title(const page *page, const subject *subject, buffer *out)
{
    const char *pattern = page->settings->title;
    size sides = subject->tiling->size;
    say_pattern(page, subject, pattern, out);
    if (pattern && (pattern[0] == '\0' || out->length > 0))
        return;
    buffer plain = {0};
    say_size(sides, &plain);
    say_pattern(page, subject, "{title}", out);
    drop_unproven(out);
    if (out->length == 0 || strcmp(buffer_text(out), buffer_text(&plain)) == 0) {
        buffer_truncate(out, 0);
        say_pattern(page, subject,
                    sides.height == sides.width ? "Composition {rows}"
                                                : "Composition {rows} × {columns}",
                    out);
    }
    scene_absorb(page->scene, &plain);
}

static void say_subtitle(const page *page, const subject *subject, buffer *out)
{
    if (page->settings->caption) {
        say_pattern(page, subject, page->settings->caption, out);
    } else if (subject->explained) {
        buffer detail = {0};
        say_explanation(subject, out, &detail);
        buffer_printf(out, ". %s", buffer_text(&detail));
        scene_absorb(page->scene, &detail);
    } else {
        say_summary(subject, out);
    }
}

bool lay_out_poster(const layout *layout, const subject *subject, scene *scene,
                    mondrian_error *error)
{
    const figure_settings *settings = layout->settings;
    if (is_set(settings->cell))
        return fail_misuse(error, "a poster fits the art to its page; give --paper or --size only");
    poster poster = {page_new(layout, &subject->painting.scheme, POSTER_CREAM, scene),
                     .subject = subject};
    const page *page = &poster.page;
    buffer *texts = poster.heading.texts;
    say_title(page, subject, &texts[HEADING_TITLE]);
    say_subtitle(page, subject, &texts[HEADING_SUBTITLE]);
    say_pattern(page, subject, settings->intro, &texts[HEADING_INTRO]);
    say_pattern(page, subject, settings->credit, &poster.credit_text);
    describe_scene(subject, scene);
    bool ok = facts_init(&poster.facts, page, subject, error) && lay_out(&poster, error);
    heading_release(&poster.heading, scene);
    facts_release(&poster.facts);
    scene_absorb(scene, &poster.credit_text);
    return ok && scene_finish(scene, error);
}
