#include "api/formats.h"

#include "base/ascii.h"

#include <mondrian/render.h>

static const format formats[] = {
    {"png", true, true, write_png, write_one_page},
    {"svg", false, true, write_svg, write_one_page},
    {"pdf", false, false, write_pdf, write_pdf_pages},
    {"html", false, false, NULL, write_gallery},
};

static const format *find_format(const char *name)
{
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (equals_in_any_case(name, formats[i].name))
            return &formats[i];
    return NULL;
}

const char *mondrian_format_of_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    const format *found = dot ? find_format(dot + 1) : NULL;
    return found ? found->name : NULL;
}

static bool check_unpaged(const format *chosen, const figure_settings *settings,
                          mondrian_error *error)
{
    return chosen->write || (settings->paper.width == 0 && !is_set(settings->size))
           || fail_misuse(error,
                          "a gallery fits the browser's window, so it takes no --paper or --size");
}

const format *usable_format(const char *name, const mondrian_options *options,
                            mondrian_error *error)
{
    const format *found = find_format(name);
    if (!found)
        set_error(error, MONDRIAN_MISUSE, "misuse",
                  "the format must be png, svg or pdf, or html for a sheet, not '%.40s'",
                  name ? name : "");
    return found && check_figure_settings(&settings_of(options)->figure, found->raster, error)
                   && check_unpaged(found, &settings_of(options)->figure, error)
               ? found
               : NULL;
}

bool mondrian_options_check(const mondrian_options *options, const char *format,
                            mondrian_error *error)
{
    return usable_format(format, options, error) != NULL;
}
