/* The lines round a board: comments, titles, sizes and separators. */
#ifndef READ_LEX_PROSE_H
#define READ_LEX_PROSE_H

#include "base/geometry.h"
#include "read/text/lines.h"
#include "read/text/margins.h"

typedef enum title_rank {
    NO_TITLE,
    TITLE_FROM_NUMBERS,
    TITLE_FROM_PROSE,
    TITLE_FROM_COMMENT
} title_rank;

/* What the lines since the last board say about the next. Zeroed, they say nothing. */
typedef struct preamble {
    buffer title;
    title_rank rank;  /* within a paragraph, a title yields only to its equals and betters */
    bool is_footer;   /* no blank line has come since the last board */
    size declared;    /* 0 × 0 unless a line gave the size */
    size goal;        /* of the last line like `Square 5x5` */
    int size_lines;   /* how many lines in a row were sizes */
    buffer recent[2]; /* the last lines, the latest first */
    span last_size;
    span size_list; /* the first list of sizes in the stream */
} preamble;

void preamble_note(preamble *above, const line *prose);

/* For a board that brings its own title. An empty one changes nothing. */
void preamble_set_title(preamble *above, substring title);

/* Forgets all but the goal and the list of sizes, because a board has used it. */
void preamble_restart(preamble *above);

/* Whether memory ran out. */
bool preamble_failed(const preamble *above);

void preamble_release(preamble *above);

/* Takes off a spreadsheet's empty fields and quotes, and the ornaments of a banner. */
substring bare_title(substring text);

/* Whether only its numbers differ from the board's title. */
bool has_shape_of_title(const preamble *above, substring text);

/* Where each board has a title, a line that is written or starts like it is the next one's. */
bool is_like_title(const preamble *above, substring text);

/* Equal for titles that start alike, whatever their numbers, and for all names; 0 for none. */
uint32_t title_stem(substring title);

/* Whether a line has only quotes and what closes a list or a statement. */
bool closes_literal(substring text);

/* Whether a line only draws: a separator, the top of a frame, or a Markdown fence. */
bool is_rule(substring text);

/* Reads `6 6`, `6 x 6`, `size: 6`, `n = 6` and the like. */
bool parse_size(substring text, size *sides);

#endif
