/* Outputs turn scenes into the bytes of a format. A picture, a book, a gallery and an animation are
 * all documents: a sequence of pages between a beginning and an end. */
#ifndef OUTPUT_OUTPUT_H
#define OUTPUT_OUTPUT_H

#include "base/diagnostics.h"
#include "base/sink.h"
#include "scene/scene.h"

#include <mondrian/render.h>

/* Zeroed, these are the defaults. */
typedef struct output_settings {
    bool svg_text;
    double frame_time; /* in seconds; 0 for the default */
    const char *cmyk;  /* the path of a press's profile, or NULL */
} output_settings;

typedef struct document document;

/* What a format's file provides. Only `page` is required. */
typedef struct output {
    size_t state_size; /* of the zeroed room that the document keeps for it */
    bool (*begin)(document *document, const scene *first, mondrian_error *error);
    bool (*page)(document *document, const scene *scene, mondrian_error *error);
    bool (*end)(document *document, mondrian_error *error);
    void (*release)(void *state);
} output;

typedef struct format {
    mondrian_format shown;
    bool carries_board;
    bool always_physical; /* its pixels are those of the dpi, even if no option says so */
    const output *output;
} format;

/* Set all but the last two, which start as zero. It must not move once it has a page. */
struct document {
    const format *format;
    output_settings settings;
    sink out;
    diagnostics *warnings;
    const struct card *card; /* in a gallery: what the page that is being added shows */
    size_t pages;
    void *state;
};

bool document_add(document *document, const scene *scene, mondrian_error *error);

/* Writes the end. Fails when there is no page. */
bool document_end(document *document, mondrian_error *error);

/* Writes nothing more. */
void document_release(document *document);

#endif
