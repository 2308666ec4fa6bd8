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

/* A tiling that is checked and colored, and ready to be drawn. It keeps what it needs of the tiling
 * and the options, so they can be freed or changed while it lives. */
typedef struct mondrian_picture mondrian_picture;

/* A file with a page, or a frame, for each picture. */
typedef struct mondrian_book mondrian_book;

/* Many pictures on one page, or on few. */
typedef struct mondrian_sheet mondrian_sheet;

/* Checks, colors and draws a tiling into a file, whose extension picks the format. The file
 * appears whole or not at all. Fails as mondrian_picture_new and mondrian_picture_write do. */
MONDRIAN_API bool mondrian_render_file(const mondrian_tiling *tiling,
                                       const mondrian_options *options, const char *path,
                                       mondrian_error *error);

/* The format at an index from 0, or NULL past the last one. */
MONDRIAN_API const mondrian_format *mondrian_format_at(size_t index);

/* The static name of the format that a path's extension stands for, or NULL. */
MONDRIAN_API const char *mondrian_format_of_path(const char *path);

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

/* Sets what {name} and {index} stand for in titles and captions. They are "board" and 1 at first.
 * The name is copied; should memory run out, writing the picture fails. */
MONDRIAN_API void mondrian_picture_set_source(mondrian_picture *picture, const char *name,
                                              long index);

/* Likewise for {folder}. */
MONDRIAN_API void mondrian_picture_set_folder(mondrian_picture *picture, const char *folder);

/* How many colors the tiles have. */
MONDRIAN_API int mondrian_picture_color_count(const mondrian_picture *picture);

/* A tile's color as 0xRRGGBB, or -1 past the last tile. A highlight does not change it. */
MONDRIAN_API int32_t mondrian_picture_tile_color(const mondrian_picture *picture, size_t tile);

/* Writes the picture in a format. Fails with MONDRIAN_MISUSE for options that conflict, and with
 * MONDRIAN_REFUSED when this board does not fit them, or has a warning under "strict"; both come
 * before any output. */
MONDRIAN_API bool mondrian_picture_write(mondrian_picture *picture, const char *format,
                                         mondrian_write_fn write, void *closure,
                                         mondrian_error *error);

/* Writes the art as UTF-8 block characters, at most `columns` a line: in 24-bit terminal colors, or
 * else only its lines. Fails when memory or the callback does. */
MONDRIAN_API bool mondrian_picture_preview(mondrian_picture *picture, int columns, bool colored,
                                           mondrian_write_fn write, void *closure,
                                           mondrian_error *error);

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

/* The same in general words, as static strings. */
MONDRIAN_API const char *mondrian_picture_warning(const mondrian_picture *picture, size_t index);

/* A PDF book without pages, for mondrian_book_free. Fails only when memory runs out. */
MONDRIAN_API mondrian_book *mondrian_book_new(mondrian_write_fn write, void *closure,
                                              mondrian_error *error);

/* The same in any format. One that is not paged takes a single picture. */
MONDRIAN_API mondrian_book *mondrian_book_new_as(const char *format, mondrian_write_fn write,
                                                 void *closure, mondrian_error *error);

/* Adds a page. The picture stays the caller's, and can be freed at once. After MONDRIAN_REFUSED the
 * book is unchanged, and can go on. */
MONDRIAN_API bool mondrian_book_add(mondrian_book *book, mondrian_picture *picture,
                                    mondrian_error *error);

/* Writes the end of the book, after which it can only be freed. Fails when it has no page. */
MONDRIAN_API bool mondrian_book_finish(mondrian_book *book, mondrian_error *error);

/* Frees a book, and writes nothing more. NULL is ignored. */
MONDRIAN_API void mondrian_book_free(mondrian_book *book);

/* A sheet without boards, for mondrian_sheet_free. Its options lay it out; each picture brings its
 * own colors. `page` is the number of its first page, from 1. Fails with MONDRIAN_MISUSE for
 * options that conflict. */
MONDRIAN_API mondrian_sheet *mondrian_sheet_new(const mondrian_options *options, const char *format,
                                                long page, mondrian_write_fn write, void *closure,
                                                mondrian_error *error);

/* Adds a board. The picture stays the caller's, and can be freed at once. In a paged format, an
 * unsorted sheet writes pages as they fill, and keeps only a few. After a failure the sheet can
 * only be freed. */
MONDRIAN_API bool mondrian_sheet_add(mondrian_sheet *sheet, const mondrian_picture *picture,
                                     mondrian_error *error);

/* Writes the rest. Fails as mondrian_picture_write does, and when there is no board. */
MONDRIAN_API bool mondrian_sheet_finish(mondrian_sheet *sheet, mondrian_error *error);

/* The sheet's own warning at an index from 0, or NULL past the last one. */
MONDRIAN_API const mondrian_diagnostic *mondrian_sheet_diagnostic(const mondrian_sheet *sheet,
                                                                  size_t index);

/* Frees a sheet, and writes nothing more. NULL is ignored. */
MONDRIAN_API void mondrian_sheet_free(mondrian_sheet *sheet);

/* Writes pictures as one sheet, with the options of the first, which gets the sheet's warnings. */
MONDRIAN_API bool mondrian_sheet_write(mondrian_picture *const *pictures, size_t count,
                                       const char *format, mondrian_write_fn write, void *closure,
                                       mondrian_error *error);

#endif
