#include "paint/scheme.h"

#include "paint/fill.h"

static const double TONED_CONTRAST = 1.8;
static const double TONE_STEP = 0.04;

enum {
    OTHER_HUE = 80, /* colors this far apart in a channel differ even when equally light */
    LEAST_EMPTY_GAP = 16,
    MOST_EMPTY_STEPS = 12,
    DARK_PAGE = 0x14161C
};

static int widest_gap(rgb a, rgb b)
{
    int gap = 0;
    for (int channel = 0; channel < 3; channel++)
        gap = max_int(gap, abs(rgb_channel(a, channel) - rgb_channel(b, channel)));
    return gap;
}

bool vanishes(rgb color, rgb lines)
{
    return widest_gap(color, lines) < OTHER_HUE && rgb_contrast(color, lines) < LEAST_LINE_CONTRAST;
}

static bool is_dark(rgb color)
{
    return rgb_contrast(color, RGB_WHITE) > rgb_contrast(color, RGB_BLACK);
}

static rgb opposite_of(rgb color)
{
    return is_dark(color) ? RGB_WHITE : RGB_BLACK;
}

rgb shown_against(rgb color, rgb lines, double contrast)
{
    if (!vanishes(color, lines))
        return color;
    rgb toned = color;
    for (int step = 1; rgb_contrast(toned, lines) < contrast; step++)
        toned = rgb_mix(color, opposite_of(lines), step * TONE_STEP);
    return toned;
}

scheme scheme_of(const paint_settings *settings, const palette *palette)
{
    scheme colors = {palette->ink,        palette->empty,       palette->paper,
                     settings->ink.given, palette->names_paper, settings->background.none};
    rgb rest;
    if (settings->ink.given)
        colors.lines = settings->ink.color;
    else if (fills_the_rest(settings->fill, &rest) && vanishes(rest, colors.lines))
        colors.lines = opposite_of(rest);

    /* On no paper, the ink tells what kind of page the picture is meant for. */
    bool implied = colors.transparent && settings->ink.given;
    if (implied || (settings->background.given && !colors.transparent)) {
        colors.paper = !implied                ? settings->background.color
                       : is_dark(colors.lines) ? RGB_WHITE
                                               : DARK_PAGE;
        colors.names_paper = true;
        if (is_dark(colors.paper) != is_dark(palette->paper))
            colors.empty = rgb_mix(colors.paper, opposite_of(colors.paper), 0.12);
    }
    colors.empty = shown_against(colors.empty, colors.lines, TONED_CONTRAST);
    return colors;
}

void set_pigments_apart(palette *palette, rgb lines)
{
    const struct palette before = *palette;
    int placed = 0;
    for (int late = 0; late < 2 && placed < before.pigment_count; late++)
        for (int i = 0; i < before.pigment_count; i++) {
            if (vanishes(before.pigments[i], lines) != late)
                continue;
            palette->pigments[placed] = shown_against(before.pigments[i], lines, TONED_CONTRAST);
            palette->names[placed] = before.names[i];
            palette->claimed[placed++] = before.claimed[i];
        }
}

void set_empty_apart(scheme *scheme, const rgb *colors, size_t count)
{
    for (int step = 0; step < MOST_EMPTY_STEPS; step++) {
        rgb toned = rgb_mix(scheme->empty, opposite_of(scheme->empty), step * TONE_STEP);
        size_t apart = 0;
        while (apart < count && widest_gap(toned, colors[apart]) >= LEAST_EMPTY_GAP)
            apart++;
        if (apart == count && !vanishes(toned, scheme->lines)) {
            scheme->empty = toned;
            return;
        }
    }
}
