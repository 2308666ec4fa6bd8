/* cairo knows only RGB. So the four inks travel as the bits of the red and the green, and the way
 * to print them as the blue. libqpdf then spells them out in the pages that cairo wrote, and adds
 * the entries that the standard requires. */
#include "base/decimal.h"
#include "output/output.h"
#include "output/painter.h"
#include "output/pdf/press.h"
#include "output/type/fonts.h"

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

static const double CHANNEL_STEPS = 65535;
static const double EMOJI_PIXELS_PER_POINT = 300 / 72.0;
static const double MOST_EMOJI_PIXELS = 136;

/* The library, and the file that is open in it. */
typedef struct editor {
    QPDF_FUNCTIONS(DECLARE_FUNCTION)
    qpdf_data file;
} editor;

static bool paint_in_inks(cairo_t *cr, const scene *scene, const scene_item *item,
                          const press *press, struct scene *emoji)
{
    cmyk color = press_inks(press, scene, item);
    cairo_set_source_rgb(cr, (color.inks[0] << 8 | color.inks[1]) / CHANNEL_STEPS,
                         (color.inks[2] << 8 | color.inks[3]) / CHANNEL_STEPS,
                         (double)color.how / 2);
    if (item->shape != SHAPE_TEXT)
        return paint_item(cr, scene, item, NULL);
    const scene_text *text = item_text(scene, item);
    const shaped_text *shaped = shape_scene_text(scene, text);
    if (!shaped)
        return false;
    show_words(cr, text, shaped, false);
    /* cairo would embed an emoji as an RGB image with a soft mask. */
    double points = text->style.size * scene->points_per_pixel;
    int side = (int)fmin(MOST_EMOJI_PIXELS, ceil(points * EMOJI_PIXELS_PER_POINT));
    for (size_t i = 0; i < shaped->glyph_count; i++)
        if (shaped->glyphs[i].glyph->colored)
            add_mosaic(emoji, text, &shaped->glyphs[i], side);
    return !emoji->failed;
}

bool paint_plates(cairo_t *cr, const scene *scene, const press *press)
{
    bool ok = true;
    for (size_t i = 0; ok && i < scene->items.count; i++) {
        struct scene emoji = {0};
        ok = paint_in_inks(cr, scene, &scene->items.items[i], press, &emoji);
        for (size_t j = 0; ok && j < emoji.items.count; j++)
            paint_in_inks(cr, &emoji, &emoji.items.items[j], press, &emoji);
        scene_release(&emoji);
    }
    return ok;
}

/* Reads "R G B rg" or "R G B RG" and moves past it, if that stands at `*at`. */
static bool spell_out_color(const char **at, buffer *out)
{
    const char *next = *at;
    double channels[3];
    for (size_t i = 0; i < COUNT_OF(channels); i++)
        if (!read_decimal(&next, &channels[i]) || *next++ != ' ')
            return false;
    bool fills = strncmp(next, "rg", 2) == 0;
    if (!fills && strncmp(next, "RG", 2) != 0)
        return false;
    *at = next + 2;
    long how = lround(channels[2] * 2);
    buffer_append_text(out, how == PRINT_OVER ? "/Overprint gs " : "/KnockOut gs ");
    if (how == PRINT_ON_EVERY_PLATE) {
        buffer_append_text(out, fills ? "/EveryPlate cs 1 scn" : "/EveryPlate CS 1 SCN");
        return true;
    }
    for (int i = 0; i < 4; i++) {
        long pair = lround(channels[i / 2] * CHANNEL_STEPS);
        emit(out, "%f ", (double)(i % 2 == 0 ? pair >> 8 : pair & 0xFF) / 255);
    }
    buffer_append_text(out, fills ? "k" : "K");
    return true;
}

/* A string holds users' words, which may look like a color. cairo escapes its parentheses. */
static size_t token_length(const char *at)
{
    size_t length = 1;
    if (*at != '(')
        return strchr(" \n", *at) ? 1 : strcspn(at, " \n(");
    while (at[length] && at[length] != ')')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length;
}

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
    for (const char *at = buffer_text(&drawn); *at;)
        if (!spell_out_color(&at, &separated)) {
            length = token_length(at);
            buffer_append(&separated, at, length);
            at += length;
        }
    set_stream(pdf, pdf->qpdf_oh_get_key(pdf->file, page, "/Contents"), &separated);
    qpdf_oh resources = pdf->qpdf_oh_get_key(pdf->file, page, "/Resources");
    qpdf_oh states = pdf->qpdf_oh_get_key(pdf->file, resources, "/ExtGState");
    set_key(pdf, states, "/Overprint", "<< /OP true /op true /OPM 1 >>");
    set_key(pdf, states, "/KnockOut", "<< /OP false /op false >>");
    if (strstr(buffer_text(&separated), "/EveryPlate"))
        set_key(pdf, resources, "/ColorSpace",
                "<< /EveryPlate [/Separation /All /DeviceCMYK << /FunctionType 2"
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
    set_key(pdf, add_stream(pdf, intent, "/DestOutputProfile", &press->profile), "/N", "4");
    set_text(pdf, intent, "/Info", press->name[0] ? press->name : "Custom");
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
    editor *lib = &(editor){0};
    const wanted_function wanted[] = {QPDF_FUNCTIONS(WANT_FUNCTION)};
    if (!load_functions(QPDF_LIBRARY, "--cmyk", wanted, COUNT_OF(wanted), error))
        return false;
    lib->file = lib->qpdf_init();
    lib->qpdf_silence_errors(lib->file);
    lib->qpdf_set_suppress_warnings(lib->file, QPDF_TRUE);
    bool ok = edit(lib, pdf, press, title);
    buffer_truncate(pdf, 0);
    if (ok)
        buffer_append(pdf, lib->qpdf_get_buffer(lib->file), lib->qpdf_get_buffer_length(lib->file));
    /* An error that nobody fetches is printed at cleanup. */
    lib->qpdf_get_error(lib->file);
    lib->qpdf_cleanup(&lib->file);
    return (ok || fail_as(error, MONDRIAN_IO_ERROR, "io", "libqpdf could not put the PDF in CMYK"))
           && (!pdf->failed || fail_memory(error));
}
