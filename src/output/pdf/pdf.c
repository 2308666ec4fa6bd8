/* PDF documents, in RGB or in the inks of a press. The first page gives the document its title. */
#include "output/output.h"
#include "output/painter.h"
#include "output/pdf/page_entries.h"
#include "output/pdf/plates.h"
#include "output/pdf/separation.h"

#include <cairo-pdf.h>

typedef struct pdf_writer {
    cairo_surface_t *surface;
    page_entries entries;
    press *press; /* or NULL for RGB */
    buffer held;  /* the bytes, while they wait to be separated */
    sink holder;
    sink *out; /* the document's, or the holder; NULL once nothing more may be written */
} pdf_writer;

/* The sink remembers a failed write. Told of one, cairo 1.18 frees its stream twice. */
static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned length)
{
    pdf_writer *pdf = closure;
    if (pdf->out)
        entries_pass(&pdf->entries, data, length, pdf->out);
    return CAIRO_STATUS_SUCCESS;
}

static bool check_pdf(const pdf_writer *pdf, cairo_status_t status, mondrian_error *error)
{
    if (pdf->entries.waiting.failed || pdf->held.failed)
        return fail_memory(error);
    return sink_check(pdf->out, error) && check_cairo(status, error);
}

static bool begin(encoder *encoder, const scene *first, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    pdf->out = &encoder->out;
    if (encoder->settings.cmyk) {
        pdf->press = press_open(encoder->settings.cmyk, error);
        if (!pdf->press)
            return false;
        pdf->holder = (sink){buffer_write, &pdf->held, false};
        pdf->out = &pdf->holder;
        pdf->entries.for_press = true;
    }
    pdf->surface = cairo_pdf_surface_create_for_stream(pass_on, pdf, 1, 1);
    /* In a later version of PDF, a newer cairo would compress the pages' dictionaries. */
    if (cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 6))
        cairo_pdf_surface_restrict_to_version(pdf->surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE,
                                   buffer_text(&first->title));
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "mondrian");
    /* cairo would write the current time, and the same input must give the same bytes. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                   "2000-01-01T00:00:00Z");
    return check_pdf(pdf, cairo_surface_status(pdf->surface), error);
}

static bool add_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    entries_add_page(&pdf->entries, scene);
    double scale = scene->points_per_pixel / page_unit(scene);
    cairo_pdf_surface_set_size(pdf->surface, scene->extent.width * scale,
                               scene->extent.height * scale);
    cairo_t *cr = cairo_create(pdf->surface);
    cairo_scale(cr, scale, scale);
    bool painted = true;
    if (pdf->press)
        painted = paint_plates(cr, scene, pdf->press);
    else
        paint_scene(cr, scene, NULL);
    cairo_show_page(cr);
    cairo_status_t status = painted ? cairo_status(cr) : CAIRO_STATUS_NO_MEMORY;
    cairo_destroy(cr);
    return check_pdf(pdf, status, error);
}

static bool end(encoder *encoder, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    cairo_surface_finish(pdf->surface);
    return check_pdf(pdf, cairo_surface_status(pdf->surface), error)
           && entries_check_sent(&pdf->entries, error)
           && (!pdf->press || write_separated(&pdf->held, pdf->press, &encoder->out, error));
}

static void release(void *state)
{
    pdf_writer *pdf = state;
    pdf->out = NULL;
    cairo_surface_destroy(pdf->surface);
    press_free(pdf->press);
    buffer_release(&pdf->entries.waiting);
    buffer_release(&pdf->held);
}

const output pdf_output = {sizeof(pdf_writer), begin, add_page, end, release};
