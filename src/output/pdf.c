#include "output/pdf.h"

#include "base/decimal.h"
#include "output/painter.h"

#include <cairo-pdf.h>

static bool has_boxes(const pdf_document *pdf)
{
    return pdf->boxes[0].length > 0;
}

static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned length)
{
    pdf_document *pdf = closure;
    if (has_boxes(pdf))
        return buffer_write(&pdf->held, data, length) ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_NO_MEMORY;
    return !pdf->out || sink_write(pdf->out, data, length) ? CAIRO_STATUS_SUCCESS
                                                           : CAIRO_STATUS_WRITE_ERROR;
}

static void describe_box(const scene *scene, double inset, buffer *out)
{
    const double corners[] = {inset, inset, scene->extent.width - inset,
                              scene->extent.height - inset};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        buffer_append_text(out, i == 0 ? "[" : " ");
        append_decimal(out, corners[i] * scene->points_per_pixel);
    }
    buffer_append_text(out, "]");
}

static void start(pdf_document *pdf, const scene *scene, extent points)
{
    if (scene->trim_inset > 0) {
        describe_box(scene, scene->trim_inset, &pdf->boxes[0]);
        describe_box(scene, scene->trim_inset - scene->bleed, &pdf->boxes[1]);
    }
    pdf->surface = cairo_pdf_surface_create_for_stream(pass_on, pdf, points.width, points.height);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE,
                                   buffer_text(&scene->title));
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "mondrian");
    /* cairo would write the current time, and the same input must give the same bytes. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                   "2000-01-01T00:00:00Z");
}

static bool check_document(const pdf_document *pdf, cairo_status_t status, const typesetter *setter,
                           mondrian_error *error)
{
    if (pdf->boxes[0].failed || pdf->boxes[1].failed || pdf->held.failed)
        return fail_memory(error);
    return sink_check(pdf->out, error) && check_drawing(status, setter, error);
}

bool pdf_add_page(pdf_document *pdf, const scene *scene, typesetter *setter, mondrian_error *error)
{
    double scale = scene->points_per_pixel;
    extent points = {scene->extent.width * scale, scene->extent.height * scale};
    box trim =
        scene->trim_inset > 0
            ? box_inset((box){0, 0, scene->extent.width, scene->extent.height}, scene->trim_inset)
            : (box){0};
    if (pdf->surface
        && (trim.x != pdf->first_trim.x || trim.width != pdf->first_trim.width
            || trim.height != pdf->first_trim.height))
        return fail_misuse(error, "pages with a bleed or crop marks must all have the same");
    pdf->first_trim = trim;
    if (pdf->surface)
        cairo_pdf_surface_set_size(pdf->surface, points.width, points.height);
    else
        start(pdf, scene, points);
    cairo_t *cr = cairo_create(pdf->surface);
    cairo_scale(cr, scale, scale);
    paint_scene(cr, scene, setter, NULL);
    cairo_show_page(cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return check_document(pdf, status, setter, error);
}

bool pdf_finish(pdf_document *pdf, mondrian_error *error)
{
    cairo_surface_finish(pdf->surface);
    return check_document(pdf, cairo_surface_status(pdf->surface), &(typesetter){0}, error)
           && (!has_boxes(pdf)
               || add_page_boxes(&pdf->held, pdf->boxes[0].data, pdf->boxes[1].data, pdf->out,
                                 error));
}

void pdf_release(pdf_document *pdf)
{
    pdf->out = NULL;
    cairo_surface_destroy(pdf->surface);
    buffer_release(&pdf->boxes[0]);
    buffer_release(&pdf->boxes[1]);
    buffer_release(&pdf->held);
}

bool write_pdf(const drawing_job *job, mondrian_error *error)
{
    pdf_document pdf = {.out = job->out};
    bool ok = pdf_add_page(&pdf, job->scene, job->setter, error) && pdf_finish(&pdf, error);
    pdf_release(&pdf);
    return ok;
}
