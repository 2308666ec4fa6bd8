/* A book binds pictures into the bytes of one file: as pages, as frames, on a sheet or as cards. A
 * single picture is a book of one page. */
#ifndef API_BOOK_H
#define API_BOOK_H

#include "api/animation.h"
#include "api/sheet.h"
#include "api/stamp.h"

typedef enum binding {
    AS_PAGES,
    AS_FRAMES,
    AS_SHEET,
    AS_CARDS
} binding;

typedef struct book {
    const settings *chosen;
    binding binding;
    encoder encoder;
    diagnostics warnings; /* that no picture has */
    size_t count;
    hash contents;
    stamp stamp;
    animation animation;
    sheet_queue sheet;
} book;

/* How a format takes its pictures. Fails if it cannot, or not with these settings. */
bool choose_binding(const format *format, const settings *chosen, bool on_sheet, binding *out,
                    mondrian_error *error);

/* `page` is the number of a sheet's first page. The settings must outlive the book. */
book *book_new(const format *format, const settings *chosen, binding binding, long page, sink out,
               mondrian_error *error);

/* The picture stays the caller's. `page` is NULL, or what lay_out_picture made of it. After
 * MONDRIAN_REFUSED, pages and frames can go on. */
bool book_add(book *book, mondrian_picture *picture, const scene *page, mondrian_error *error);

bool book_finish(book *book, mondrian_error *error);

/* Writes nothing more. NULL is ignored. */
void book_free(book *book);

#endif
