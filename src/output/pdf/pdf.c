/* PDF documents, in RGB or in the inks of a press. The first page gives the file its title. */
#include "output/output.h"
#include "output/painter.h"
#include "output/pdf/press.h"

#include <cairo-pdf.h>
#include <stdio.h>

/* cairo declares every page a transparency group, which no page of ours needs, and pdflatex warns
 * of two on one page. The entries that cairo cannot write take the very bytes of that declaration
 * as they pass. So no offset in the file moves, and a book of any length streams. */
#define GROUP                                                                                      \
    "   /Group <<\n      /Type /Group\n      /S /Transparency\n      /I true\n"                    \
    "      /CS /DeviceRGB\n   >>\n  "
#define AFTER_GROUP " /Resources "

enum {
    ROOM = sizeof GROUP - 1,
    MOST_UNITS = 14400,
    /* A file's first line gives its version, and a page with a larger unit needs 1.6, which
     * pdflatex warns of. So the bytes wait for the last page, unless there are more than this. */
    MOST_HELD = 1 << 20
};

typedef struct pdf_writer {
    cairo_surface_t *surface;
    buffer title;
    press *press;   /* or NULL for RGB */
    buffer entries; /* for each page, padded to the room */
    size_t placed;  /* bytes of those */
    buffer held;
    bool has_units;
} pdf_writer;

/* How many points a page's unit has. */
static int page_unit(const scene *scene)
{
    double longest = fmax(scene->extent.width, scene->extent.height) * scene->points_per_pixel;
    return (int)fmax(1, ceil(longest / MOST_UNITS));
}

/* With six digits to a number, two boxes and a unit fit the room. They are rounded inward, so that
 * no box passes the MediaBox. */
static void append_box(buffer *out, const char *name, const scene *scene, double inset)
{
    const double corners[] = {inset, inset, scene->extent.width - inset,
                              scene->extent.height - inset};
    buffer_append_text(out, name);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        double units = corners[i] * scene->points_per_pixel / page_unit(scene);
        double steps = pow(10, 5 - floor(log10(fmax(1, units))));
        emit(out, i == 0 ? "[%f" : " %f", (i < 2 ? ceil : floor)(units * steps) / steps);
    }
    buffer_append_text(out, "]");
}

static void add_entries(pdf_writer *pdf, const scene *scene)
{
    buffer *out = &pdf->entries;
    size_t end = out->length + ROOM;
    pdf->has_units |= page_unit(scene) > 1;
    if (page_unit(scene) > 1)
        buffer_printf(out, "/UserUnit %d", page_unit(scene));
    if (scene->trim_inset > 0 || pdf->press) {
        append_box(out, "/TrimBox", scene, scene->trim_inset);
        append_box(out, "/BleedBox", scene, scene->trim_inset - scene->bleed);
    }
    out->failed |= out->length > end;
    if (!out->failed)
        buffer_repeat(out, ' ', end - out->length);
}

/* The buffer remembers a failure. Told of one, cairo 1.18 frees its stream twice. */
static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned length)
{
    /* cairo hands over in one piece a number and all that stands before the next. */
    static const char piece[] = " 0 R\n" GROUP AFTER_GROUP;
    pdf_writer *pdf = closure;
    buffer *held = &pdf->held;
    buffer_append(held, data, length);
    if (!held->failed && pdf->placed + ROOM <= pdf->entries.length && length > strlen(piece)
        && memcmp(data + length - strlen(piece), piece, strlen(piece)) == 0) {
        memcpy(held->data + held->length - strlen(GROUP AFTER_GROUP),
               pdf->entries.data + pdf->placed, ROOM);
        pdf->placed += ROOM;
    }
    return CAIRO_STATUS_SUCCESS;
}

static bool check_pdf(const pdf_writer *pdf, cairo_status_t status, mondrian_error *error)
{
    bool failed = pdf->entries.failed || pdf->held.failed || pdf->title.failed;
    return check_cairo(failed ? CAIRO_STATUS_NO_MEMORY : status, error);
}

/* Unless the file's first line has gone out. */
static void set_version(buffer *held, char minor)
{
    if (strncmp(buffer_text(held), "%PDF-1.", 7) == 0)
        held->data[7] = minor;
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
    const char *profile = encoder->settings.cmyk;
    pdf->press = profile ? press_open(profile, error) : NULL;
    if (profile && !pdf->press)
        return false;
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
    add_entries(pdf, scene);
    double scale = scene->points_per_pixel / page_unit(scene);
    cairo_pdf_surface_set_size(pdf->surface, scene->extent.width * scale,
                               scene->extent.height * scale);
    cairo_t *cr = cairo_create(pdf->surface);
    cairo_scale(cr, scale, scale);
    bool painted = pdf->press ? paint_plates(cr, scene, pdf->press)
                              : paint_items(cr, scene, 0, scene->items.count, NULL);
    cairo_show_page(cr);
    cairo_status_t status = painted ? cairo_status(cr) : CAIRO_STATUS_NO_MEMORY;
    cairo_destroy(cr);
    if (!check_pdf(pdf, status, error))
        return false;
    if (pdf->press || pdf->held.length < MOST_HELD)
        return true;
    set_version(&pdf->held, '6');
    sink_write(&encoder->out, pdf->held.data, pdf->held.length);
    buffer_truncate(&pdf->held, 0);
    return sink_check(&encoder->out, error);
}

static bool end(encoder *encoder, mondrian_error *error)
{
    pdf_writer *pdf = encoder->state;
    cairo_surface_finish(pdf->surface);
    buffer *file = &pdf->held;
    if (!check_pdf(pdf, cairo_surface_status(pdf->surface), error))
        return false;
    if (strchr(pdf->entries.data + pdf->placed, '/'))
        return fail_as(error, MONDRIAN_IO_ERROR, "io",
                       "this version of cairo leaves no room for a page's bleed or unit");
    mend_date(file);
    set_version(file, pdf->has_units ? '6' : '5');
    if (pdf->press && !make_pdfx(file, pdf->press, buffer_text(&pdf->title), error))
        return false;
    /* A comment after the trailer moves nothing that an offset points to. */
    size_t tail = find_last(file, "startxref\n");
    char stamp[64] = "";
    if (encoder->settings.stamp)
        snprintf(stamp, sizeof stamp, "%%" STAMP_PREFIX "%.32s\n", encoder->settings.stamp);
    sink_write(&encoder->out, file->data, tail);
    sink_write_text(&encoder->out, stamp);
    sink_write(&encoder->out, file->data + tail, file->length - tail);
    return sink_check(&encoder->out, error);
}

static void release(void *state)
{
    pdf_writer *pdf = state;
    cairo_surface_destroy(pdf->surface);
    press_free(pdf->press);
    buffer_release(&pdf->entries);
    buffer_release(&pdf->held);
    buffer_release(&pdf->title);
}

const output pdf_output = {sizeof(pdf_writer), begin, add_page, end, release};
