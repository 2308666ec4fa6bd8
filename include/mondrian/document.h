/* A document is where the pictures of a selection go: one picture, the pages of a PDF, the frames
 * of a GIF, a sheet, a gallery, or many files by a pattern. Each file appears whole or not at all.
 */
#ifndef MONDRIAN_DOCUMENT_H
#define MONDRIAN_DOCUMENT_H

#include <mondrian/selection.h>

/* Gets each entry in order. Returning false ends the work, and discards unfinished files. */
typedef bool (*mondrian_entry_fn)(void *closure, const mondrian_entry *entry);

/* Set `path` or `write`, and leave what is not needed zero. */
typedef struct mondrian_document {
    const char *path;        /* a file, a folder, or a pattern such as "{name}-{index:04}.png" */
    mondrian_write_fn write; /* gets the one file once it is whole */
    bool sheet;              /* many boards share a page */
    mondrian_entry_fn on_entry;
    void *closure; /* for both callbacks */
} mondrian_document;

/* Draws a selection from which no entry has been taken, by the selection's options. "format" names
 * the format where the path does not; a folder otherwise gets PNG, and a stream SVG.
 *
 * What befalls one board or page is in its entry, and the others are drawn. This fails with
 * MONDRIAN_MISUSE before anything is written, when the one file or the manifest is not written, or
 * with the code "canceled" when a callback said stop. */
MONDRIAN_API bool mondrian_document_write(const mondrian_document *document,
                                          mondrian_selection *selection, mondrian_error *error);

/* Checks, colors and draws one tiling into a file, whose extension picks the format. The path is
 * no pattern. Fails as mondrian_picture_new and mondrian_picture_write do. */
MONDRIAN_API bool mondrian_render_file(const mondrian_tiling *tiling,
                                       const mondrian_options *options, const char *path,
                                       mondrian_error *error);

#endif
