/* The TrimBox and BleedBox, which cairo cannot write, through libqpdf. The library is loaded only
 * here: linking it would double the start-up time of every run. */
#include "output/pdf/boxes.h"

#include <dlfcn.h>
#include <qpdf/qpdf-c.h>

/* clang-format off */
#define QPDF_FUNCTIONS(X) \
    X(init) X(cleanup) X(silence_errors) X(set_suppress_warnings) X(has_error) X(get_error) \
    X(read_memory) X(get_num_pages) X(get_page_n) X(oh_parse) X(oh_replace_key) \
    X(init_write_memory) X(set_deterministic_ID) X(write) X(get_buffer) X(get_buffer_length)
/* clang-format on */

typedef struct qpdf_library {
#define DECLARE(name) __typeof__(qpdf_##name) *(name);
    QPDF_FUNCTIONS(DECLARE)
} qpdf_library;

/* ISO C has no cast from an object pointer to a function pointer. */
static bool look_up(void *library, const char *name, void *function_pointer)
{
    void *found = dlsym(library, name);
    memcpy(function_pointer, &found, sizeof found);
    return found != NULL;
}

static bool look_up_all(void *library, qpdf_library *qpdf)
{
    bool all = true;
#define LOOK_UP(name) all = all && look_up(library, "qpdf_" #name, &qpdf->name);
    QPDF_FUNCTIONS(LOOK_UP)
    return all;
}

static bool rewrite(const qpdf_library *qpdf, const buffer *pdf, const char *trim,
                    const char *bleed, sink *out, mondrian_error *error)
{
    qpdf_data document = qpdf->init();
    qpdf->silence_errors(document);
    qpdf->set_suppress_warnings(document, QPDF_TRUE);
    bool ok = !(qpdf->read_memory(document, "poster", pdf->data, pdf->length, NULL) & QPDF_ERRORS);
    int pages = ok ? qpdf->get_num_pages(document) : 0;
    for (int i = 0; i < pages; i++) {
        qpdf_oh page = qpdf->get_page_n(document, (size_t)i);
        qpdf->oh_replace_key(document, page, "/TrimBox", qpdf->oh_parse(document, trim));
        qpdf->oh_replace_key(document, page, "/BleedBox", qpdf->oh_parse(document, bleed));
    }
    ok = ok && !qpdf->has_error(document) && !(qpdf->init_write_memory(document) & QPDF_ERRORS);
    if (ok)
        qpdf->set_deterministic_ID(document, QPDF_TRUE);
    ok = ok && !(qpdf->write(document) & QPDF_ERRORS);
    if (ok)
        sink_write(out, qpdf->get_buffer(document), qpdf->get_buffer_length(document));
    /* An error that nobody fetches is printed at cleanup. */
    qpdf->get_error(document);
    qpdf->cleanup(&document);
    return ok ? sink_check(out, error)
              : fail_as(error, MONDRIAN_IO_ERROR, "io", "libqpdf could not add the page boxes");
}

bool add_page_boxes(const buffer *pdf, const char *trim, const char *bleed, sink *out,
                    mondrian_error *error)
{
    /* It stays loaded, because the C++ runtime that it brings does not unload cleanly. */
    void *library = dlopen(QPDF_LIBRARY, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    qpdf_library qpdf;
    bool ok =
        library && look_up_all(library, &qpdf)
            ? rewrite(&qpdf, pdf, trim, bleed, out, error)
            : fail_as(error, MONDRIAN_IO_ERROR, "io",
                      "a PDF with a bleed or crop marks needs %s: %s", QPDF_LIBRARY, dlerror());
    if (library)
        dlclose(library);
    return ok;
}
