/* The table of fields, and the tests and patterns that name them. */
#ifndef FACTS_FIELDS_H
#define FACTS_FIELDS_H

#include "tiling/tiling.h"

#include <mondrian/facts.h>

/* Appends "a, b and c": the fields that these facts have, in braces, or the bare numeric ones.
 * Only the facts of a sheet have a page; `facts` may be NULL. */
void list_fact_fields(const mondrian_facts *facts, bool only_numbers, buffer *out);

/* Whether a board answers its puzzle: it is valid and complete, and where the score counts, it has
 * more than one tile. */
bool is_answer(const mondrian_facts *facts);

/* Whether its score is the best published one, and that is proven optimal. */
bool is_proven_optimal(const mondrian_facts *facts);

/* mondrian_facts_test for a test on each line, which must all hold. */
bool apply_tests(const char *lines, const mondrian_facts *facts, bool with_colors, bool *holds,
                 mondrian_error *error);

/* A file's name from a pattern, in a string to free(). Only {folder} can add folders, and none
 * leads upward. An unknown field fails with MONDRIAN_MISUSE. */
char *expand_file_name(const char *pattern, const mondrian_facts *facts, mondrian_error *error);

/* What glob() finds the files of a pattern by, if their page numbers have so many digits. The
 * caller frees it with free(). NULL when memory runs out. */
char *wildcard_for_pages(const char *pattern, int digits);

/* Fills in a title or caption. Braces round anything but a field are ordinary text. Returns where
 * the pattern first has what looks like a field and is none, such as {scroe}, or else NULL. */
const char *expand_text(const char *pattern, const mondrian_facts *facts, buffer *out);

#endif
