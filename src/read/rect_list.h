/* Rectangles as a text lists them, on their way to a tiling. */
#ifndef READ_RECT_LIST_H
#define READ_RECT_LIST_H

#include "read/reader.h"

/* Tiles of other shapes take several rectangles each. */
enum {
    MAX_LISTED_RECTS = 3 * MAX_TILES
};

#define NO_LABEL UINT32_MAX

typedef struct listed_rect {
    int numbers[4];
    number_order order; /* ORDER_UNKNOWN unless the text names the numbers */
    uint32_t label;     /* an offset into the list's labels, or NO_LABEL */
    span at;
} listed_rect;

/* Zeroed, it is empty. */
typedef struct rect_list {
    ARRAY(listed_rect) items;
    buffer labels;
    size_t tile_count; /* neighbors with one label count once, unless they are equal */
    size declared;     /* the board's size, or 0 × 0 if the rectangles have to tell it */
} rect_list;

/* The label may be empty. False when the reader's error is set. */
bool rect_list_add(mondrian_reader *reader, rect_list *list, listed_rect item, slice label);

rect listed_box(const listed_rect *item, number_order order);

typedef enum fit {
    FIT_NONE,    /* rectangles overlap, or are not on the board */
    FIT_PARTIAL, /* they leave gaps */
    FIT_COMPLETE
} fit;

/* The best that any order makes of the list. */
fit rect_list_fit(mondrian_reader *reader, const rect_list *list);

/* Makes the tiling, reports what keeps the list from being one, and releases the list. */
mondrian_tiling *rect_list_finish(mondrian_reader *reader, rect_list *list);

void rect_list_release(rect_list *list);

/* Fails as too-large past MAX_SIDE. */
bool check_board_side(mondrian_reader *reader, size board);

#endif
