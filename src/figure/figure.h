/* Figures lay out painted boards as scenes. */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/subject.h"
#include "scene/scene.h"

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

/* The art and its axes alone, as small as on a sheet. */
bool lay_out_thumbnail(const layout *layout, const subject *subject, scene *scene,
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
