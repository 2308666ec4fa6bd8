/* Running a piece of work once for each allocation that it makes, with that one failing. */
#ifndef FAULTS_STARVING_H
#define FAULTS_STARVING_H

#include "base/memory.h"
#include "support/testing.h"

#include <mondrian/mondrian.h>

/* All that a caller saw. It is kept as a hash, so that noting it allocates nothing. */
typedef struct outcome {
    uint64_t hash;
    mondrian_error error;
} outcome;

/* A mondrian_write_fn whose closure is an outcome. */
bool note_bytes(void *seen, const void *data, size_t length);
void note_text(outcome *seen, const char *text);
void note_number(outcome *seen, int64_t number);
void note_tiling(outcome *seen, const mondrian_tiling *tiling);

/* Frees all that it makes, and sets the error when it returns false. */
typedef bool work(const void *input, outcome *seen);

/* Undisturbed, the work ends with `expected`. When any one allocation fails, or all from that one
 * on, it ends with MONDRIAN_NO_MEMORY or just as if undisturbed. It never leaks. */
void assert_survives(const char *name, work *run, const void *input, mondrian_status expected);

/* A cmocka group teardown that prints how many allocations were failed. */
int print_tally(void **state);

/* Options from words such as "paper=A6 poster", for mondrian_options_free. */
mondrian_options *options_of(const char *words);

#endif
