#include "base/rgb.h"

#include <math.h>

rgb pixel_color(pixel color)
{
    uint32_t alpha = color >> 24;
    rgb plain = 0;
    for (int i = 0; alpha > 0 && i < 3; i++)
        plain = plain << 8 | (rgb_channel(color, i) * 255U + alpha / 2) / alpha;
    return plain;
}

int nearest_pixel(const pixel *choices, int count, pixel color)
{
    int best = 0;
    for (int i = 0, least = INT32_MAX; i < count; i++) {
        int distance = 0;
        for (int j = 0; j < 4; j++) {
            int gap = pixel_byte(color, j) - pixel_byte(choices[i], j);
            distance += gap * gap;
        }
        best = distance < least ? i : best;
        least = distance < least ? distance : least;
    }
    return best;
}

rgb rgb_mix(rgb from, rgb to, double share)
{
    rgb mixed = 0;
    for (int channel = 0; channel < 3; channel++) {
        double value = rgb_channel(from, channel) * (1 - share) + rgb_channel(to, channel) * share;
        mixed = mixed << 8 | (rgb)lround(value);
    }
    return mixed;
}

static double luminance(rgb color)
{
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        double value = rgb_channel(color, channel) / 255.0;
        sum += weights[channel]
               * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double rgb_contrast(rgb a, rgb b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio >= 1 ? ratio : 1 / ratio;
}

rgb rgb_readable_on(rgb ground, rgb preferred)
{
    const double enough = 4.5;
    if (rgb_contrast(ground, preferred) >= enough)
        return preferred;
    return rgb_contrast(ground, RGB_WHITE) >= enough ? RGB_WHITE : RGB_BLACK;
}
