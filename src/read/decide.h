/* Choosing among the boards that one block of text can be. */
#ifndef READ_DECIDE_H
#define READ_DECIDE_H

#include "read/state.h"

/* What speaks for a reading. */
typedef enum support {
    FAULTY,    /* it is damaged, and is offered for its message */
    PARSES,    /* nothing confirms it */
    CONFIRMED, /* it is an exact cover, or a grid whose labels form regions */
    DECLARED   /* by --from, a header or a keyword */
} support;

typedef struct reading {
    mondrian_tiling *tiling;
    support support;
    const char *meaning; /* what the text was read as */
    char from[80];       /* the value of --from that asks for that */

    /* For one that merely parses. */
    const char *doubt; /* NULL if there is too little of it for a warning */
    const char *hint;  /* NULL to name `from` */
    bool rules_may_confirm;
} reading;

/* Zeroed, there are none. */
typedef struct readings {
    reading items[8];
    size_t count;
} readings;

/* Takes over a reading, with the faults that making it added. A NULL tiling is ignored. */
void propose(read_state *reader, readings *all, reading offered);

/* Returns the best board, and frees the others. NULL if there are none. */
mondrian_tiling *decide(read_state *reader, readings *all);

#endif
