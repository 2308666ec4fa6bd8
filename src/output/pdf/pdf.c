/* PDF documents, in RGB or in the inks of a press. The first page gives the file its title. */
#include "output/output.h"
#include "output/painter.h"
#include "output/pdf/page_entries.h"
#include "output/pdf/plates.h"

#include <cairo-pdf.h>

/* A file's first line gives its version, and a page with a larger unit needs 1.6, which pdflatex
 * warns of. So the bytes wait for the last page, unless there are more than this. */
enum {
    MOST_HELD = 1 << 20
};

typedef struct pdf_writer {
    cairo_surface_t *surface;
    buffer title;
    page_entries entries;
    press *press; /* or NULL for RGB */
    buffer held;
    bool started; /* some bytes have gone out */
    bool has_units;
} pdf_writer;

/* The buffer remembers a failure. Told of one, cairo 1.18 frees its stream twice. */
static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned length)
{
    pdf_writer *pdf = closure;
    entries_pass(&pdf->entries, data, length, &pdf->held);
    return CAIRO_STATUS_SUCCESS;
}

static bool check_pdf(const pdf_writer *pdf, cairo_status_t status, mondrian_error *error)
{
    if (pdf->entries.waiting.failed || pdf->held.failed || pdf->title.failed)
        return fail_memory(error);
    return check_cairo(status, error);
}

static void set_version(pdf_writer *pdf, char minor)
{
    if (!pdf->started)
        pdf->held.data[strlen("%PDF-1.")] = minor;
    pdf->started = true;
}

/* Where a text last starts in some bytes, or their length. */
static size_t find_last(const buffer *bytes, const char *text)
{
    size_t length = strlen(text);
    for (size_t end = bytes->length; end >= length; end--)
        if (memcmp(bytes->data + end - length, text, length) == 0)
            return end - length;
    return bytes->length;
}

/* Before 1.17.6, cairo leaves out the D: that a date starts with. It takes the place of spaces. */
static void mend_date(buffer *file)
{
    static const char mended[] = "\n /CreationDate (D:2000";
    size_t at = find_last(file, "\n   /CreationDate (2000");
    if (at < file->length)
        memcpy(file->data + at, mended, sizeof mended - 1);
}

static bool begin(encoder *encoder, const scene *first, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    if (encoder->settings.cmyk) {
        pdf->press = press_open(encoder->settings.cmyk, error);
        if (!pdf->press)
            return false;
        pdf->entries.for_press = true;
    }
    pdf->surface = cairo_pdf_surface_create_for_stream(pass_on, pdf, 1, 1);
    /* From PDF 1.5 on, a newer cairo compresses the pages' dictionaries. But only there does it
     * keep the letters of ligatures, which Hindi needs. A version past its last turns on just that.
     */
    cairo_pdf_surface_restrict_to_version(pdf->surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_restrict_to_version(pdf->surface, (cairo_pdf_version_t)INT8_MAX);
    append_shown_title(&pdf->title, first);
    if (pdf->title.length > 0)
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, pdf->title.data);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "mondrian");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, PDF_DATE);
    return check_pdf(pdf, cairo_surface_status(pdf->surface), error);
}

static bool add_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    entries_add_page(&pdf->entries, scene);
    pdf->has_units |= page_unit(scene) > 1;
    double scale = scene->points_per_pixel / page_unit(scene);
    cairo_pdf_surface_set_size(pdf->surface, scene->extent.width * scale,
                               scene->extent.height * scale);
    cairo_t *cr = cairo_create(pdf->surface);
    cairo_scale(cr, scale, scale);
    bool painted = pdf->press ? paint_plates(cr, scene, pdf->press) : paint_scene(cr, scene, NULL);
    cairo_show_page(cr);
    cairo_status_t status = painted ? cairo_status(cr) : CAIRO_STATUS_NO_MEMORY;
    cairo_destroy(cr);
    if (!check_pdf(pdf, status, error))
        return false;
    if (pdf->press || pdf->held.length < MOST_HELD)
        return true;
    set_version(pdf, '6');
    sink_write(&encoder->out, pdf->held.data, pdf->held.length);
    buffer_truncate(&pdf->held, 0);
    return sink_check(&encoder->out, error);
}

static bool end(encoder *encoder, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    cairo_surface_finish(pdf->surface);
    buffer *file = &pdf->held;
    if (!check_pdf(pdf, cairo_surface_status(pdf->surface), error)
        || !entries_check_sent(&pdf->entries, error))
        return false;
    mend_date(file);
    set_version(pdf, pdf->has_units ? '6' : '5');
    if (pdf->press && !make_pdfx(file, pdf->press, buffer_text(&pdf->title), error))
        return false;
    if (file->failed)
        return fail_memory(error);
    /* A comment after the trailer moves nothing that an offset points to. */
    size_t tail = find_last(file, "startxref\n");
    sink_write(&encoder->out, file->data, tail);
    if (encoder->settings.stamp) {
        sink_write_text(&encoder->out, "%" STAMP_PREFIX);
        sink_write_text(&encoder->out, encoder->settings.stamp);
        sink_write_text(&encoder->out, "\n");
    }
    sink_write(&encoder->out, file->data + tail, file->length - tail);
    return sink_check(&encoder->out, error);
}

static void release(void *state)
{
    pdf_writer *pdf = state;
    cairo_surface_destroy(pdf->surface);
    press_free(pdf->press);
    buffer_release(&pdf->entries.waiting);
    buffer_release(&pdf->held);
    buffer_release(&pdf->title);
}

const output pdf_output = {sizeof(pdf_writer), begin, add_page, end, release};
