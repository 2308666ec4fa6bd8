/* Accounting for the lines that look like data, but are part of no board. */
#ifndef READ_UNREAD_H
#define READ_UNREAD_H

#include "read/state.h"

/* Such lines in a row. Zeroed, there are none. */
typedef struct unread_text {
    span first;
    long last;
    bool is_sure;
    char initial; /* of the first line */
    source source;
} unread_text;

/* Counts a skipped line in if it looks like data, and else returns false. */
bool note_unread_line(read_state *reader, unread_text *run, const line *skipped);

/* Forgets the counted lines, and returns their refusal if they are enough for one. */
mondrian_tiling *refuse_unread_text(read_state *reader, unread_text *run);

#endif
