/* Checking a tiling against a rule set. The options that count are "rules" and "complete". */
#ifndef MONDRIAN_RULES_H
#define MONDRIAN_RULES_H

#include <mondrian/options.h>
#include <mondrian/tiling.h>

typedef struct mondrian_report mondrian_report;

/* One fault. It belongs to its report; later releases may add members at the end. */
typedef struct mondrian_diagnostic {
    const char *severity; /* "error" or "warning" */
    const char *code;     /* a stable name such as "congruent" */
    long line;            /* from 1, or 0 when the board was not read from text */
    long column;          /* in characters, from 1 */
    const char *message;
    const char *excerpt; /* the offending lines with the cells marked, or NULL */
    const char *hint;    /* or NULL */
    const char *rules;   /* another rule set that the hint says would accept the board, or NULL */
    uint32_t tiles[2];   /* the tiles at fault */
    size_t tile_count;
    mondrian_rect cells; /* the cells at fault, if its height is not 0; they may be off the board */
} mondrian_diagnostic;

/* The faults that reading found and those against the rules, for mondrian_report_free. An invalid
 * board is an answer, so this fails only when memory runs out. */
MONDRIAN_API mondrian_report *mondrian_check(const mondrian_tiling *tiling,
                                             const mondrian_options *options,
                                             mondrian_error *error);

/* Frees a report. NULL is ignored. */
MONDRIAN_API void mondrian_report_free(mondrian_report *report);

/* The static name of the rule set that applied: the options', or else the one that a picture
 * carried with its board, or else "mondrian". */
MONDRIAN_API const char *mondrian_report_rules(const mondrian_report *report);

/* Whether the board was read without damage, whatever the rules say of it. */
MONDRIAN_API bool mondrian_report_is_readable(const mondrian_report *report);

/* Whether the board obeys the rules. The final board of a move list is valid even when some moves
 * were refused; they are among the diagnostics. */
MONDRIAN_API bool mondrian_report_is_valid(const mondrian_report *report);

/* Whether every cell that the rules want covered is covered. */
MONDRIAN_API bool mondrian_report_is_complete(const mondrian_report *report);

/* The diagnostic at an index from 0, or NULL past the last one. */
MONDRIAN_API const mondrian_diagnostic *mondrian_report_diagnostic(const mondrian_report *report,
                                                                   size_t index);

/* How many further faults were found after the list was full. */
MONDRIAN_API size_t mondrian_report_omitted(const mondrian_report *report);

#endif
