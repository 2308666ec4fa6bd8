#include "paint/color_space.h"

#include <math.h>

rgb rgb_from_shares(const double *values)
{
    rgb color = 0;
    for (int i = 0; i < 3; i++)
        color = color << 8 | (rgb)lround(255 * fmin(fmax(values[i], 0), 1));
    return color;
}

/* A pure hue, squeezed between a lowest and a highest channel. */
static rgb rgb_from_hue(double degrees, double low, double high)
{
    double shares[3];
    for (int i = 0; i < 3; i++) {
        double hour = fmod(fmod(degrees, 360) / 30 + 12 + 8 * i, 12);
        shares[i] = high - (high - low) * fmax(0, fmin(1, fmin(hour - 2, 10 - hour) / 2));
    }
    return rgb_from_shares(shares);
}

rgb rgb_from_hsl(const double *values)
{
    double reach = values[1] * fmin(values[2], 1 - values[2]);
    return rgb_from_hue(values[0], values[2] - reach, values[2] + reach);
}

rgb rgb_from_hwb(const double *values)
{
    double sum = fmax(1, values[1] + values[2]);
    return rgb_from_hue(values[0], values[1] / sum, 1 - values[2] / sum);
}

rgb rgb_from_cmyk(const double *values)
{
    double light = 1 - values[3];
    return rgb_from_shares(
        (double[]){(1 - values[0]) * light, (1 - values[1]) * light, (1 - values[2]) * light});
}

/* The matrix leads from `values` to linear light. */
static rgb rgb_from_linear(const double matrix[3][3], const double *values)
{
    double shares[3];
    for (int i = 0; i < 3; i++) {
        double light =
            matrix[i][0] * values[0] + matrix[i][1] * values[1] + matrix[i][2] * values[2];
        shares[i] = light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
    }
    return rgb_from_shares(shares);
}

rgb rgb_from_lab(const double *values)
{
    static const double from_xyz[3][3] = {{3.1341359, -1.6173863, -0.4906619},
                                          {-0.9787955, 1.9162546, 0.0334427},
                                          {0.0719554, -0.2289768, 1.4053861}};
    static const double white[3] = {0.9642957, 1, 0.8251046};
    double y = (values[0] + 16) / 116;
    double xyz[3] = {y + values[1] / 500, y, y - values[2] / 200};
    for (int i = 0; i < 3; i++)
        xyz[i] = white[i] * (xyz[i] > 6.0 / 29 ? pow(xyz[i], 3) : (116 * xyz[i] - 16) * 27 / 24389);
    return rgb_from_linear(from_xyz, xyz);
}

rgb rgb_from_oklab(const double *values)
{
    static const double to_cones[3][2] = {
        {0.3963378, 0.2158038}, {-0.1055613, -0.0638542}, {-0.0894842, -1.2914855}};
    static const double from_cones[3][3] = {{4.0767417, -3.3077116, 0.2309699},
                                            {-1.2684380, 2.6097574, -0.3413194},
                                            {-0.0041961, -0.7034186, 1.7076147}};
    double cones[3];
    for (int i = 0; i < 3; i++)
        cones[i] = pow(values[0] + to_cones[i][0] * values[1] + to_cones[i][1] * values[2], 3);
    return rgb_from_linear(from_cones, cones);
}

static rgb rgb_from_polar(color_conversion *convert, const double *values)
{
    double angle = values[2] * acos(-1) / 180;
    return convert((double[]){values[0], values[1] * cos(angle), values[1] * sin(angle)});
}

rgb rgb_from_lch(const double *values)
{
    return rgb_from_polar(rgb_from_lab, values);
}

rgb rgb_from_oklch(const double *values)
{
    return rgb_from_polar(rgb_from_oklab, values);
}
