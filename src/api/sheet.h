/* Pictures as the pages of a sheet. They wait until it is clear how their page is laid out. */
#ifndef API_SHEET_H
#define API_SHEET_H

#include "api/pages.h"
#include "figure/figure.h"

/* Zeroed but for `next.page`, it has no picture. */
typedef struct sheet_queue {
    ARRAY(const subject *) waiting; /* each in a picture that the queue holds */
    mondrian_picture *first;
    sheet next;          /* the page to come */
    size_t most_waiting; /* before a page is tried */
} sheet_queue;

/* In a paged format, pages are written as they fill. After a failure the queue can only be
 * released. */
bool sheet_add(sheet_queue *queue, encoder *encoder, const settings *chosen,
               const mondrian_picture *picture, mondrian_error *error);

/* Writes the pages that are left. */
bool sheet_finish(sheet_queue *queue, encoder *encoder, const settings *chosen,
                  mondrian_error *error);

void sheet_release(sheet_queue *queue);

#endif
