#include "api/picture.h"

#include "figure/figure.h"
#include "output/type/type.h"
#include "paint/selector.h"
#include "write/write.h"

#include <string.h>

void warn_unproven(diagnostics *warnings)
{
    warn_once(warnings, "unproven",
              "the time limit or an interruption ended the search, so fewer colors may be enough");
}

bool shows_field(const settings *chosen, const char *start)
{
    const figure_settings *figure = &chosen->figure;
    const char *patterns[] = {figure->title, figure->caption, figure->intro,        figure->credit,
                              figure->facts, figure->notes,   figure->measure_words};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (patterns[i] && strstr(patterns[i], start))
            return true;
    return false;
}

int proven_color_count(const mondrian_coloring *coloring)
{
    return mondrian_coloring_is_minimal(coloring) ? mondrian_coloring_color_count(coloring)
                                                  : UNPROVEN;
}

bool count_colors(const settings *chosen, const mondrian_tiling *tiling, int *colors,
                  diagnostics *warnings, mondrian_error *error)
{
    paint_settings paint;
    mondrian_coloring *coloring =
        settings_paint(chosen, &paint, error) ? color_tiling(tiling, &paint, error) : NULL;
    if (!coloring)
        return false;
    *colors = proven_color_count(coloring);
    if (warnings && *colors == UNPROVEN)
        warn_unproven(warnings);
    mondrian_coloring_free(coloring);
    return true;
}

static bool paint(mondrian_picture *picture, const int32_t *colors, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    subject *subject = &picture->subject;
    const mondrian_tiling *tiling = subject->tiling;
    paint_settings paint;
    bool explain = chosen->read.explain && size_area(tiling->size) > 0;
    if (!explain && !picture->report->valid)
        return fail_diagnosed(error, &picture->report->diagnostics);
    if (!settings_paint(chosen, &paint, error))
        return false;
    if (explain) {
        picture->explained = color_tiling(tiling, &paint, error);
        if (!picture->explained)
            return false;
        subject->explained = &picture->explained->of_tiles;
    }
    paint_job job = {tiling, &paint, &picture->warnings, colors, subject->explained};
    return paint_tiling(&job, &subject->painting, error);
}

/* A search that ran out of time would only do so again. */
static bool find_fewest_colors(mondrian_picture *picture, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    subject *subject = &picture->subject;
    const painting *painting = &subject->painting;
    bool is_plain = !subject->is_step && !chosen->paint.fill;
    if (painting->minimal)
        subject->facts.colors = picture->fewest_colors = painting->color_count;
    else if (painting->timed_out && is_plain && subject->facts.colors == 0)
        subject->facts.colors = UNPROVEN;
    return subject->facts.colors != 0 || !shows_field(chosen, "{colors")
           || count_colors(chosen, subject->tiling, &subject->facts.colors, &picture->warnings,
                           error);
}

static void warn_of_labels(mondrian_picture *picture, const char *option, const char *list)
{
    for (selector named; list && next_selector(picture->subject.tiling, &list, &named);)
        warn_if_unknown(&named, option, &picture->warnings);
}

static bool prepare(mondrian_picture *picture, const mondrian_facts *facts, const int32_t *colors,
                    mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    subject *subject = &picture->subject;
    if (!subject_init(subject, picture->report, chosen->paint.touch))
        return fail_memory(error);
    subject->facts = *facts;
    mondrian_picture_set_source(picture, facts->name, facts->folder, facts->index);
    picture->has_own_colors = colors != NULL;
    if (!paint(picture, colors, error) || !find_fewest_colors(picture, error))
        return false;
    if (subject->painting.timed_out)
        warn_unproven(&picture->warnings);
    warn_of_labels(picture, "highlight", chosen->figure.highlight);
    warn_of_labels(picture, "measure", chosen->figure.measure);
    if (chosen->read.steps && !chosen->read.live && !chosen->read.animated && !subject->is_step)
        warn_once(&picture->warnings, "no-moves",
                  "--steps needs a move list, and this board has no moves");
    return !(picture->failed || picture->warnings.failed) || fail_memory(error);
}

mondrian_picture *picture_of_facts(const mondrian_facts *facts, const int32_t *colors,
                                   const mondrian_options *options, mondrian_error *error)
{
    mondrian_picture *picture = allocate(1, sizeof *picture);
    if (picture) {
        picture->report = retain(facts->report, &facts->report->refcount);
        picture->options = retain(options, &options->refcount);
    }
    if (picture ? prepare(picture, facts, colors, error) : fail_memory(error))
        return picture;
    mondrian_picture_free(picture);
    return NULL;
}

mondrian_picture *mondrian_picture_of_report(const mondrian_report *report, const int32_t *colors,
                                             const mondrian_options *options, mondrian_error *error)
{
    mondrian_facts facts = {report->tiling, "board", 1, .report = report};
    mondrian_options *own = mondrian_options_copy(options);
    mondrian_picture *picture =
        own || fail_memory(error) ? picture_of_facts(&facts, colors, own, error) : NULL;
    mondrian_options_free(own);
    return picture;
}

mondrian_picture *mondrian_picture_new(const mondrian_tiling *tiling,
                                       const mondrian_options *options, mondrian_error *error)
{
    mondrian_report *report = mondrian_check(tiling, options, error);
    mondrian_picture *picture =
        report ? mondrian_picture_of_report(report, NULL, options, error) : NULL;
    mondrian_report_free(report);
    return picture;
}

void mondrian_picture_free(mondrian_picture *picture)
{
    if (!picture || !release_last(&picture->refcount))
        return;
    painting_release(&picture->subject.painting);
    mondrian_coloring_free(picture->explained);
    mondrian_report_free(picture->report);
    mondrian_options_free(picture->options);
    diagnostics_release(&picture->warnings);
    diagnostics_release(&picture->last_warnings);
    free(picture->name);
    free(picture->folder);
    free(picture);
}

static const char *keep(mondrian_picture *picture, char **place, const char *text)
{
    char *copy = text ? copy_string(text) : NULL;
    picture->failed |= text && !copy;
    free(*place);
    return *place = copy;
}

void mondrian_picture_set_source(mondrian_picture *picture, const char *name, const char *folder,
                                 long index)
{
    picture->subject.facts.name = keep(picture, &picture->name, name);
    picture->subject.facts.folder = keep(picture, &picture->folder, folder);
    picture->subject.facts.index = index;
}

int32_t mondrian_picture_tile_color(const mondrian_picture *picture, size_t tile)
{
    const subject *subject = &picture->subject;
    return tile < subject->tiling->tiles.count
               ? (int32_t)painted_ink(&subject->painting, tile).color
               : -1;
}

const mondrian_diagnostic *mondrian_picture_diagnostic(const mondrian_picture *picture,
                                                       size_t index)
{
    size_t own = picture->warnings.listed.count;
    return index < own ? diagnostic_at(&picture->warnings, index)
                       : diagnostic_at(&picture->last_warnings, index - own);
}

const format *usable_format(const char *name, const settings *chosen, mondrian_error *error)
{
    const format *found = find_format(name, error);
    const figure_settings *figure = &chosen->figure;
    bool has_page = figure->paper.width > 0 || is_set(figure->size.side) || figure->poster;
    bool ok = found && check_figure_settings(figure, found->shown.raster, error)
              && (!found->shown.gallery || !has_page
                  || fail_misuse(error, "a gallery fits the browser's window, so it takes no "
                                        "--paper, --size or --poster"))
              && (!chosen->output.cmyk || strcmp(found->shown.name, "pdf") == 0
                  || fail_misuse(error, "only a PDF can be in CMYK, so --cmyk needs that format"));
    return ok ? found : NULL;
}

layout layout_for(const settings *chosen, const format *format, diagnostics *warnings)
{
    return (layout){&chosen->figure,      chosen->paint.search.seed, measure_text,
                    format->shown.raster, format->always_physical,   warnings};
}

bool check_strict(const settings *chosen, const diagnostics *warnings, mondrian_error *error)
{
    const mondrian_diagnostic *first = diagnostic_at(warnings, 0);
    return !chosen->strict || !first
           || fail_as(error, MONDRIAN_REFUSED, first->code, "%s", first->message);
}

bool check_scene(const settings *chosen, const scene *scene, diagnostics *warnings,
                 mondrian_error *error)
{
    const figure_settings *figure = &chosen->figure;
    bool installed = true;
    if (figure->font && !look_for_font(figure->font, &installed))
        return fail_memory(error);
    if (!installed)
        warn_once(warnings, "unknown-font",
                  "the font '%.100s' is not installed, so another stands in for it; `fc-list : "
                  "family` lists those that are",
                  scene->font);
    if ((figure->intro || figure->credit) && !figure->poster)
        warn_once(warnings, "unused-option", "--intro and --credit show only on a --poster");
    return warnings->failed ? fail_memory(error) : check_strict(chosen, warnings, error);
}

/* A title may be a private line of a log, so a picture carries it only if it shows it. */
static bool embed_board(const subject *subject, scene *scene, mondrian_error *error)
{
    const char *title = subject->tiling->title;
    buffer shown = {0};
    append_shown_title(&shown, scene);
    bool is_shown = title && strcmp(title, buffer_text(&shown)) == 0;
    bool ok = (!shown.failed || fail_memory(error))
              && pack_tiling(subject->tiling, subject->report->rules->choice.name,
                             is_shown ? title : NULL, &scene->board, error);
    buffer_release(&shown);
    return ok;
}

bool lay_out_picture(mondrian_picture *picture, const format *format, scene *scene,
                     mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    const subject *subject = &picture->subject;
    if (!format)
        return false;
    if (picture->failed)
        return fail_memory(error);
    diagnostics_release(&picture->last_warnings);
    layout layout = layout_for(chosen, format, &picture->last_warnings);
    bool carries_board =
        format->carries_board && !chosen->output.no_embed && !subject->tiling->origin.damaged;
    return check_strict(chosen, &picture->warnings, error)
           && (chosen->figure.poster ? lay_out_poster : lay_out_single)(&layout, subject, scene,
                                                                        error)
           && check_scene(chosen, scene, &picture->last_warnings, error)
           && (!carries_board || embed_board(subject, scene, error));
}
