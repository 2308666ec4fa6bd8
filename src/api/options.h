/* The options of all stages, together. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#include "figure/figure.h"
#include "solve/solve.h"
#include "text/text.h"

typedef struct time_limit {
    bool given; /* otherwise each task has its own default */
    double seconds;
} time_limit;

/* Zeroed, these are the defaults, but for the palette. The options own the `char *` strings. */
struct mondrian_options {
    const char *rules;
    const char *from;
    const char *to;
    char *empty;
    bool steps;
    bool complete;

    paint_settings paint;
    figure_settings figure;
    char *font;
    bool explain;
    bool no_embed;

    time_limit time_limit;
    bool all;
    int jobs;
};

/* The given options, or the defaults for NULL. A default palette has no colors yet. */
const mondrian_options *options_or_defaults(const mondrian_options *options);

/* The rule set for a tiling, which may be NULL. */
const rule_set *options_rules(const mondrian_options *options, const mondrian_tiling *tiling);

/* The paint settings, with the defaults filled in. False when memory runs out. */
bool options_paint(const mondrian_options *options, paint_settings *out, mondrian_error *error);

#endif
