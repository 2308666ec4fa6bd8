/* Drawing tilings. A format is "png", "svg" or "pdf"; a sheet can be "html" too. */
#ifndef MONDRIAN_RENDER_H
#define MONDRIAN_RENDER_H

#include <mondrian/options.h>
#include <mondrian/tiling.h>

/* This is cairo_t, named so that callers who don't use cairo need not find its header. */
struct _cairo; /* NOLINT(bugprone-reserved-identifier) */

/* A tiling that is checked and colored, and ready to be drawn. */
typedef struct mondrian_picture mondrian_picture;

/* A PDF with a page for each picture. */
typedef struct mondrian_book mondrian_book;

/* Checks, colors and draws a tiling into a file, whose extension picks the format. The file
 * appears whole or not at all. Fails as mondrian_picture_new and mondrian_picture_write do. */
MONDRIAN_API bool mondrian_render_file(const mondrian_tiling *tiling,
                                       const mondrian_options *options, const char *path,
                                       mondrian_error *error);

/* The static name of the format that a path's extension stands for, or NULL. */
MONDRIAN_API const char *mondrian_format_of_path(const char *path);

/* A picture, for mondrian_picture_free. The tiling and the options must outlive it, unchanged.
 * Fails with MONDRIAN_REFUSED when the board breaks the rules, unless "explain" is on, and when
 * the palette has too few colors. */
MONDRIAN_API mondrian_picture *mondrian_picture_new(const mondrian_tiling *tiling,
                                                    const mondrian_options *options,
                                                    mondrian_error *error);

/* Frees a picture. NULL is ignored. */
MONDRIAN_API void mondrian_picture_free(mondrian_picture *picture);

/* Sets what {name} and {index} stand for in titles and captions. The name must outlive the
 * picture. They are "board" and 1 at first. */
MONDRIAN_API void mondrian_picture_set_source(mondrian_picture *picture, const char *name,
                                              long index);

/* How many colors the tiles have. */
MONDRIAN_API int mondrian_picture_color_count(const mondrian_picture *picture);

/* Writes the picture in a format. Fails with MONDRIAN_MISUSE for options that conflict, and with
 * MONDRIAN_REFUSED when this board does not fit them; both come before any output. */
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
 * that is not proven minimal, say, or tiles too small to show when it was last written. The strings
 * are static. */
MONDRIAN_API const char *mondrian_picture_warning(const mondrian_picture *picture, size_t index);

/* Writes pictures as one sheet, laid out by the options of the first. A PDF goes on to further
 * pages when one would be crowded. Fails as mondrian_picture_write does, and for a count of 0.
 * Tiles too small to show are a warning of the first picture. */
MONDRIAN_API bool mondrian_sheet_write(mondrian_picture *const *pictures, size_t count,
                                       const char *format, mondrian_write_fn write, void *closure,
                                       mondrian_error *error);

/* A book without pages, for mondrian_book_free. Fails only when memory runs out. */
MONDRIAN_API mondrian_book *mondrian_book_new(mondrian_write_fn write, void *closure,
                                              mondrian_error *error);

/* Adds a page. Pages with a bleed or crop marks must all have the same ones, and one paper. The
 * picture stays the caller's, and can be freed at once. After MONDRIAN_REFUSED the book is
 * unchanged, and can go on. */
MONDRIAN_API bool mondrian_book_add(mondrian_book *book, mondrian_picture *picture,
                                    mondrian_error *error);

/* Writes the end of the book, after which it can only be freed. Fails when it has no page. */
MONDRIAN_API bool mondrian_book_finish(mondrian_book *book, mondrian_error *error);

/* Frees a book, and writes nothing more. NULL is ignored. */
MONDRIAN_API void mondrian_book_free(mondrian_book *book);

#endif
