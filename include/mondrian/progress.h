/* Watching long work, and ending it early. */
#ifndef MONDRIAN_PROGRESS_H
#define MONDRIAN_PROGRESS_H

#include <mondrian/tiling.h>

typedef enum mondrian_stage {
    MONDRIAN_COLORING,
    MONDRIAN_SOLVING,
    MONDRIAN_READING, /* a selection goes through its boards, or is about to wait for one */
    MONDRIAN_DRAWING  /* a document's file grows */
} mondrian_stage;

/* How far the work has come. A coloring's score is its number of colors. Later releases may add
 * members at the end. */
typedef struct mondrian_progress {
    double seconds;
    int64_t best_score;  /* of the best board or coloring so far, or -1 */
    int64_t lower_bound; /* every score below it is ruled out */
    /* A board that is better than all before it, or NULL if this call brings none. It lasts for the
     * call only. */
    const mondrian_tiling *improvement;
    mondrian_stage stage;

    /* These tell of a selection while it reads or draws. */
    size_t boards; /* that it has come to */
    double share;  /* of the input that those are, or 0 when its length is unknown */
    size_t bytes;  /* that were drawn */
} mondrian_progress;

/* Called on the caller's thread, several times a second and for each improvement. Returning false
 * ends a search with the best result so far, and in a selection all later ones too. It cancels
 * reading and drawing. */
typedef bool (*mondrian_progress_fn)(void *closure, const mondrian_progress *progress);

#endif
