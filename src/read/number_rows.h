/* Telling a list of rectangles without a header from a narrow grid of numbers. */
#ifndef READ_NUMBER_ROWS_H
#define READ_NUMBER_ROWS_H

#include "read/rect_list.h"

/* Rows of four numbers, perhaps with a label before or after them. Zeroed, there are none yet. */
typedef struct number_rows {
    rect_list list;
    bool ruled_out;   /* the rows are clearly not like that */
    size_t odd_count; /* of the rows that are not */
    span first_odd;
    bool has_names; /* some label is no number */
    int width;

    /* The unfinished row. */
    int numbers[5];
    int count;
    int blanks;
    bool is_odd;
    int name_place;
    buffer name;
} number_rows;

void number_rows_add(number_rows *rows, slice label, int count);

/* False when the reader's error is set. */
bool number_rows_end(mondrian_reader *reader, number_rows *rows, span at);

typedef enum verdict {
    ARE_CELLS,
    ARE_RECTS,
    ARE_EITHER
} verdict;

/* `grid` is what the rows make as cells. */
verdict judge_number_rows(mondrian_reader *reader, const number_rows *rows,
                          const mondrian_tiling *grid);

void number_rows_release(number_rows *rows);

#endif
