#include "output/pdf/separation.h"

#include "output/loaded.h"
#include "output/pdf/plates.h"

#include <qpdf/qpdf-c.h>

/* clang-format off */
#define QPDF_FUNCTIONS(X) \
    X(qpdf_init) X(qpdf_cleanup) X(qpdf_silence_errors) X(qpdf_set_suppress_warnings) \
    X(qpdf_has_error) X(qpdf_get_error) X(qpdf_read_memory) X(qpdf_get_root) \
    X(qpdf_get_num_pages) X(qpdf_get_page_n) X(qpdf_oh_parse) X(qpdf_oh_get_key) \
    X(qpdf_oh_replace_key) X(qpdf_oh_get_array_item) X(qpdf_oh_get_dict) X(qpdf_oh_new_null) \
    X(qpdf_oh_new_string) X(qpdf_oh_new_stream) X(qpdf_oh_get_page_content_data) \
    X(qpdf_oh_replace_stream_data) X(qpdf_init_write_memory) X(qpdf_set_deterministic_ID) \
    X(qpdf_write) X(qpdf_get_buffer) X(qpdf_get_buffer_length)
/* clang-format on */

/* The library, and the document that is open in it. */
typedef struct editor {
    QPDF_FUNCTIONS(DECLARE_FUNCTION)
    qpdf_data file;
} editor;

static bool load_qpdf(editor *loaded, mondrian_error *error)
{
    const wanted_function wanted[] = {QPDF_FUNCTIONS(WANT_FUNCTION)};
    return load_functions(QPDF_LIBRARY, "--cmyk", wanted, COUNT_OF(wanted), error);
}

/* `value` is in PDF syntax. Returns what it became. */
static qpdf_oh set_key(const editor *pdf, qpdf_oh dictionary, const char *key, const char *value)
{
    qpdf_oh parsed = pdf->qpdf_oh_parse(pdf->file, value);
    pdf->qpdf_oh_replace_key(pdf->file, dictionary, key, parsed);
    return parsed;
}

static void set_stream(const editor *pdf, qpdf_oh stream, const buffer *bytes)
{
    qpdf_oh none = pdf->qpdf_oh_new_null(pdf->file);
    pdf->qpdf_oh_replace_stream_data(pdf->file, stream, (const unsigned char *)buffer_text(bytes),
                                     bytes->length, none, none);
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
    if (strstr(buffer_text(&separated), EVERY_PLATE))
        set_key(pdf, pdf->qpdf_oh_get_key(pdf->file, page, "/Resources"), "/ColorSpace",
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
    qpdf_oh profile = pdf->qpdf_oh_new_stream(pdf->file);
    set_stream(pdf, profile, press_profile(press));
    set_key(pdf, pdf->qpdf_oh_get_dict(pdf->file, profile), "/N", "4");
    pdf->qpdf_oh_replace_key(pdf->file, intent, "/DestOutputProfile", profile);
    pdf->qpdf_oh_replace_key(pdf->file, intent, "/Info",
                             pdf->qpdf_oh_new_string(pdf->file, press_name(press)));
}

static bool edit(const editor *pdf, const buffer *drawn, const press *press)
{
    if (pdf->qpdf_read_memory(pdf->file, "art", drawn->data, drawn->length, NULL) & QPDF_ERRORS)
        return false;
    for (int i = 0; i < pdf->qpdf_get_num_pages(pdf->file); i++)
        if (!separate_page(pdf, pdf->qpdf_get_page_n(pdf->file, (size_t)i)))
            return false;
    add_output_intent(pdf, press);
    if (pdf->qpdf_has_error(pdf->file) || pdf->qpdf_init_write_memory(pdf->file) & QPDF_ERRORS)
        return false;
    pdf->qpdf_set_deterministic_ID(pdf->file, QPDF_TRUE);
    return !(pdf->qpdf_write(pdf->file) & QPDF_ERRORS);
}

bool separate(buffer *pdf, const press *press, const char *title, mondrian_error *error)
{
    editor qpdf;
    if (!load_qpdf(&qpdf, error))
        return false;
    qpdf.file = qpdf.qpdf_init();
    qpdf.qpdf_silence_errors(qpdf.file);
    qpdf.qpdf_set_suppress_warnings(qpdf.file, QPDF_TRUE);
    bool ok = edit(&qpdf, pdf, press);
    (void)title;
    buffer_truncate(pdf, 0);
    if (ok)
        buffer_append(pdf, qpdf.qpdf_get_buffer(qpdf.file), qpdf.qpdf_get_buffer_length(qpdf.file));
    /* An error that nobody fetches is printed at cleanup. */
    qpdf.qpdf_get_error(qpdf.file);
    qpdf.qpdf_cleanup(&qpdf.file);
    return ok || fail_as(error, MONDRIAN_IO_ERROR, "io", "libqpdf could not put the PDF in CMYK");
}
