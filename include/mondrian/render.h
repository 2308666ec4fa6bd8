/* Drawing tilings. Formats go by their names, such as "png", "svg", "pdf" or "tikz". */
#ifndef MONDRIAN_RENDER_H
#define MONDRIAN_RENDER_H

#include <mondrian/options.h>
#include <mondrian/rules.h>

/* This is cairo_t, named so that callers who don't use cairo need not find its header. */
struct _cairo; /* NOLINT(bugprone-reserved-identifier) */

/* Describes one format. The library owns it for good; later releases may add members at the end. */
typedef struct mondrian_format {
    const char *name;
    const char *extension; /* without its dot */
    const char *help;      /* one line */
    bool raster;
    bool binary;
    bool paged;    /* a file holds many pictures: pages, frames or cards */
    bool animated; /* those are frames */
    bool gallery;  /* those are cards, which only a sheet can write */
} mondrian_format;

/* The colors that a terminal has. */
typedef enum mondrian_terminal {
    MONDRIAN_NO_COLORS, /* a preview shows only the lines */
    MONDRIAN_TRUE_COLOR,
    MONDRIAN_256_COLORS
} mondrian_terminal;

/* A tiling that is checked and colored, and ready to be drawn. It keeps what it needs of the tiling
 * and the options, so they can be freed or changed while it lives. */
typedef struct mondrian_picture mondrian_picture;

/* The format at an index from 0, or NULL past the last one. */
MONDRIAN_API const mondrian_format *mondrian_format_at(size_t index);

/* A picture, for mondrian_picture_free. Fails with MONDRIAN_REFUSED when the board breaks the
 * rules, unless "explain" is on, and when the palette has too few colors. */
MONDRIAN_API mondrian_picture *mondrian_picture_new(const mondrian_tiling *tiling,
                                                    const mondrian_options *options,
                                                    mondrian_error *error);

/* The same for the tiling of a report, which is not checked again. `colors` is NULL, or has the
 * caller's own color for each tile, as 0xRRGGBB. The report stays the caller's. */
MONDRIAN_API mondrian_picture *mondrian_picture_of_report(const mondrian_report *report,
                                                          const int32_t *colors,
                                                          const mondrian_options *options,
                                                          mondrian_error *error);

/* Frees a picture. NULL is ignored. */
MONDRIAN_API void mondrian_picture_free(mondrian_picture *picture);

/* Sets what {name}, {folder} and {index} stand for in titles and captions. They are "board", "" and
 * 1 at first. The strings are copied; should memory run out, writing the picture fails. */
MONDRIAN_API void mondrian_picture_set_source(mondrian_picture *picture, const char *name,
                                              const char *folder, long index);

/* A tile's color as 0xRRGGBB, or -1 past the last tile. A highlight does not change it. */
MONDRIAN_API int32_t mondrian_picture_tile_color(const mondrian_picture *picture, size_t tile);

/* Writes the picture in a format. Fails with MONDRIAN_MISUSE for options that conflict, and with
 * MONDRIAN_REFUSED when this board does not fit them, or has a warning under "strict"; both come
 * before any output. */
MONDRIAN_API bool mondrian_picture_write(mondrian_picture *picture, const char *format,
                                         mondrian_write_fn write, void *closure,
                                         mondrian_error *error);

/* Writes the art as UTF-8 block characters, at most `columns` a line. Fails when memory or the
 * callback does. */
MONDRIAN_API bool mondrian_picture_preview(mondrian_picture *picture, int columns,
                                           mondrian_terminal terminal, mondrian_write_fn write,
                                           void *closure, mondrian_error *error);

/* Draws the picture as large as fits, centered, between the origin and (width, height) of the
 * caller's cairo context. The context's state is kept, but not its current path. Fails as
 * mondrian_picture_write does. */
MONDRIAN_API bool mondrian_picture_draw(mondrian_picture *picture, struct _cairo *cr, double width,
                                        double height, mondrian_error *error);

/* What a reader of the picture should know, at an index from 0, or NULL past the last: a coloring
 * that is not proven minimal, say, or tiles too small to show when it was last written. A warning
 * lasts until the picture is written again. */
MONDRIAN_API const mondrian_diagnostic *mondrian_picture_diagnostic(const mondrian_picture *picture,
                                                                    size_t index);

#endif
