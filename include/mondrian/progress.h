/* Watching a search, and ending it early. */
#ifndef MONDRIAN_PROGRESS_H
#define MONDRIAN_PROGRESS_H

#include <mondrian/tiling.h>

/* How far a search has come. A coloring's score is its number of colors. Later releases may add
 * members at the end. */
typedef struct mondrian_progress {
    double seconds;
    int64_t best_score;  /* of the best board or coloring so far, or -1 */
    int64_t lower_bound; /* every score below it is ruled out */
    /* A board that is better than all before it, or NULL if this call brings none. It lasts for the
     * call only. */
    const mondrian_tiling *improvement;
} mondrian_progress;

/* Called on the caller's thread, several times a second and for each improvement. Returning false
 * ends the search with the best result so far. */
typedef bool (*mondrian_progress_fn)(void *closure, const mondrian_progress *progress);

#endif
