/* What is known of a board, by the names of the fields that tests, captions and file names use.
 *
 * The numbers are index, rows, columns, tiles, coverage, score, gap, largest, smallest (both
 * areas), colors and page. The texts are name, folder and title. */
#ifndef MONDRIAN_FACTS_H
#define MONDRIAN_FACTS_H

#include <mondrian/rules.h>

/* A tiling, and what it cannot tell of itself. All but the tiling may be left zero. */
typedef struct mondrian_facts {
    const mondrian_tiling *tiling;
    const char *name;              /* of its file, without folder and extension */
    long index;                    /* in its file, from 1 */
    const char *folder;            /* of its file, such as "2024/run-3" */
    int colors;                    /* the fewest that it needs; 0 if not asked, -1 if unproven */
    long page;                     /* of a sheet, from 1; with 0 there is no such field */
    const mondrian_report *report; /* without one it has no gap, and its score is taken on trust */
} mondrian_facts;

/* The value of a numeric field, or MONDRIAN_NONE. A board that breaks its rules has no score, and
 * one with empty cells has -1. The gap is the score less the best published one. Only a complete
 * board of two or more tiles has it, under the rules "mondrian". */
MONDRIAN_API int64_t mondrian_facts_number(const mondrian_facts *facts, const char *field);

/* Tells whether a test such as "score<=8" holds: a numeric field, one of < <= = != >= >, and a
 * number. A field without a value passes no test, and the score -1 does not pass for a low one. A
 * wrong test fails with MONDRIAN_MISUSE; with NULL for `facts` and `holds`, only that is looked
 * at. */
MONDRIAN_API bool mondrian_facts_test(const mondrian_facts *facts, const char *test, bool *holds,
                                      mondrian_error *error);

/* The best published score of the Mondrian art puzzle for a side, or MONDRIAN_NONE. `proven` may be
 * NULL, and tells whether that score is known to be optimal. */
MONDRIAN_API int64_t mondrian_best_known(int side, bool *proven);

#endif
