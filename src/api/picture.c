/* Making a picture, and what it tells of itself. */
#include "api/picture.h"

#include "base/warnings.h"
#include "game/game.h"
#include "paint/selection.h"

#include <string.h>

static const char UNPROVEN[] =
    "the time limit or an interruption ended the search, so fewer colors may be enough";

static bool paint(mondrian_picture *picture, const int32_t *colors, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    subject *subject = &picture->subject;
    const mondrian_tiling *tiling = subject->tiling;
    paint_settings paint;
    bool explain = chosen->explain && size_area(tiling->size) > 0;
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

static void find_warnings(mondrian_picture *picture)
{
    const settings *chosen = settings_of(picture->options);
    const subject *subject = &picture->subject;
    if (subject->painting.timed_out)
        warn_once(&picture->warnings, "unproven", UNPROVEN);
    const char *list = chosen->figure.highlight;
    for (selector named; list && next_selector(subject->tiling, &list, &named);)
        warn_if_unknown(&named, "highlight", &picture->warnings);
    if (chosen->read.steps && !chosen->read.live && !subject->is_frame)
        warn_once(&picture->warnings, "no-moves",
                  "--steps needs a move list, and this board has no moves");
}

static bool prepare(mondrian_picture *picture, const int32_t *colors, mondrian_error *error)
{
    const mondrian_tiling *tiling = picture->report->tiling;
    const game *game = tiling->origin.frame.game;
    subject *subject = &picture->subject;
    *subject = (struct subject){tiling,
                                picture->report,
                                {tiling, .index = 1, .report = picture->report},
                                .touch = settings_of(picture->options)->paint.touch,
                                .grain.narrowest = game ? game->thinnest : 0,
                                .is_frame = game != NULL};
    if (!paint(picture, colors, error))
        return false;
    subject->facts.colors = subject->painting.color_count;
    find_warnings(picture);
    return ((game || find_grain(tiling, &subject->grain)) && !picture->warnings.failed)
           || fail_memory(error);
}

mondrian_picture *mondrian_picture_of_report(const mondrian_report *report, const int32_t *colors,
                                             const mondrian_options *options, mondrian_error *error)
{
    mondrian_picture *picture = allocate(1, sizeof *picture);
    if (picture) {
        picture->report = hold(report, &report->holders);
        picture->options = mondrian_options_copy(options);
    }
    if (picture && picture->options ? prepare(picture, colors, error) : fail_memory(error))
        return picture;
    mondrian_picture_free(picture);
    return NULL;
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
    if (!picture || !let_go(&picture->holders))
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
    char *copy = text ? copy_text(text, strlen(text)) : NULL;
    picture->failed |= text && !copy;
    free(*place);
    return *place = copy;
}

void mondrian_picture_set_source(mondrian_picture *picture, const char *name, long index)
{
    picture->subject.facts.name = keep(picture, &picture->name, name);
    picture->subject.facts.index = index;
}

void mondrian_picture_set_folder(mondrian_picture *picture, const char *folder)
{
    picture->subject.facts.folder = keep(picture, &picture->folder, folder);
}

int mondrian_picture_color_count(const mondrian_picture *picture)
{
    return picture->subject.painting.color_count;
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
    return index < own ? warning_at(&picture->warnings, index)
                       : warning_at(&picture->last_warnings, index - own);
}

const char *mondrian_picture_warning(const mondrian_picture *picture, size_t index)
{
    static const char *const general[][2] = {
        {"unproven", UNPROVEN},
        {"hidden-tiles", "some tiles are too small to show between the lines; try a larger --size "
                         "or a thinner --border"},
        {"unknown-label", "--highlight or --fill names a label that no tile has"},
        {"shared-color", "two labels have the same color"},
        {"faint-lines", "some tiles have nearly the color of the lines"},
        {"no-color", "--color-by input finds no color for some tiles"},
        {"unknown-field", "a title or caption has a field that does not exist"},
        {"unknown-font", "the --font is not installed"},
        {"missing-glyph", "no installed font has one of the characters"},
        {"large-picture", "the picture is too large for some programs"},
    };
    const mondrian_diagnostic *found = mondrian_picture_diagnostic(picture, index);
    for (size_t i = 0; found && i < COUNT_OF(general); i++)
        if (strcmp(found->code, general[i][0]) == 0)
            return general[i][1];
    return found ? "the picture cannot follow one of its options in full" : NULL;
}
