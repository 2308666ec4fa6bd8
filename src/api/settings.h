/* The settings of all stages, as options hold them. */
#ifndef API_SETTINGS_H
#define API_SETTINGS_H

#include "api/criteria.h"
#include "base/hash.h"
#include "figure/settings.h"
#include "output/output.h"
#include "paint/painting.h"
#include "read/read.h"
#include "rules/rules.h"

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

/* The settings that options have now, or the defaults for NULL. They last until the options change
 * or are freed. */
const settings *settings_of(const mondrian_options *options);

/* The settings of options, to be changed at once in ways that no name offers. NULL when memory runs
 * out. */
settings *options_edit(mondrian_options *options);

/* Adds the options that change a picture. A file that one names counts by its contents. */
void hash_drawing_options(hash *sum, const mondrian_options *options);

/* The rule set for a tiling, which may be NULL. */
const rule_set *settings_rules(const settings *chosen, const mondrian_tiling *tiling);

/* The paint settings, with the defaults filled in. */
bool settings_paint(const settings *chosen, paint_settings *out, mondrian_error *error);

#endif
