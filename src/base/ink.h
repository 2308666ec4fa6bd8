/* What a shape is printed with. Only an output resolves an ink: to RGB, CMYK, a class or a name. */
#ifndef BASE_INK_H
#define BASE_INK_H

#include "base/rgb.h"

typedef enum ink_name {
    INK_TILE, /* one of the tiles' colors, told apart by their numbers */
    INK_LINES,
    INK_PAPER,
    INK_EMPTY,
    INK_TEXT,
    INK_FAULT,
    INK_SHADE,  /* what a tint mixes in */
    INK_MARGIN, /* the white beyond the bleed */
    INK_CROP,   /* crop marks, which belong on every plate */
    INK_OWN     /* one of an emoji's colors, which has no name */
} ink_name;

typedef struct ink {
    rgb color;
    uint32_t number;
    rgb toward;   /* a tint mixes this in */
    uint8_t tint; /* in percent */
    uint8_t name; /* an ink_name */
} ink;

static inline ink ink_named(ink_name name, rgb color)
{
    return (ink){.name = (uint8_t)name, .color = color};
}

static inline rgb ink_rgb(ink given)
{
    return given.tint > 0 ? rgb_mix(given.color, given.toward, given.tint / 100.0) : given.color;
}

static inline ink ink_tinted(ink given, rgb toward, int percent)
{
    return (ink){ink_rgb(given), given.number, toward, (uint8_t)percent, given.name};
}

static inline const char *ink_word(ink given)
{
    static const char *const words[] = {"color", "lines", "paper",  "empty", "text",
                                        "fault", "shade", "margin", "crop",  ""};
    return words[given.name];
}

#endif
