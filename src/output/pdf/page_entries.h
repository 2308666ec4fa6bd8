/* What a page's dictionary says and cairo cannot: its unit, and where it is cut.
 *
 * cairo declares every page a transparency group, which no page of ours needs, and pdflatex warns
 * of two on one page. Our entries take the very bytes of that declaration as they pass. So no
 * offset in the file moves, and a book of any length streams. */
#ifndef OUTPUT_PDF_PAGE_ENTRIES_H
#define OUTPUT_PDF_PAGE_ENTRIES_H

#include "base/buffer.h"
#include "scene/scene.h"

/* Zeroed, it knows no page. */
typedef struct page_entries {
    buffer waiting; /* for each page, padded to one length */
    size_t sent;    /* bytes of those */
    bool for_press; /* which wants the boxes even where they are the whole page */
} page_entries;

/* How many points a page's unit has: 1, unless the page is longer than a PDF's 14,400 units. */
int page_unit(const scene *scene);

void entries_add_page(page_entries *entries, const scene *scene);

/* Passes on one of cairo's writes. */
void entries_pass(page_entries *entries, const unsigned char *data, size_t length, buffer *out);

/* Fails if an entry found no place. */
bool entries_check_sent(const page_entries *entries, mondrian_error *error);

#endif
