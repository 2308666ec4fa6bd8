/* How text is set, and all that layout needs of the font system. */
#ifndef SCENE_TEXT_H
#define SCENE_TEXT_H

#include "scene/box.h"

#include <stdint.h>

typedef enum weight {
    WEIGHT_REGULAR = 400,
    WEIGHT_MEDIUM = 500,
    WEIGHT_BOLD = 700
} weight;

typedef struct text_style {
    double size;
    weight weight;
    double tracking;   /* extra space between letters, in ems */
    double wrap_width; /* 0 for lines of any length */
    int most_lines;    /* of a paragraph, when wrapping; what is left over becomes an ellipsis */
    bool centered;     /* the lines, to each other */
    double leading;    /* the pitch of the lines, as a multiple of the font's own; 0 for that */
} text_style;

typedef struct text_metrics {
    extent extent;   /* of the lines, with their ascent and descent */
    box ink;         /* from the top left corner of the lines */
    double baseline; /* of the first line */
    bool shortened;  /* by an ellipsis */
    bool breaks_word;
    bool colored;     /* some glyph, such as an emoji, has colors of its own */
    uint32_t missing; /* the first character that no font has, or 0 */
} text_metrics;

/* Text scales exactly, so measuring it at one size is enough. */
static inline text_metrics scale_metrics(text_metrics metrics, double by)
{
    box ink = metrics.ink;
    metrics.extent = (extent){metrics.extent.width * by, metrics.extent.height * by};
    metrics.ink = (box){ink.x * by, ink.y * by, ink.width * by, ink.height * by};
    metrics.baseline *= by;
    return metrics;
}

/* Measures valid UTF-8 in a font family, or in the default for NULL. False when memory runs out. */
typedef bool text_measurer(const char *font, const char *text, const text_style *style,
                           text_metrics *out);

#endif
