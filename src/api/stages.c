/* The public functions that hand options on to one stage. */
#include "api/options.h"
#include "figure/fields.h"

#include <math.h>
#include <mondrian/file.h>

const char *mondrian_version(void)
{
    return MONDRIAN_VERSION;
}

mondrian_reader *mondrian_reader_new(FILE *stream, const mondrian_options *options,
                                     mondrian_error *error)
{
    options = options_or_defaults(options);
    const char *empty = options->empty ? options->empty : options_rules(options, NULL)->empty_label;
    return reader_new(stream, &(read_settings){options->from, empty, options->steps}, error);
}

bool mondrian_tiling_write(const mondrian_tiling *tiling, const mondrian_options *options,
                           mondrian_write_fn write, void *closure, mondrian_error *error)
{
    options = options_or_defaults(options);
    write_settings settings = {options->to, options_rules(options, tiling)->empty_label};
    sink out = {write, closure, false};
    return tiling_check_intact(tiling, error) && write_tiling(tiling, &settings, &out, error);
}

mondrian_report *mondrian_check(const mondrian_tiling *tiling, const mondrian_options *options,
                                mondrian_error *error)
{
    options = options_or_defaults(options);
    return check_tiling(tiling, options_rules(options, tiling), options->complete, error);
}

mondrian_coloring *mondrian_color(const mondrian_tiling *tiling, const mondrian_options *options,
                                  mondrian_error *error)
{
    paint_settings settings;
    if (!tiling_check_intact(tiling, error)
        || !options_paint(options_or_defaults(options), &settings, error))
        return NULL;
    return color_tiling(tiling, &settings, error);
}

mondrian_solution *mondrian_solve(int rows, int columns, const mondrian_options *options,
                                  mondrian_progress_fn progress, void *closure,
                                  mondrian_error *error)
{
    options = options_or_defaults(options);
    solve_settings settings = {
        .rules = options_rules(options, NULL)->choice.name,
        .all = options->all,
        .jobs = options->jobs,
        .time_limit = options->time_limit.given ? options->time_limit.seconds : INFINITY,
        .progress = progress,
        .closure = closure,
    };
    return solve_puzzle((size){rows, columns}, &settings, error);
}

char *mondrian_file_name(const char *pattern, const mondrian_tiling *tiling, const char *name,
                         long index, mondrian_error *error)
{
    buffer expanded = {0};
    char *path = NULL;
    if (expand_file_name(pattern, &(field_values){tiling, name, index}, &expanded, error)) {
        path = buffer_take(&expanded);
        if (!path)
            fail_memory(error);
    }
    buffer_release(&expanded);
    return path;
}
