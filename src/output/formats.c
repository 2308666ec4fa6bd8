#include "output/output.h"

#include "base/ascii.h"

#include <stdio.h>

extern const output png_output, svg_output, pdf_output, tikz_output, gif_output, gallery_output;

/* clang-format off */
static const format formats[] = {
    {{"png", "png", "pixels", .raster = true, .binary = true},
     .output = &png_output, .carries_board = true},
    {{"svg", "svg", "vectors for the web, which CSS can restyle", .raster = false},
     .output = &svg_output, .carries_board = true},
    {{"pdf", "pdf", "vectors for print", .binary = true, .paged = true},
     .output = &pdf_output},
    {{"tikz", "tex", "a tikzpicture for LaTeX, in the document's font", .raster = false},
     .output = &tikz_output, .always_physical = true},
    {{"gif", "gif", "an animation", .raster = true, .binary = true, .paged = true, .animated = true},
     .output = &gif_output},
    {{"html", "html", "a gallery to browse; for sheets only", .paged = true, .gallery = true},
     .output = &gallery_output},
};
/* clang-format on */

const mondrian_format *mondrian_format_at(size_t index)
{
    return index < COUNT_OF(formats) ? &formats[index].shown : NULL;
}

const format *find_format(const char *name, mondrian_error *error)
{
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (equals_in_any_case(name, formats[i].shown.name))
            return &formats[i];
    char names[100] = "";
    for (size_t i = 0, used = 0; i < COUNT_OF(formats); i++, used = strlen(names))
        snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "",
                 formats[i].shown.name);
    set_error(error, MONDRIAN_MISUSE, "misuse", "the format must be one of %s, not '%.40s'", names,
              name ? name : "");
    return NULL;
}
