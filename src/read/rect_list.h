/* Rectangles as a text lists them, on their way to a tiling. */
#ifndef READ_RECT_LIST_H
#define READ_RECT_LIST_H

#include "read/state.h"
#include "tiling/from_rects.h"

/* Zeroed, it is empty. */
typedef struct rect_list {
    ARRAY(labeled_rect) items; /* without their labels */
    buffer labels;             /* one for each, after a NUL */
    buffer colors;             /* the same */
    size_t last_label;         /* its offset */
    size_t tile_count;         /* neighbors with one label count once, unless they are equal */
    size_t corner_count;       /* of the rectangles that were given by their corners */
    rect bounds;               /* of those that can be on a board, and their area */
    double area;
    size declared; /* the board's size, or 0 × 0 if the rectangles have to tell it */
} rect_list;

/* False when the reader's error is set. A record that is no rectangle is a fault. */
bool add_rect(read_state *reader, rect_list *list, rect box, substring label, span at);
void add_record(read_state *reader, rect_list *list, const record *fields, span at);

typedef enum fit {
    FIT_NONE,    /* rectangles are off the board, or overlap */
    FIT_PARTIAL, /* they leave gaps */
    FIT_COMPLETE
} fit;

/* This moves the rectangles to where they lie on their board. */
fit rect_list_fit(read_state *reader, rect_list *list);

/* Makes the tiling, reports with a hint what keeps the list from being one, and releases it. */
mondrian_tiling *rect_list_finish(read_state *reader, rect_list *list, const char *hint);

void rect_list_release(rect_list *list);

#endif
