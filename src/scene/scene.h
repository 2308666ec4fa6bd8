/* The scene: a flat list of shapes and text, in pixels from the top left corner of the page.
 * Figures make one, and back ends draw it and know nothing else. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/buffer.h"
#include "base/memory.h"
#include "base/rgb.h"

typedef struct point {
    double x;
    double y;
} point;

typedef struct extent {
    double width;
    double height;
} extent;

typedef struct box {
    double x;
    double y;
    double width;
    double height;
} box;

static inline box box_inset(box outer, double by)
{
    return (box){outer.x + by, outer.y + by, outer.width - 2 * by, outer.height - 2 * by};
}

static inline point box_center(box area)
{
    return (point){area.x + area.width / 2, area.y + area.height / 2};
}

static inline box box_around(point center, extent sides)
{
    return (box){center.x - sides.width / 2, center.y - sides.height / 2, sides.width,
                 sides.height};
}

/* The part in both. A side of 0 or less means that they don't overlap. */
box box_intersection(box a, box b);

/* The whole pixels that hold a box. */
box box_round_outward(box area);

typedef enum weight {
    WEIGHT_REGULAR = 400,
    WEIGHT_MEDIUM = 500,
    WEIGHT_BOLD = 700
} weight;

typedef struct text_style {
    double size;
    weight weight;
    rgb color;
    double tracking;   /* extra space between letters, in ems */
    double wrap_width; /* 0 for one line of any length */
    int most_lines;    /* when wrapping; what is left over becomes an ellipsis */
    bool centered;     /* the lines, to each other */
} text_style;

typedef struct text_metrics {
    extent extent;   /* of the lines, with their ascent and descent */
    box ink;         /* from the top left corner of the lines */
    double baseline; /* of the first line */
    bool shortened;  /* by an ellipsis */
    bool breaks_word;
} text_metrics;

/* All that layout needs of the font system. */
typedef struct measurer {
    text_metrics (*measure)(void *closure, const char *text, const text_style *style);
    void *closure;
} measurer;

typedef enum shape {
    SHAPE_FILL,  /* the boxes, as one path; in a raster scene they lie on whole pixels */
    SHAPE_HATCH, /* a pattern within the boxes */
    SHAPE_LINES, /* a line from each box's corner, by a width and height that may be negative */
    SHAPE_DISCS, /* a disc in each box */
    SHAPE_TEXT   /* lines of text in one box */
} shape;

typedef enum hatch {
    HATCH_RISING,
    HATCH_DOTS,
    HATCH_CROSSED,
    HATCH_LEVEL,
    HATCH_FALLING,
    HATCH_UPRIGHT,
    HATCH_COUNT
} hatch;

typedef struct scene_item {
    shape shape;
    rgb color;
    double pen; /* the width of lines, or the period of a hatch */
    hatch hatch;
    size_t text; /* an offset into the scene's texts */
    text_style style;
    bool turned; /* the text reads upward */
    size_t first_box;
    size_t box_count;
    box bounds; /* of its ink; not kept for a fill */
} scene_item;

/* Zeroed, it is empty. A failed allocation sticks, so figures check once, at the end. */
typedef struct scene {
    extent extent;
    double dpi;              /* 0 when the picture has no physical size */
    double points_per_pixel; /* on a PDF page */
    double trim_inset;       /* from the edge of the page to where the print is cut */
    double bleed;
    ARRAY(scene_item) items; /* from back to front */
    ARRAY(box) boxes;
    buffer texts;
    buffer title;
    buffer description; /* for those who cannot see the picture */
    bool hides_tiles;   /* some are too small to show between the lines */
    bool failed;
} scene;

/* Starts an item. Its boxes follow through scene_add; without any, it is dropped. */
void scene_begin(scene *scene, scene_item item);
void scene_add(scene *scene, box area);

/* An item of one filled box. */
void scene_fill(scene *scene, rgb color, box area);

/* Text with the top left corner of its box at `corner`. It must be valid UTF-8. */
void scene_text(scene *scene, const char *text, const text_style *style,
                const text_metrics *metrics, point corner, bool turned);

/* Releases text that a figure is done with, and takes over its failure, if it had one. */
void scene_absorb(scene *scene, buffer *text);

/* Fails if any allocation did. */
bool scene_check(const scene *scene, mondrian_error *error);

void scene_release(scene *scene);

#endif
