/* What is known of a board, by the names of fields: to select boards by, and to name files.
 *
 * The numbers are index, rows, columns, tiles, coverage, score, largest, smallest (both areas),
 * colors and page. The texts are name, folder and title. */
#ifndef MONDRIAN_FACTS_H
#define MONDRIAN_FACTS_H

#include <mondrian/tiling.h>

/* A tiling, and what it cannot tell of itself. All but the tiling may be left zero. This struct
 * never grows. */
typedef struct mondrian_facts {
    const mondrian_tiling *tiling;
    const char *name;   /* of its file, without folder and extension */
    long index;         /* in its file, from 1 */
    const char *folder; /* of its file, such as "2024/run-3" */
    int colors;
    long page;    /* of a sheet, from 1; with 0 there is no such field */
    bool running; /* the score is that of the tiles so far, though cells are empty */
} mondrian_facts;

/* The value of a numeric field, or -1 when there is none of that name. */
MONDRIAN_API int64_t mondrian_facts_number(const mondrian_facts *facts, const char *field);

/* Tells whether a test such as "score<=8" holds: a numeric field, one of < <= = != >= >, and a
 * number. A board without a score has -1, but does not pass for one with a low score. A wrong test
 * fails with MONDRIAN_MISUSE; with NULL for `facts` and `holds`, only that is looked at. */
MONDRIAN_API bool mondrian_facts_test(const mondrian_facts *facts, const char *test, bool *holds,
                                      mondrian_error *error);

/* As mondrian_file_name, with all fields. Only {folder} can add folders, and none leads upward. */
MONDRIAN_API char *mondrian_facts_file_name(const mondrian_facts *facts, const char *pattern,
                                            mondrian_error *error);

#endif
