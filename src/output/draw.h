/* The back ends. Each turns a scene into the bytes of one format. */
#ifndef OUTPUT_DRAW_H
#define OUTPUT_DRAW_H

#include "base/sink.h"
#include "output/typesetter.h"

typedef struct drawing_job {
    const scene *scene;
    typesetter *setter;
    const char *payload; /* a packed board for the picture to carry, or NULL */
    sink *out;
} drawing_job;

/* These need a scene that was laid out for raster. */
bool write_png(const drawing_job *job, mondrian_error *error);
bool write_terminal(const drawing_job *job, bool colored, mondrian_error *error);

bool write_svg(const drawing_job *job, mondrian_error *error);
bool write_pdf(const drawing_job *job, mondrian_error *error);

/* The <svg> element alone. Another salt gives other ids. */
bool append_svg_element(const drawing_job *job, uint64_t salt, buffer *out, mondrian_error *error);

/* Appends clean UTF-8 as the text of an XML or HTML element or attribute. */
void append_escaped(buffer *out, const char *text);

#endif
