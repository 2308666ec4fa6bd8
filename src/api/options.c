/* The life of options, and what follows from several of them together. */
#include "api/options.h"

static const double COLORING_SECONDS = 30;

mondrian_options *mondrian_options_new(void)
{
    mondrian_options *options = allocate(1, sizeof *options);
    if (options && options_paint(options_or_defaults(NULL), &options->paint, NULL))
        return options;
    free(options);
    return NULL;
}

void mondrian_options_free(mondrian_options *options)
{
    if (!options)
        return;
    free(options->empty);
    free(options->font);
    free(options->figure.title);
    free(options->figure.caption);
    free(options->figure.highlight);
    free(options);
}

const mondrian_options *options_or_defaults(const mondrian_options *options)
{
    static const mondrian_options defaults;
    return options ? options : &defaults;
}

const rule_set *options_rules(const mondrian_options *options, const mondrian_tiling *tiling)
{
    const char *name = options->rules ? options->rules : tiling ? tiling->rules : NULL;
    const rule_set *named = name ? rule_set_named(name) : NULL;
    return named ? named : rule_set_at(0);
}

bool options_paint(const mondrian_options *options, paint_settings *out, mondrian_error *error)
{
    *out = options->paint;
    out->search.time_limit =
        options->time_limit.given ? options->time_limit.seconds : COLORING_SECONDS;
    return out->palette.pigment_count > 0 || palette_load("classic", &out->palette, error);
}

int32_t mondrian_options_palette_color(const mondrian_options *options, size_t index)
{
    paint_settings paint;
    bool found = options_paint(options_or_defaults(options), &paint, NULL)
                 && index < (size_t)paint.palette.pigment_count;
    return found ? (int32_t)paint.palette.pigments[index] : -1;
}
