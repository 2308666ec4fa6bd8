/* What follows from several settings together. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "api/settings.h"

#include "figure/styles/styles.h"

#include <sched.h>
#include <unistd.h>

static const double COLORING_SECONDS = 30;

const rule_set *settings_rules(const settings *chosen, const mondrian_tiling *tiling)
{
    const char *name = chosen->rules ? chosen->rules : tiling ? tiling->origin.rules : NULL;
    const rule_set *named = name ? rule_set_named(name) : NULL;
    return named ? named : rule_set_at(0);
}

bool settings_paint(const settings *chosen, paint_settings *out, mondrian_error *error)
{
    *out = chosen->paint;
    out->color_by = chosen->read.explain     ? COLOR_BY_MINIMUM
                    : chosen->color_by.given ? chosen->color_by.mode
                                             : style_color_by(&chosen->figure);
    out->no_lines = is_set(chosen->figure.border) && chosen->figure.border.value == 0;
    out->search.time_limit =
        chosen->time_limit.given ? chosen->time_limit.seconds : COLORING_SECONDS;
    return out->palette.pigment_count > 0
           || load_default_palette(out->color_by, &out->palette, error);
}

int32_t mondrian_options_palette_color(const mondrian_options *options, size_t index)
{
    palette colors = settings_of(options)->paint.palette;
    bool found = (colors.pigment_count > 0 || palette_load(DEFAULT_PALETTE, &colors, NULL))
                 && index < (size_t)colors.pigment_count;
    return found ? (int32_t)colors.pigments[index] : -1;
}

static int usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

int mondrian_options_jobs(const mondrian_options *options)
{
    int jobs = settings_of(options)->jobs;
    return jobs > 0 ? jobs : usable_cores();
}

const char *mondrian_version(void)
{
    return MONDRIAN_VERSION;
}
