/* A book binds pictures into the bytes of one file: as pages, as frames, on a sheet or as cards. A
 * single picture is a book of one page. */
#ifndef API_BOOK_H
#define API_BOOK_H

#include "api/animation.h"
#include "figure/figure.h"

/* A file's stamp is a hash of all that its pictures were drawn from, so that a resumed run can
 * tell without drawing whether it would draw the same. */
enum {
    STAMP_HASH_DIGITS = 30, /* the last two tell the fewest colors, or are 00 */
    STAMP_DIGITS = 32
};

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
    char stamp[STAMP_DIGITS + 1];
    animation animation;

    /* A sheet's pictures wait until it is clear how their page is laid out. */
    ARRAY(const subject *) waiting; /* each in a picture that the book holds */
    size_t most_waiting;            /* before a page is tried */
    mondrian_picture *first;
    sheet next_page;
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

/* Adds a picture that is made, or that of a board which need not be: `picture` may be NULL unless
 * the board is a step of a game or has the caller's own colors. */
void hash_picture(hash *sum, const mondrian_options *options, const mondrian_facts *facts,
                  const mondrian_picture *picture, const format *format);

void write_stamp(hash sum, int colors, char digits[STAMP_DIGITS + 1]);

#endif
