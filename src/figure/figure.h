/* Figures lay out painted boards as scenes. */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/settings.h"
#include "paint/painting.h"
#include "rules/rules.h"
#include "scene/scene.h"

#include <mondrian/facts.h>

/* The smallest feature of a board's tiles, which limits its lines. */
typedef struct feature_size {
    int narrowest; /* the width in cells of the narrowest tile, or of the narrowest arm of one */
    size least;    /* the least height of a tile, and the least width */
    bool bent;     /* some tile is no rectangle */
} feature_size;

/* A board, with all that figures may show of it. */
typedef struct subject {
    const mondrian_tiling *tiling;
    const mondrian_report *report;
    mondrian_facts facts;
    painting painting;
    touch touch;
    const coloring *explained; /* the coloring behind the painting, when asked to explain */
    feature_size features;     /* a step has those of its whole game, so that its lines stay */
    bool is_step;              /* of a game */
    bool lacks_corners;        /* those cells are no part of the board */
    bool has_faults;           /* so an explanation is about those, not about colors */
    bool blames_empty_cells;
    const struct subject *finished; /* of a board that is played tile by tile; otherwise NULL */
} subject;

/* Starts the subject of a report, still unpainted and without facts. False when memory runs out. */
bool subject_init(subject *out, const mondrian_report *report, touch rule);

static inline const subject *whole_of(const subject *part)
{
    return part->finished ? part->finished : part;
}

/* Whether the picture shows why fewer colors are not enough. A game's steps show their moves. */
static inline bool shows_witness(const subject *subject)
{
    return subject->explained && !subject->is_step && subject->explained->lower_bound >= 2
           && !subject->has_faults;
}

/* Fails when no board could be drawn with these settings. */
bool check_figure_settings(const figure_settings *settings, bool raster, mondrian_error *error);

/* The functions below fill an empty scene. Release it whether or not they succeed. */

/* One board, with its annotations. */
bool lay_out_single(const layout *layout, const subject *subject, scene *scene,
                    mondrian_error *error);

bool lay_out_poster(const layout *layout, const subject *subject, scene *scene,
                    mondrian_error *error);

/* The art alone, with a pixel for half a character of a terminal. */
bool lay_out_preview(const subject *subject, unsigned style, int columns, scene *scene,
                     mondrian_error *error);

/* The boards that wait for a page of a sheet. */
typedef struct sheet {
    const subject *const *subjects; /* at least one */
    size_t count;
    const subject *first; /* of the whole sheet, whose colors and fields the page takes */
    size_t before;        /* how many boards earlier pages show */
    size_t places;        /* how many boards to make room for */
    double tallest;       /* the greatest ratio of a board's height to its width */
    long page;            /* from 1 */
    bool paged;           /* whether it may go on to further pages */
} sheet;

/* Lays out the first few boards, or all, as the settings ask, and tells how many. */
bool lay_out_sheet(const layout *layout, const sheet *sheet, size_t *shown, scene *scene,
                   mondrian_error *error);

#endif
