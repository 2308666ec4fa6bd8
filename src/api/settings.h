/* The settings of all stages, as options hold them. */
#ifndef API_SETTINGS_H
#define API_SETTINGS_H

#include "base/hash.h"
#include "figure/settings.h"
#include "output/output.h"
#include "paint/painting.h"
#include "read/read.h"
#include "rules/rules.h"

enum {
    MOST_OPTIONS = 96
};

typedef struct shard {
    long number; /* from 1 */
    long count;  /* 0 for the whole input */
} shard;

/* Zeroed, they select all boards in their order. */
typedef struct selection_settings {
    const char *pick;
    const char *where; /* one test a line */
    const char *sort;
    long limit;
    shard shard;
    bool unique;
    bool best;
    bool recursive;
} selection_settings;

typedef struct place_range {
    long first;
    long last;
} place_range;

typedef ARRAY(place_range) place_ranges;

typedef struct time_limit {
    bool given; /* otherwise each task has its own default */
    double seconds;
} time_limit;

typedef struct chosen_mode {
    bool given; /* otherwise the style decides */
    color_by mode;
} chosen_mode;

/* Zeroed, these are the defaults. The strings last as long as the settings. */
typedef struct settings {
    const char *rules;
    bool complete;
    bool strict; /* a warning refuses its board */
    read_settings read;
    selection_settings selection;
    const char *to;

    paint_settings paint;
    chosen_mode color_by;
    figure_settings figure;
    output_settings output;
    const char *format;
    const char *manifest;
    bool skip_existing;

    time_limit time_limit;
    bool all;
    int jobs;
} settings;

/* Pictures share the options that they were made with, which then no longer change. */
struct mondrian_options {
    refcount refcount;
    settings settings;
    struct given_value *values[MOST_OPTIONS]; /* for each row of the table; NULL if it is not set */
};

/* The settings that options have now, or the defaults for NULL. */
const settings *settings_of(const mondrian_options *options);

/* Fills an empty array, by the ranges' first places. Free its items either way. */
bool parse_picks(const char *text, place_ranges *out, mondrian_error *error);

/* Adds the options that change a picture. A file that one names counts by its contents. */
void hash_drawing_options(hash *sum, const mondrian_options *options);

/* The rule set for a tiling, which may be NULL. */
const rule_set *settings_rules(const settings *chosen, const mondrian_tiling *tiling);

/* The paint settings, with the defaults filled in. */
bool settings_paint(const settings *chosen, paint_settings *out, mondrian_error *error);

#endif
