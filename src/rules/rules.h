/* The rule sets, and the report that one makes of a tiling. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "tiling/tiling.h"

#include <mondrian/options.h>

/* Adds a diagnostic for each place where a tiling breaks one rule. */
typedef void (*rule)(const mondrian_tiling *tiling, diagnostics *found);

typedef struct rule_set {
    mondrian_choice choice;
    const char *noun;        /* what its tiles are called; the plural adds an s */
    rule rules[5];           /* up to the first NULL */
    const char *empty_label; /* what its puzzle writes for an empty cell, if that is not `_` */
    int open_cells;          /* how many cells a complete board leaves empty */
    bool scored;             /* whether no two tiles are alike, and the score counts */
    bool needs_shapes;       /* whether a game's moves can break its rules */
} rule_set;

struct mondrian_report {
    refcount refcount;
    mondrian_tiling *tiling; /* held */
    const rule_set *rules;
    diagnostics diagnostics;
    bool readable;
    bool valid;
    bool complete;
};

/* The rule set at an index from 0, or NULL past the last one. The first is the default. */
const rule_set *rule_set_at(size_t index);

/* NULL when there is none of that name. */
const rule_set *rule_set_named(const char *name);

/* mondrian_check, with a rule set in place of options. */
mondrian_report *check_tiling(const mondrian_tiling *tiling, const rule_set *rules,
                              bool must_be_complete, mondrian_error *error);

#endif
