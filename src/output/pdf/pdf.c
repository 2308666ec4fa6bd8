/* PDF documents. The first page gives the document its title, and all pages their bleed. */
#include "base/decimal.h"
#include "output/output.h"
#include "output/painter.h"
#include "output/pdf/boxes.h"

#include <cairo-pdf.h>

typedef struct pdf_writer {
    sink *out;
    cairo_surface_t *surface;
    box trim;        /* in pixels; empty when the pages are not cut */
    buffer boxes[2]; /* the TrimBox and BleedBox of every page, if they differ from the page */
    buffer held;     /* the bytes, while they wait for those boxes */
} pdf_writer;

static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned length)
{
    pdf_writer *pdf = closure;
    if (pdf->trim.width > 0)
        return buffer_write(&pdf->held, data, length) ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_NO_MEMORY;
    return !pdf->out || sink_write(pdf->out, data, length) ? CAIRO_STATUS_SUCCESS
                                                           : CAIRO_STATUS_WRITE_ERROR;
}

static box trim_of(const scene *scene)
{
    box page = {0, 0, scene->extent.width, scene->extent.height};
    return scene->trim_inset > 0 ? box_inset(page, scene->trim_inset) : (box){0};
}

static void describe_box(box area, double scale, buffer *out)
{
    const double corners[] = {area.x, area.y, box_right(area), box_bottom(area)};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        buffer_append_text(out, i == 0 ? "[" : " ");
        append_decimal(out, corners[i] * scale);
    }
    buffer_append_text(out, "]");
}

static bool check_pdf(const pdf_writer *pdf, cairo_status_t status, mondrian_error *error)
{
    if (pdf->boxes[0].failed || pdf->boxes[1].failed || pdf->held.failed)
        return fail_memory(error);
    return sink_check(pdf->out, error) && check_cairo(status, error);
}

static bool begin(document *document, const scene *first, mondrian_error *error)
{
    pdf_writer *pdf = document->state;
    pdf->out = &document->out;
    pdf->trim = trim_of(first);
    describe_box(pdf->trim, first->points_per_pixel, &pdf->boxes[0]);
    describe_box(box_inset(pdf->trim, -first->bleed), first->points_per_pixel, &pdf->boxes[1]);
    pdf->surface = cairo_pdf_surface_create_for_stream(pass_on, pdf, 1, 1);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE,
                                   buffer_text(&first->title));
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "mondrian");
    /* cairo would write the current time, and the same input must give the same bytes. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                   "2000-01-01T00:00:00Z");
    return check_pdf(pdf, cairo_surface_status(pdf->surface), error);
}

static bool add_page(document *document, const scene *scene, mondrian_error *error)
{
    pdf_writer *pdf = document->state;
    box trim = trim_of(scene);
    if (trim.x != pdf->trim.x || trim.width != pdf->trim.width || trim.height != pdf->trim.height)
        return fail_misuse(error, "pages with a bleed or crop marks must all have the same");
    double scale = scene->points_per_pixel;
    cairo_pdf_surface_set_size(pdf->surface, scene->extent.width * scale,
                               scene->extent.height * scale);
    cairo_t *cr = cairo_create(pdf->surface);
    cairo_scale(cr, scale, scale);
    paint_scene(cr, scene, NULL);
    cairo_show_page(cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return check_pdf(pdf, status, error);
}

static bool end(document *document, mondrian_error *error)
{
    pdf_writer *pdf = document->state;
    cairo_surface_finish(pdf->surface);
    return check_pdf(pdf, cairo_surface_status(pdf->surface), error)
           && (pdf->trim.width == 0
               || add_page_boxes(&pdf->held, pdf->boxes[0].data, pdf->boxes[1].data, pdf->out,
                                 error));
}

static void release(void *state)
{
    pdf_writer *pdf = state;
    pdf->out = NULL;
    cairo_surface_destroy(pdf->surface);
    buffer_release(&pdf->boxes[0]);
    buffer_release(&pdf->boxes[1]);
    buffer_release(&pdf->held);
}

const output pdf_output = {sizeof(pdf_writer), begin, add_page, end, release};
