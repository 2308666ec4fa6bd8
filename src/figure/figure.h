/* Figures: they lay out painted boards as scenes. */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/length.h"
#include "paint/painting.h"
#include "rules/rules.h"

enum {
    MAX_RASTER_SIDE = 65535,
    MAX_VECTOR_SIDE = 1000000 /* cairo's coordinates end soon after */
};

typedef enum label_kind {
    LABELS_UNSET, /* each figure decides */
    LABELS_NONE,
    LABELS_LETTER,
    LABELS_SIZE,
    LABELS_AREA
} label_kind;

typedef enum sort_order {
    SORT_NONE,
    SORT_SCORE,
    SORT_SIZE
} sort_order;

/* Zeroed, these are the defaults. The strings are clean UTF-8, or NULL. */
typedef struct figure_settings {
    length size;
    length cell;
    length border;
    length margin;

    extent paper; /* in inches */
    double dpi;
    length bleed;
    bool landscape;
    bool crop_marks;
    bool poster;

    label_kind labels;
    bool grid;
    bool axes;
    bool graph;
    bool patterns;
    const char *title;
    const char *caption;
    const char *highlight;

    int columns;
    sort_order sort;
} figure_settings;

/* A board, with all that figures may show of it. */
typedef struct subject {
    const mondrian_tiling *tiling;
    const mondrian_report *report;
    const paint_settings *paint;
    painting painting;
    const coloring *explained; /* the coloring behind the painting, when asked to explain */
    const char *name;          /* of its file, for the {name} field */
    long index;
    size_t position; /* on a sheet, before sorting, from 1 */
} subject;

/* What a figure is laid out with. */
typedef struct studio {
    const figure_settings *settings;
    measurer measurer;
    bool raster;
} studio;

/* Fails when no board could be drawn with these settings. */
bool check_figure_settings(const figure_settings *settings, bool raster, mondrian_error *error);

/* Whether each of a list of labels, such as "A,B", is that of some tile. */
bool has_all_labels(const mondrian_tiling *tiling, const char *list);

/* The functions below fill an empty scene. Release it whether or not they succeed. */

/* One board: the art with its annotations, or a poster. */
bool lay_out_board(const studio *studio, const subject *subject, scene *scene,
                   mondrian_error *error);

/* The art alone, with a pixel for half a character of a terminal. */
bool lay_out_preview(const subject *subject, int columns, scene *scene, mondrian_error *error);

/* The art alone, as small as on a sheet. */
bool lay_out_thumbnail(const studio *studio, const subject *subject, scene *scene,
                       mondrian_error *error);

typedef struct sheet {
    const subject **subjects; /* at least one */
    size_t count;
    bool paged; /* whether it may go on to further pages */
} sheet;

/* What a board is sorted by. Boards without a score come after those with one. */
uint64_t sort_key(const subject *subject, sort_order order);

/* Sorts the boards, and keeps equals in their order. False when memory runs out. */
bool sort_sheet(sheet *sheet, sort_order order);

/* The page of a sheet that starts with board `*next`. Moves `*next` past the page's last board. */
bool lay_out_sheet(const studio *studio, const sheet *sheet, size_t *next, scene *scene,
                   mondrian_error *error);

#endif
