/* Accounting for the lines that are part of no board. */
#ifndef READ_SKIPPED_H
#define READ_SKIPPED_H

#include "base/diagnostics.h"
#include "read/lex/fields.h"
#include "read/text/lines.h"

/* Lines in a row that look like data. Zeroed, there are none. */
typedef struct skipped_lines {
    span first;
    long last;
    int weight;  /* how many lines of data they are worth */
    int numbers; /* in the last line */
    bool has_origin;
    source source;

    record fields; /* that recent lines have named */
    long last_field;
} skipped_lines;

/* Counts a line in if it looks like data, and else returns false. One stray row is enough. */
bool skip_data(skipped_lines *run, const line *in, bool is_stray_row, diagnostics *found);

/* Adds `unread-text` if the lines are enough for that, and forgets them. */
void report_skipped(skipped_lines *run, bool is_warning, diagnostics *found);

#endif
