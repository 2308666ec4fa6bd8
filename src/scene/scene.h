/* The scene: what one page shows, as a flat list of items from back to front. An item is a group
 * of shapes in one ink, and knows its role and its tile. Figures make a scene, and outputs draw it
 * and know nothing else. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/ink.h"
#include "base/memory.h"
#include "scene/text.h"

typedef enum shape {
    SHAPE_FILL,     /* the boxes, as one area; in a raster scene they lie on whole pixels */
    SHAPE_HATCH,    /* a pattern within the boxes */
    SHAPE_LINES,    /* a line from each box's corner, by a width and height that may be negative */
    SHAPE_DISCS,    /* a disc in each box */
    SHAPE_POLYGONS, /* a box for each side, as for lines; the side that closes one is left as 0 */
    SHAPE_TEXT,
    SHAPE_CLIP,  /* a polygon, outside which the items up to the next SHAPE_UNCLIP do not show */
    SHAPE_UNCLIP /* the same polygon again */
} shape;

/* Each role, and its word in an editable format. */
#define ROLES(X)                                                                                   \
    X(ROLE_BACKGROUND, "background")                                                               \
    X(ROLE_EMPTY, "empty")                                                                         \
    X(ROLE_TRAP, "trap")   /* color under the joints of tiles that no line parts */                \
    X(ROLE_TILE, "tile")   /* a whole tile; its boxes don't overlap */                             \
    X(ROLE_PIECE, "piece") /* the same, laid out loose */                                          \
    X(ROLE_TEXTURE, "texture")                                                                     \
    X(ROLE_GRID, "grid")                                                                           \
    X(ROLE_PATTERN, "pattern")                                                                     \
    X(ROLE_LINES, "lines")                                                                         \
    X(ROLE_ORNAMENT, "ornament")                                                                   \
    X(ROLE_HIGHLIGHT, "highlight")                                                                 \
    X(ROLE_FAULT, "fault")                                                                         \
    X(ROLE_GRAPH, "graph")                                                                         \
    X(ROLE_MEASURE, "measure")                                                                     \
    X(ROLE_NOTE, "note")                                                                           \
    X(ROLE_LABEL_GROUND, "backing")                                                                \
    X(ROLE_LABEL, "label")                                                                         \
    X(ROLE_AXIS, "axis")                                                                           \
    X(ROLE_TITLE, "title")                                                                         \
    X(ROLE_CAPTION, "caption")                                                                     \
    X(ROLE_FACT, "fact")                                                                           \
    X(ROLE_RULE, "rule")                                                                           \
    X(ROLE_CROP_MARKS, "crop-marks")
#define DECLARE_ROLE(name, word) name,

typedef enum role {
    ROLES(DECLARE_ROLE)
} role;

const char *role_word(role role);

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
    role role;
    ink ink;
    hatch hatch;
    double pen; /* the width of lines, or the period of a hatch */
    /* The color that a smooth shape lies on, if that is one. It lets a raster keep few colors. */
    bool has_ground;
    rgb ground;
    uint32_t tile;  /* its tile's label, for scene_string; 0 for none */
    uint32_t first; /* of its boxes, or of the scene's texts */
    uint32_t count;
} scene_item;

typedef struct scene_text {
    uint32_t string; /* for scene_string */
    bool turned;     /* it reads upward */
    text_style style;
    box lines;
    box ink;
} scene_text;

/* Where a board's cells are, for a format in which authors can point at them. */
typedef struct scene_grid {
    point corner; /* of the first cell, in the middle of its lines */
    extent cell;
    size_t first_item; /* of the board */
} scene_grid;

/* Zeroed, it is empty. A failed allocation sticks, so figures check once, at the end. */
typedef struct scene {
    extent extent;
    double dpi;              /* 0 when the picture has no physical size */
    double points_per_pixel; /* on a PDF page */
    double trim_inset;       /* from the edge of the page to where the print is cut */
    double bleed;
    bool transparent; /* where no item covers it */
    const char *font; /* or NULL for the default */
    ARRAY(scene_item) items;
    ARRAY(box) boxes;
    ARRAY(scene_text) texts;
    ARRAY(scene_grid) grids;
    buffer strings;
    ARRAY(char *) kept; /* for scene_keep_text */
    buffer description; /* for those who cannot see the picture */
    buffer board;       /* packed, for the picture to carry; it needs no escaping */
    bool failed;
} scene;

/* Keeps a copy of a tile's label that is safe to show, and returns its handle. */
uint32_t scene_keep_label(scene *scene, const char *label);

static inline const char *scene_string(const scene *scene, uint32_t handle)
{
    return handle > 0 ? scene->strings.data + handle - 1 : "";
}

static inline const box *item_boxes(const scene *scene, const scene_item *item)
{
    return &scene->boxes.items[item->first];
}

static inline const scene_text *item_text(const scene *scene, const scene_item *item)
{
    return &scene->texts.items[item->first];
}

static inline bool closes_polygon(box side)
{
    return side.width == 0 && side.height == 0;
}

static inline scene_item item_on(scene_item item, rgb ground)
{
    item.has_ground = true;
    item.ground = ground;
    return item;
}

/* Starts an item. Its boxes follow through scene_add; without any, it is dropped. */
void scene_begin(scene *scene, scene_item item);
void scene_add(scene *scene, box area);

/* Adds to an item of SHAPE_POLYGONS. Those of one item must all wind the same way. */
void scene_add_polygon(scene *scene, const point *corners, size_t count);

/* Cuts the items that follow to a polygon, until scene_unclip. Clips do not nest. */
void scene_clip(scene *scene, const point *corners, size_t count, ink outside);
void scene_unclip(scene *scene);

/* Says that the items of a board follow. */
void scene_add_grid(scene *scene, point corner, extent cell);

/* An item of one filled box. */
void scene_fill(scene *scene, role role, ink ink, box area);

/* An item of clean text, with the top left corner of its lines at `corner`. */
void scene_add_text(scene *scene, scene_item item, const char *text, const text_style *style,
                    const text_metrics *metrics, point corner, bool turned);

/* Releases text that a figure is done with, and takes over its failure, if it had one. */
void scene_absorb(scene *scene, buffer *text);

/* The same, but the text lasts as long as the scene. It is empty if memory has run out. */
const char *scene_keep_text(scene *scene, buffer *text);

/* Ends the last item. Fails if any allocation did. */
bool scene_finish(scene *scene, mondrian_error *error);

void scene_release(scene *scene);

#endif
