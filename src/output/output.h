/* Outputs turn scenes into the bytes of a format. An encoder writes one file, which is a sequence
 * of pages between a beginning and an end. */
#ifndef OUTPUT_OUTPUT_H
#define OUTPUT_OUTPUT_H

#include "base/diagnostics.h"
#include "base/sink.h"
#include "output/type/type.h"

#include <mondrian/render.h>

/* As plain bytes, within a file's first 4 KB. A PDF and a GIF have it in their last 4 KB, and read
 * it only at their end. */
#define STAMP_PREFIX "mondrian-stamp:"

/* Zeroed, these are the defaults. */
typedef struct output_settings {
    bool svg_text;
    bool no_embed;     /* the file has no board, and its tiles have no names */
    double frame_time; /* in seconds; 0 for the default */
    const char *cmyk;  /* the path of a press's profile, or NULL */
    const char *stamp; /* 32 hex digits that the file keeps after STAMP_PREFIX, or NULL */
} output_settings;

typedef struct encoder encoder;

/* What a format's file provides. Only `page` is required. */
typedef struct output {
    size_t state_size; /* of the zeroed room that the encoder keeps for it */
    bool (*begin)(encoder *encoder, const scene *first, mondrian_error *error);
    bool (*page)(encoder *encoder, const scene *scene, mondrian_error *error);
    bool (*end)(encoder *encoder, mondrian_error *error);
    void (*release)(void *state);
} output;

typedef struct format {
    mondrian_format shown;
    bool carries_board;
    bool always_physical; /* its pixels are those of the dpi, even if no option says so */
    const output *output;
} format;

extern const output png_output, svg_output, pdf_output, tikz_output, gif_output, gallery_output;

/* From the one table of formats. Fails when none has that name. */
const format *find_format(const char *name, mondrian_error *error);

/* Set all but the last two, which start as zero. It must not move once it has a page. */
struct encoder {
    const format *format;
    output_settings settings;
    sink out;
    diagnostics *warnings;
    const struct card *card; /* in a gallery: what the page that is being added shows */
    size_t pages;
    void *state;
};

bool encoder_add(encoder *encoder, const scene *scene, mondrian_error *error);

/* Writes the end. Fails when there is no page. */
bool encoder_end(encoder *encoder, mondrian_error *error);

/* Writes nothing more. */
void encoder_release(encoder *encoder);

/* Writes a raster scene as block characters: in colors of 24 or 8 bits, or for 0 only its lines. */
bool write_terminal(const scene *scene, int color_bits, sink *out, mondrian_error *error);

/* A quick printf for markup, whatever the locale. It knows %s, %u and %%, %g and %f for decimals of
 * up to three and four places, and %x for the six digits of a color. */
PRINTF_LIKE(2) void emit(buffer *out, const char *pattern, ...);

/* Appends clean UTF-8 as the text of an element or attribute in XML or HTML. */
void append_escaped(buffer *out, const char *text);

/* What a file may call an item's tile, or NULL. */
static inline const char *tile_name(const output_settings *settings, const scene *scene,
                                    const scene_item *item)
{
    return item->tile && !settings->no_embed ? scene_string(scene, item->tile) : NULL;
}

/* Appends a text as it shows, so without what an ellipsis stands for. */
void append_shown_text(buffer *out, const scene *scene, const scene_text *text);

/* For a format without images: adds a colored glyph to a scene as boxes. They overlap, so that no
 * viewer shows joints. */
void add_mosaic(scene *out, const scene_text *text, const placed_glyph *placed, int side);

/* Appends the title that a page shows, if any. A file has no other. */
void append_shown_title(buffer *out, const scene *scene);

typedef struct wanted_function {
    const char *name;
    void *pointer; /* to a function pointer */
} wanted_function;

/* For a list of functions: the members of a struct, and the rows that fill `*lib`. */
#define DECLARE_FUNCTION(name) __typeof__(name) *(name);
#define WANT_FUNCTION(name) {#name, &lib->name},

/* Loads a library for good; linking one that few runs need would slow the start of every run.
 * `purpose` is what needs it, such as "a GIF". */
bool load_functions(const char *library, const char *purpose, const wanted_function *wanted,
                    size_t count, mondrian_error *error);

#endif
