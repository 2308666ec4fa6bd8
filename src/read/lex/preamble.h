/* The lines round a board: comments, titles, sizes and gaps. */
#ifndef READ_LEX_PREAMBLE_H
#define READ_LEX_PREAMBLE_H

#include "base/geometry.h"
#include "read/text/lines.h"

typedef enum title_rank {
    NO_TITLE,
    TITLE_FROM_NUMBERS,
    TITLE_FROM_PROSE,
    TITLE_FROM_COMMENT
} title_rank;

typedef enum line_kind {
    LINE_GAP,
    LINE_COMMENT,
    LINE_TEXT
} line_kind;

/* What the lines since the last board say about the next. Zeroed, they say nothing. */
typedef struct preamble {
    buffer title;
    title_rank rank; /* within a paragraph, a title yields only to its equals and betters */
    bool is_footer;  /* no gap has come since the last board */
    line_kind last_line;
    size stated;    /* by the last line, or 0 × 0 */
    size declared;  /* 0 × 0 unless a line surely gave the size */
    long last_data; /* the last skipped line that looked like data */
    long size_line; /* the last one that was a size */

    /* These are of the whole text so far. */
    bool has_prose;
    size goal;      /* of the last line like `Square 5x5` */
    long size_list; /* the line of the first list of sizes */
} preamble;

void preamble_note(preamble *above, const line *skipped);

/* For a board that brings its own title. An empty one changes nothing. */
void preamble_set_title(preamble *above, substring title);

/* Forgets what a board has used. */
void preamble_restart(preamble *above);

/* Whether a line only draws: a separator, the top of a frame, or a Markdown fence. */
bool is_rule(substring text);

static inline bool is_gap(const line *in)
{
    return line_is_blank(in) || is_rule(in->text);
}

/* Whether a line is a command that someone typed. */
static inline bool is_prompt(substring text)
{
    return take_text(&text, ">>> ") || take_text(&text, "... ") || take_text(&text, "$ ");
}

/* Reads `6 6`, `6 x 6`, `size: 6`, `n = 6` and the like. */
bool parse_size(substring text, size *sides);

#endif
