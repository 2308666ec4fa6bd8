/* Finishing a PDF for a press as PDF/X-4 (ISO 15930-7), through libqpdf. */
#include "output/loaded.h"
#include "output/output.h"
#include "output/pdf/plates.h"

#include <glib.h>
#include <qpdf/qpdf-c.h>

/* clang-format off */
#define QPDF_FUNCTIONS(X) \
    X(qpdf_init) X(qpdf_cleanup) X(qpdf_silence_errors) X(qpdf_set_suppress_warnings) \
    X(qpdf_has_error) X(qpdf_get_error) X(qpdf_read_memory) X(qpdf_get_root) \
    X(qpdf_get_num_pages) X(qpdf_get_page_n) X(qpdf_oh_parse) X(qpdf_oh_get_key) \
    X(qpdf_oh_replace_key) X(qpdf_oh_get_array_item) X(qpdf_oh_get_dict) X(qpdf_oh_new_null) \
    X(qpdf_oh_new_stream) X(qpdf_oh_get_page_content_data) \
    X(qpdf_oh_replace_stream_data) X(qpdf_init_write_memory) X(qpdf_set_deterministic_ID) \
    X(qpdf_get_trailer) X(qpdf_oh_new_unicode_string) X(qpdf_force_pdf_version) \
    X(qpdf_write) X(qpdf_get_buffer) X(qpdf_get_buffer_length)
/* clang-format on */

/* The library, and the file that is open in it. */
typedef struct editor {
    QPDF_FUNCTIONS(DECLARE_FUNCTION)
    qpdf_data file;
} editor;

/* `value` is in PDF syntax. Returns what it became. */
static qpdf_oh set_key(const editor *pdf, qpdf_oh dictionary, const char *key, const char *value)
{
    qpdf_oh parsed = pdf->qpdf_oh_parse(pdf->file, value);
    pdf->qpdf_oh_replace_key(pdf->file, dictionary, key, parsed);
    return parsed;
}

static void set_text(const editor *pdf, qpdf_oh dictionary, const char *key, const char *text)
{
    pdf->qpdf_oh_replace_key(pdf->file, dictionary, key,
                             pdf->qpdf_oh_new_unicode_string(pdf->file, text));
}

static void set_stream(const editor *pdf, qpdf_oh stream, const buffer *bytes)
{
    qpdf_oh none = pdf->qpdf_oh_new_null(pdf->file);
    pdf->qpdf_oh_replace_stream_data(pdf->file, stream, (const unsigned char *)buffer_text(bytes),
                                     bytes->length, none, none);
}

/* Returns the stream's dictionary. */
static qpdf_oh add_stream(const editor *pdf, qpdf_oh owner, const char *key, const buffer *bytes)
{
    qpdf_oh stream = pdf->qpdf_oh_new_stream(pdf->file);
    set_stream(pdf, stream, bytes);
    pdf->qpdf_oh_replace_key(pdf->file, owner, key, stream);
    return pdf->qpdf_oh_get_dict(pdf->file, stream);
}

/* False when memory runs out. */
static bool separate_page(const editor *pdf, qpdf_oh page)
{
    unsigned char *data = NULL;
    size_t length = 0;
    buffer drawn = {0};
    buffer separated = {0};
    pdf->qpdf_oh_get_page_content_data(pdf->file, page, &data, &length);
    buffer_append(&drawn, data, length);
    spell_out_inks(buffer_text(&drawn), &separated);
    set_stream(pdf, pdf->qpdf_oh_get_key(pdf->file, page, "/Contents"), &separated);
    qpdf_oh resources = pdf->qpdf_oh_get_key(pdf->file, page, "/Resources");
    qpdf_oh states = pdf->qpdf_oh_get_key(pdf->file, resources, "/ExtGState");
    set_key(pdf, states, OVERPRINT, "<< /OP true /op true /OPM 1 >>");
    set_key(pdf, states, KNOCK_OUT, "<< /OP false /op false >>");
    if (strstr(buffer_text(&separated), EVERY_PLATE))
        set_key(pdf, resources, "/ColorSpace",
                "<< " EVERY_PLATE " [/Separation /All /DeviceCMYK << /FunctionType 2"
                " /Domain [0 1] /C0 [0 0 0 0] /C1 [1 1 1 1] /N 1 >>] >>");
    bool ok = data && !drawn.failed && !separated.failed;
    free(data);
    buffer_release(&drawn);
    buffer_release(&separated);
    return ok;
}

static void add_output_intent(const editor *pdf, const press *press)
{
    qpdf_oh intents =
        set_key(pdf, pdf->qpdf_get_root(pdf->file), "/OutputIntents",
                "[<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) >>]");
    qpdf_oh intent = pdf->qpdf_oh_get_array_item(pdf->file, intents, 0);
    const char *name;
    set_key(pdf, add_stream(pdf, intent, "/DestOutputProfile", press_profile(press, &name)), "/N",
            "4");
    set_text(pdf, intent, "/Info", name[0] ? name : "Custom");
}

/* The XMP packet and the Info dictionary must agree. The identifier is a hash of the drawn pages
 * and the date is fixed, so that the same input gives the same bytes. False when memory runs out.
 */
static bool add_metadata(const editor *pdf, const buffer *drawn, const char *title)
{
    static const char packet[] =
        "<?xpacket begin=\"\xEF\xBB\xBF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n"
        "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n"
        "<rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n"
        "<rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\"\n"
        " xmlns:xmp=\"http://ns.adobe.com/xap/1.0/\" xmlns:pdf=\"http://ns.adobe.com/pdf/1.3/\"\n"
        " xmlns:xmpMM=\"http://ns.adobe.com/xap/1.0/mm/\"\n"
        " xmlns:pdfxid=\"http://www.npes.org/pdfx/ns/id/\">\n"
        "<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>\n"
        "<dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">%s</rdf:li></rdf:Alt></dc:title>\n"
        "<xmp:CreatorTool>mondrian</xmp:CreatorTool><pdf:Producer>mondrian</pdf:Producer>\n"
        "<xmp:CreateDate>" PDF_DATE "</xmp:CreateDate>\n"
        "<xmp:ModifyDate>" PDF_DATE "</xmp:ModifyDate>\n"
        "<xmp:MetadataDate>" PDF_DATE "</xmp:MetadataDate>\n"
        "<xmpMM:DocumentID>xmp.did:%s</xmpMM:DocumentID><xmpMM:VersionID>1</xmpMM:VersionID>\n"
        "<xmpMM:RenditionClass>default</xmpMM:RenditionClass><pdf:Trapped>False</pdf:Trapped>\n"
        "</rdf:Description></rdf:RDF></x:xmpmeta>\n<?xpacket end=\"w\"?>";
    qpdf_oh info = pdf->qpdf_oh_get_key(pdf->file, pdf->qpdf_get_trailer(pdf->file), "/Info");
    set_text(pdf, info, "/Title", title);
    set_text(pdf, info, "/Producer", "mondrian");
    set_text(pdf, info, "/GTS_PDFXVersion", "PDF/X-4");
    set_key(pdf, info, "/Trapped", "/False");
    pdf->qpdf_oh_replace_key(pdf->file, info, "/ModDate",
                             pdf->qpdf_oh_get_key(pdf->file, info, "/CreationDate"));
    buffer escaped = {0};
    buffer xmp = {0};
    char *id = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)drawn->data, drawn->length);
    append_escaped(&escaped, title);
    buffer_printf(&xmp, packet, buffer_text(&escaped), id);
    qpdf_oh entries = add_stream(pdf, pdf->qpdf_get_root(pdf->file), "/Metadata", &xmp);
    set_key(pdf, entries, "/Type", "/Metadata");
    set_key(pdf, entries, "/Subtype", "/XML");
    bool ok = !escaped.failed && !xmp.failed;
    g_free(id);
    buffer_release(&escaped);
    buffer_release(&xmp);
    return ok;
}

static bool edit(const editor *pdf, const buffer *drawn, const press *press, const char *title)
{
    if (pdf->qpdf_read_memory(pdf->file, "art", drawn->data, drawn->length, NULL) & QPDF_ERRORS)
        return false;
    for (int i = 0; i < pdf->qpdf_get_num_pages(pdf->file); i++)
        if (!separate_page(pdf, pdf->qpdf_get_page_n(pdf->file, (size_t)i)))
            return false;
    add_output_intent(pdf, press);
    /* PDF/X needs a title. */
    if (!add_metadata(pdf, drawn, title[0] ? title : "Untitled") || pdf->qpdf_has_error(pdf->file)
        || pdf->qpdf_init_write_memory(pdf->file) & QPDF_ERRORS)
        return false;
    pdf->qpdf_force_pdf_version(pdf->file, "1.6");
    pdf->qpdf_set_deterministic_ID(pdf->file, QPDF_TRUE);
    return !(pdf->qpdf_write(pdf->file) & QPDF_ERRORS);
}

bool make_pdfx(buffer *pdf, const press *press, const char *title, mondrian_error *error)
{
    editor lib;
    const wanted_function wanted[] = {QPDF_FUNCTIONS(WANT_FUNCTION)};
    if (!load_functions(QPDF_LIBRARY, "--cmyk", wanted, COUNT_OF(wanted), error))
        return false;
    lib.file = lib.qpdf_init();
    lib.qpdf_silence_errors(lib.file);
    lib.qpdf_set_suppress_warnings(lib.file, QPDF_TRUE);
    bool ok = edit(&lib, pdf, press, title);
    buffer_truncate(pdf, 0);
    if (ok)
        buffer_append(pdf, lib.qpdf_get_buffer(lib.file), lib.qpdf_get_buffer_length(lib.file));
    /* An error that nobody fetches is printed at cleanup. */
    lib.qpdf_get_error(lib.file);
    lib.qpdf_cleanup(&lib.file);
    return ok || fail_as(error, MONDRIAN_IO_ERROR, "io", "libqpdf could not put the PDF in CMYK");
}
