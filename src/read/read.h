/* Reading boards from text: what the later stages call. */
#ifndef READ_READ_H
#define READ_READ_H

#include "tiling/turn.h"

#include <mondrian/text.h>

/* Zeroed, these are the defaults. */
typedef struct read_settings {
    const char *form;        /* a readable form, a list of fields, or NULL to detect it */
    const char *empty_label; /* a further label that means an empty cell, or NULL */
    const char *encoding;    /* as iconv names it, or NULL for UTF-8 */
    bool steps;              /* a move list gives a frame for each step */
    bool live;               /* and each as soon as its move is read, without its game */
    bool explain;            /* a refused move is a step of its own */
    bool counts_only;        /* steps tell their numbers, and list no tiles */
    bool animated;           /* a board of many tiles takes several moves in each step */
    turning turning;
} read_settings;

/* The form at an index from 0. Past the last one, the name is NULL. */
mondrian_choice readable_form_at(size_t index);

/* Fails unless the text is a readable form, or a list of fields such as `w,h,x,y`. */
bool check_form(const char *text, mondrian_error *error);

/* A reader of what a callback gives, or without one of some bytes. */
mondrian_reader *reader_new(mondrian_read_fn read, void *closure, const char *bytes, size_t length,
                            const read_settings *settings, mondrian_error *error);

#endif
