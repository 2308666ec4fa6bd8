/* The settings of all stages, as options hold them. */
#ifndef API_SETTINGS_H
#define API_SETTINGS_H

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
    const char *to;

    paint_settings paint;
    chosen_mode color_by;
    figure_settings figure;
    bool explain;
    bool no_embed;
    output_settings output;

    time_limit time_limit;
    bool all;
    int jobs;
} settings;

/* The settings that options have now, or the defaults for NULL. They last until the options change
 * or are freed. */
const settings *settings_of(const mondrian_options *options);

/* The rule set for a tiling, which may be NULL. */
const rule_set *settings_rules(const settings *chosen, const mondrian_tiling *tiling);

/* The paint settings, with the defaults filled in. */
bool settings_paint(const settings *chosen, paint_settings *out, mondrian_error *error);

#endif
