/* Lists of rectangles whose numbers nothing names. */
#ifndef READ_FORMS_NUMBERS_H
#define READ_FORMS_NUMBERS_H

#include "base/sort.h"
#include "read/decide.h"
#include "read/table.h"

/* What the same rows are like as cells. */
typedef struct grid_evidence {
    bool has_large_tiles;
    bool has_zero;
    bool splits_labels; /* some label but 0 is in two places */
    bool forms_regions; /* none is, and the tiles are large or numbered in turn */
    int lowest;
    int highest; /* label, or HUGE_NUMBER if one is no number */
} grid_evidence;

/* Proposes each order of the columns that makes a board. True if the rows are surely no grid; the
 * readings may then be faulty ones. */
bool propose_lists(read_state *reader, const table *rows, grid_evidence as_grid, readings *all);

/* Whether rows of numbers count iterations or nodes, as a log's progress does. */
bool is_progress(const table *rows, grid_evidence as_grid);

/* The hashes of some labels. Zeroed, it is empty. */
typedef struct label_set {
    ARRAY(keyed) hashes;
    bool failed;
} label_set;

void label_set_add(label_set *set, substring label);

/* Releases the set too. */
bool label_set_has_repeats(read_state *reader, label_set *set);

#endif
