#include "paint/color_name.h"

#include <pango/pango.h>

bool parse_color_name(const char *text, uint32_t *rgba)
{
    PangoColor color;
    guint16 alpha;
    if (!pango_color_parse_with_alpha(&color, &alpha, text))
        return false;
    const uint32_t channels[] = {color.red, color.green, color.blue, alpha};
    *rgba = 0;
    for (int i = 0; i < 4; i++)
        *rgba = *rgba << 8 | channels[i] >> 8;
    return true;
}
