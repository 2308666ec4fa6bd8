#include "api/picture.h"

#include "output/painter.h"
#include "write/write.h"

#include <math.h>
#include <mondrian/file.h>

static bool prepare(mondrian_picture *picture, mondrian_error *error)
{
    subject *subject = &picture->subject;
    const mondrian_tiling *tiling = subject->tiling;
    if (!settings_paint(settings_of(picture->options), &picture->paint, error))
        return false;
    subject->paint = &picture->paint;
    subject->report = picture->report = mondrian_check(tiling, picture->options, error);
    if (!picture->report)
        return false;
    bool explain = settings_of(picture->options)->explain && size_area(tiling->size) > 0;
    if (!explain)
        return picture->report->valid
                   ? paint_tiling(tiling, &picture->paint, &subject->painting, error)
                   : fail_diagnosed(error, &picture->report->diagnostics);
    picture->explained = color_tiling(tiling, &picture->paint, error);
    if (!picture->explained)
        return false;
    subject->explained = &picture->explained->of_tiles;
    return paint_coloring(subject->explained, &picture->paint.palette, &subject->painting, error);
}

mondrian_picture *mondrian_picture_new(const mondrian_tiling *tiling,
                                       const mondrian_options *options, mondrian_error *error)
{
    mondrian_picture *picture = allocate(1, sizeof *picture);
    if (!picture) {
        fail_memory(error);
        return NULL;
    }
    picture->options = options;
    picture->subject = (subject){.tiling = tiling, .index = 1};
    if (prepare(picture, error))
        return picture;
    mondrian_picture_free(picture);
    return NULL;
}

void mondrian_picture_free(mondrian_picture *picture)
{
    if (!picture)
        return;
    mondrian_report_free(picture->report);
    mondrian_coloring_free(picture->explained);
    painting_release(&picture->subject.painting);
    free(picture);
}

void mondrian_picture_set_source(mondrian_picture *picture, const char *name, long index)
{
    picture->subject.name = name;
    picture->subject.index = index;
}

int mondrian_picture_color_count(const mondrian_picture *picture)
{
    return picture->subject.painting.pigment_count;
}

const char *mondrian_picture_warning(const mondrian_picture *picture, size_t index)
{
    const char *highlight = settings_of(picture->options)->figure.highlight;
    const struct {
        bool applies;
        const char *text;
    } warnings[] = {
        {picture->subject.painting.timed_out,
         "the time limit ended the search, so fewer colors may be enough"},
        {picture->hides_tiles, "some tiles are too small to show between the lines; try a larger "
                               "--size or a thinner --border"},
        {highlight && !has_all_labels(picture->subject.tiling, highlight),
         "--highlight names a label that no tile has"},
    };
    for (size_t i = 0; i < COUNT_OF(warnings); i++)
        if (warnings[i].applies && index-- == 0)
            return warnings[i].text;
    return NULL;
}

bool lay_out_picture(mondrian_picture *picture, const format *format, typesetter *setter,
                     scene *scene, mondrian_error *error)
{
    if (!format)
        return false;
    if (!format->write)
        return fail_misuse(error, "only a sheet can be written as %s", format->name);
    studio studio = {&settings_of(picture->options)->figure, typesetter_measurer(setter),
                     format->raster};
    bool ok = lay_out_board(&studio, &picture->subject, scene, error);
    picture->hides_tiles = scene->hides_tiles;
    return setter->failed ? fail_memory(error) : ok;
}

bool mondrian_picture_write(mondrian_picture *picture, const char *format, mondrian_write_fn write,
                            void *closure, mondrian_error *error)
{
    const struct format *chosen = usable_format(format, picture->options, error);
    const mondrian_tiling *tiling = picture->subject.tiling;
    typesetter setter = {.family = settings_of(picture->options)->font};
    scene scene = {0};
    buffer payload = {0};
    bool ok = lay_out_picture(picture, chosen, &setter, &scene, error);
    if (ok && chosen->carries_board && !settings_of(picture->options)->no_embed
        && !tiling->origin.damaged)
        ok = pack_tiling(tiling, picture->report->rules->choice.name, &payload, error);
    sink out = {write, closure, false};
    ok = ok && chosen->write(&(drawing_job){&scene, &setter, payload.data, &out}, error);
    buffer_release(&payload);
    scene_release(&scene);
    typesetter_release(&setter);
    return ok;
}

bool mondrian_picture_preview(mondrian_picture *picture, int columns, bool colored,
                              mondrian_write_fn write, void *closure, mondrian_error *error)
{
    scene scene = {0};
    sink out = {write, closure, false};
    drawing_job job = {&scene, &(typesetter){0}, NULL, &out};
    bool ok = lay_out_preview(&picture->subject, columns, &scene, error)
              && write_terminal(&job, colored, error);
    scene_release(&scene);
    return ok;
}

bool mondrian_picture_draw(mondrian_picture *picture, cairo_t *cr, double width, double height,
                           mondrian_error *error)
{
    if (!(width > 0 && height > 0) || isinf(width) || isinf(height))
        return fail_misuse(error, "a picture needs a width and a height above 0");
    typesetter setter = {.family = settings_of(picture->options)->font};
    scene scene = {0};
    bool ok = lay_out_picture(picture, usable_format("pdf", picture->options, error), &setter,
                              &scene, error);
    if (ok) {
        paint_scene_to_fit(cr, &scene, &setter, (extent){width, height});
        ok = check_drawing(cairo_status(cr), &setter, error);
    }
    scene_release(&scene);
    typesetter_release(&setter);
    return ok;
}

/* A failed write is reported by the commit, which knows the cause. */
static bool write_noting_failure(void *file, const void *data, size_t length)
{
    mondrian_file_write(file, data, length);
    return true;
}

bool mondrian_render_file(const mondrian_tiling *tiling, const mondrian_options *options,
                          const char *path, mondrian_error *error)
{
    const char *format = mondrian_format_of_path(path);
    if (!format)
        return fail_misuse(error, "%.300s must end in .png, .svg or .pdf", path);
    mondrian_picture *picture = mondrian_picture_new(tiling, options, error);
    mondrian_file *file = picture ? mondrian_file_new(path, error) : NULL;
    bool ok = file && mondrian_picture_write(picture, format, write_noting_failure, file, error)
              && mondrian_file_commit(file, error);
    mondrian_file_free(file);
    mondrian_picture_free(picture);
    return ok;
}
