/* Writing many pictures as a sheet: one page, PDF pages, or a web gallery. */
#include "api/picture.h"
#include "figure/words.h"
#include "output/gallery.h"
#include "output/pdf.h"

static bool lay_out_page(sheet_job *job, size_t *next, scene *scene, mondrian_error *error)
{
    bool ok = lay_out_sheet(job->studio, &job->sheet, next, scene, error);
    job->hides_tiles |= scene->hides_tiles;
    return job->setter->failed ? fail_memory(error) : ok;
}

bool write_one_page(sheet_job *job, mondrian_error *error)
{
    scene scene = {0};
    bool ok = lay_out_page(job, &(size_t){0}, &scene, error)
              && job->format->write(&(drawing_job){&scene, job->setter, NULL, job->out}, error);
    scene_release(&scene);
    return ok;
}

bool write_pdf_pages(sheet_job *job, mondrian_error *error)
{
    pdf_document pdf = {.out = job->out};
    bool ok = true;
    job->sheet.paged = true;
    for (size_t next = 0; ok && next < job->sheet.count;) {
        scene scene = {0};
        ok = lay_out_page(job, &next, &scene, error)
             && pdf_add_page(&pdf, &scene, job->setter, error);
        scene_release(&scene);
    }
    ok = ok && pdf_finish(&pdf, error);
    pdf_release(&pdf);
    return ok;
}

static bool add_to_gallery(const sheet_job *job, const subject *subject, mondrian_error *error)
{
    buffer heading = {0};
    buffer detail = {0};
    scene scene = {0};
    say_caption(subject, job->studio->settings->caption, &heading, &detail);
    gallery_entry entry = {buffer_text(&heading), buffer_text(&detail), subject->position,
                           sort_key(subject, SORT_SCORE), sort_key(subject, SORT_SIZE)};
    scene.failed = heading.failed || detail.failed;
    bool ok = lay_out_thumbnail(job->studio, subject, &scene, error)
              && gallery_add(&entry, &(drawing_job){&scene, job->setter, NULL, job->out}, error);
    scene_release(&scene);
    buffer_release(&heading);
    buffer_release(&detail);
    return ok;
}

bool write_gallery(sheet_job *job, mondrian_error *error)
{
    static const char *const orders[] = {
        [SORT_NONE] = "position", [SORT_SCORE] = "score", [SORT_SIZE] = "size"};
    const figure_settings *settings = job->studio->settings;
    const palette *colors = &job->sheet.subjects[0]->paint->palette;
    buffer title = {0};
    say_pattern(job->sheet.subjects[0], settings->title ? settings->title : "Compositions", &title);
    gallery page = {buffer_text(&title),    job->sheet.count,
                    orders[settings->sort], settings->columns,
                    colors->paper,          rgb_readable_on(colors->paper, colors->ink)};
    bool ok = title.failed ? fail_memory(error) : gallery_begin(&page, job->out, error);
    buffer_release(&title);
    for (size_t i = 0; ok && i < job->sheet.count; i++)
        ok = add_to_gallery(job, job->sheet.subjects[i], error);
    return ok && gallery_end(job->out, error);
}

bool mondrian_sheet_write(mondrian_picture *const *pictures, size_t count, const char *format,
                          mondrian_write_fn write, void *closure, mondrian_error *error)
{
    if (count == 0)
        return fail_misuse(error, "a sheet needs at least one board");
    const mondrian_options *options = pictures[0]->options;
    const struct format *chosen = usable_format(format, options, error);
    if (!chosen)
        return false;
    if (is_set(settings_of(options)->figure.cell) || settings_of(options)->figure.poster)
        return fail_misuse(error,
                           "a sheet lays out its boards itself, so it takes no --cell or --poster");
    const subject **subjects = allocate(count, sizeof(const subject *));
    for (size_t i = 0; subjects && i < count; i++) {
        pictures[i]->subject.position = i + 1;
        subjects[i] = &pictures[i]->subject;
    }
    typesetter setter = {.family = settings_of(options)->font};
    studio studio = {&settings_of(options)->figure, typesetter_measurer(&setter), chosen->raster};
    sink out = {write, closure, false};
    sheet_job job = {chosen, {subjects, count, false}, &studio, &setter, &out, false};
    bool ok = subjects && sort_sheet(&job.sheet, settings_of(options)->figure.sort)
                  ? chosen->write_sheet(&job, error)
                  : fail_memory(error);
    pictures[0]->hides_tiles = job.hides_tiles;
    typesetter_release(&setter);
    free(subjects);
    return ok;
}
