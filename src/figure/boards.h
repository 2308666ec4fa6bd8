/* The boards of a sheet in rows, each above its caption. Every layout of many boards uses it. */
#ifndef FIGURE_BOARDS_H
#define FIGURE_BOARDS_H

#include "figure/figure.h"
#include "figure/fitting.h"
#include "figure/type.h"
#include "figure/words.h"

enum {
    COLUMN_WIDTHS = 64 /* further columns repeat them */
};

/* It must not move once it is fitted. */
typedef struct board_rows {
    slot_grid grid;
    page page; /* a copy, with the lines and the type that the boards share */
    const sheet *sheet;
    bool to_scale;     /* the boards have one size of cell, not one width */
    bool by_folder;    /* captions name the folders, since those differ */
    size_t slots;      /* to make room for */
    int longest;       /* side of any board */
    double unit;       /* the width of a cell, or else of a slot */
    caption *captions; /* of each board, once it has been measured; to free() */
    double widths[COLUMN_WIDTHS];

    /* The layout sets these before it calls boards_fit. */
    double aspect;  /* of a slot */
    double em;      /* the size of the captions */
    extent gap;     /* between the slots */
    size_t columns; /* or 0 for as many as have room */
    size_t rows;    /* likewise */
    size_t skipped; /* slots that stay free before the first board */
    bool one_line;  /* the two parts of a caption stand side by side */
} board_rows;

board_rows boards_new(const page *page, const sheet *sheet);

/* A size of type that suits boards at one scale. */
double boards_type_size(const board_rows *boards, double cell);

/* Puts boards of a size into rows, and tells whether the first `wanted` slots fit the room. */
bool boards_fit(board_rows *boards, double unit, extent room, size_t wanted);

/* Whether some caption is too wide for one line. */
bool boards_need_two_lines(const board_rows *boards);

/* Gives all boards the thinnest line that any of them would have. */
void boards_share_lines(board_rows *boards);

/* Whether each board that is shown has room in its slot. */
bool boards_have_room(const board_rows *boards);

/* The poster of many boards: a heading, boards that fill the page, and a foot. */
bool lay_out_collection(page *page, board_rows *boards, mondrian_error *error);

#endif
