#include "api/pages.h"

#include "base/diagnostics.h"
#include "figure/figure.h"
#include "output/output.h"
#include "output/type/type.h"
#include "write/write.h"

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
    return !chosen->read.strict || !first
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
    picture->last_warnings = (diagnostics){0};
    layout layout = layout_for(chosen, format, &picture->last_warnings);
    bool carries_board =
        format->carries_board && !chosen->output.no_embed && !subject->tiling->origin.damaged;
    return check_strict(chosen, &picture->warnings, error)
           && (chosen->figure.poster ? lay_out_poster : lay_out_single)(&layout, subject, scene,
                                                                        error)
           && check_scene(chosen, scene, &picture->last_warnings, error)
           && (!carries_board || embed_board(subject, scene, error));
}
