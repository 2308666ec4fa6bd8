/* The poster of one board: the art above its words and facts, or beside them. */
#include "figure/figure.h"
#include "figure/panels/art.h"
#include "figure/panels/facts.h"
#include "figure/panels/text.h"
#include "figure/words.h"

/* The design is drawn for 700 units between the margins, and scaled. */
static const double DESIGN_WIDTH = 700;
static const double MARGIN_SHARE = 0.0844; /* of the page's shorter side */
static const double LEAST_WORDS_MARGIN_SHARE = 0.05;
static const double ART_GAP = 56;
static const double RULE_GAP = 40;
static const double LEAST_SIDE_COLUMN = 300;
static const double AXES_TYPE_SIZE = 14;

enum {
    TITLE,
    SUBTITLE,
    INTRO,
    CREDIT,
    TEXTS
};

/* The sizes and the numbers of lines are for a wide column, and then for a narrow one. */
static const struct {
    double sizes[2];
    int most_lines[2];
} type_of[TEXTS] = {
    [TITLE] = {{62, 48}, {2, 4}},
    [SUBTITLE] = {{24, 17}, {3, 6}},
    [INTRO] = {{16, 14}, {8, 16}},
    [CREDIT] = {{12, 11}, {2, 4}},
};

typedef struct poster {
    page page;
    const subject *subject;
    buffer texts[TEXTS];
    box inner; /* for the art */
    box safe;  /* for the words, which keep clear of the cut */
    double scale;
    art_panel art;
    text_panel words[TEXTS];
    facts_panel facts;
    column_panel head;
    column_panel foot;
} poster;

/* Sets the words and the facts, and returns the height that they need. A font size past the title's
 * was not meant for a poster so small. */
static double set_legend(poster *poster, double width)
{
    const page *page = &poster->page;
    double scale = poster->scale;
    bool narrow = width < 0.8 * DESIGN_WIDTH * scale;
    for (int i = 0; i < TEXTS; i++) {
        text_style style = {type_of[i].sizes[narrow] * scale,
                            WEIGHT_REGULAR,
                            0,
                            width,
                            .most_lines = type_of[i].most_lines[narrow],
                            .leading = i == INTRO ? 1.2 : 0};
        if (i == TITLE)
            style = (text_style){style.size, WEIGHT_BOLD, -0.015, width,
                                 .most_lines = style.most_lines};
        else if (i == SUBTITLE && page->font_size <= type_of[TITLE].sizes[narrow] * scale)
            style.size = type_size_or(page, style.size);
        poster->words[i] = (i == INTRO ? fit_text : fit_headline)(
            page, i == TITLE ? ROLE_TITLE : ROLE_CAPTION,
            i == TITLE || i == INTRO ? page->text : page->muted, buffer_text(&poster->texts[i]),
            style);
    }
    poster->facts = facts_new(page, poster->subject, scale, width, narrow);
    poster->head = poster->foot = column_new(false);
    column_add(&poster->head, 0, &poster->words[TITLE].panel, 12 * scale);
    column_add(&poster->head, 0, &poster->words[SUBTITLE].panel, 0);
    column_add(&poster->head, 16 * scale, &poster->words[INTRO].panel, 0);
    column_add(&poster->foot, 0, &poster->facts.panel, 0);
    column_add(&poster->foot, 26 * scale, &poster->words[CREDIT].panel, 0);
    return poster->head.panel.size.height + RULE_GAP * scale + poster->foot.panel.size.height;
}

static art_panel fit_art(const poster *poster, extent room)
{
    return art_to_fit(&poster->page, poster->subject, AXES_TYPE_SIZE * poster->scale, room);
}

static double width_of(const art_panel *art)
{
    return art->axes.width + art->panel.size.width;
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
    double spare = room - poster->art.panel.size.height;
    bool bleeds = inner.y < poster->safe.y;
    double round_words = bleeds ? spare : fmin(spare, 90 * poster->scale);
    double left = inner.x + floor((inner.width - width_of(&poster->art)) / 2);
    place(&poster->art.panel,
          (point){left + poster->art.axes.width, inner.y + (spare - round_words) / 2});
    double x = inner.x + floor((inner.width - poster->facts.panel.size.width) / 2);
    place(&poster->head.panel,
          (point){x, inner.y + room + ART_GAP * poster->scale - round_words * 0.7});
    place(&poster->foot.panel,
          (point){x, box_bottom(poster->safe) - poster->foot.panel.size.height});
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
    art_panel full = fit_art(poster, (extent){inner.width, inner.height});
    double scale =
        (box_right(safe) - inner.x - width_of(&full) - 1) / (ART_GAP + LEAST_SIDE_COLUMN);
    if (inner.x < safe.x && scale > 0.6 * poster->scale)
        poster->scale = fmin(poster->scale, scale);
    double reserved = (ART_GAP + LEAST_SIDE_COLUMN) * poster->scale;
    art_panel art = fit_art(poster, (extent){box_right(safe) - inner.x - reserved, inner.height});
    if (inner.width <= inner.height || art.grid.cell <= fmax(0, poster->art.grid.cell))
        return false;
    double x = inner.x + width_of(&art) + ART_GAP * poster->scale;
    double needed = set_legend(poster, box_right(safe) - x);
    if (needed > safe.height)
        return false;
    double top = round(inner.y + (inner.height - art.panel.size.height) / 2);
    place(&art.panel, (point){inner.x + art.axes.width, top});
    box beside = box_intersection(
        safe, (box){x, top + art.axes.height, safe.width, art.panel.size.height - art.axes.height});
    box column = needed <= beside.height ? beside : safe;
    place(&poster->head.panel, (point){x, column.y - fmax(0, poster->words[TITLE].metrics.ink.y)});
    place(&poster->foot.panel, (point){x, box_bottom(column) - poster->foot.panel.size.height});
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
    poster->inner = box_inset(page->trim, round(margin));
    poster->safe = box_inset(page->trim, round(fmax(margin, LEAST_WORDS_MARGIN_SHARE * side)));
    if (fmin(poster->safe.width, poster->safe.height) < 2)
        return fail_no_room(error);
    return set_side_by_side(poster) || stack(poster, error);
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
    poster poster = {page_new(layout, &subject->painting.scheme, POSTER_CREAM, scene),
                     .subject = subject};
    say_pattern(&poster.page, subject, settings->title, &poster.texts[TITLE]);
    describe_scene(subject, buffer_text(&poster.texts[TITLE]), scene);
    if (!settings->title || (settings->title[0] != '\0' && poster.texts[TITLE].length == 0))
        buffer_append_text(&poster.texts[TITLE], buffer_text(&scene->title));
    say_subtitle(&poster.page, subject, &poster.texts[SUBTITLE]);
    say_pattern(&poster.page, subject, settings->intro, &poster.texts[INTRO]);
    say_pattern(&poster.page, subject, settings->credit, &poster.texts[CREDIT]);
    bool ok = lay_out(&poster, error);
    for (int i = 0; i < TEXTS; i++)
        scene_absorb(scene, &poster.texts[i]);
    return ok && scene_finish(scene, error);
}
