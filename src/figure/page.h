/* The page that a figure is laid out on: its units, its size, and a printer's bleed and marks. */
#ifndef FIGURE_PAGE_H
#define FIGURE_PAGE_H

#include "figure/figure.h"

enum {
    DEFAULT_SIZE = 1024,
    MAX_RASTER_SIDE = 65535,
    MAX_VECTOR_SIDE = 1000000, /* cairo's coordinates end soon after */
    POSTER_CREAM = 0xFBFAF6
};

typedef struct page {
    const layout *layout;
    const figure_settings *settings;
    scene *scene;
    diagnostics *warnings;
    double dpi;
    extent fixed;      /* the sides that the settings give it, or 0 by 0 */
    double size;       /* the picture's longer side in whole pixels, as given or by default */
    double reference;  /* the longer side, of which percentages are taken */
    length border;     /* as given, or as a figure chose it for all its boards */
    double font_size;  /* likewise; 0 leaves the size of each text to its figure */
    double board_side; /* on a sheet, the usual longer side of a board, which sizes labels; or 0 */
    long number;       /* on a sheet, from 1 */
    bool fills_room;   /* art is stretched to the shape of the room that it is given */
    ink paper;
    ink text;  /* readable on the paper */
    ink muted; /* likewise, for minor text */
    box trim;  /* what remains after cutting; known once the page is open */
} page;

page page_new(const layout *layout, const scheme *colors, scene *scene);

/* A softer tone of an ink that is still readable on a ground. */
ink muted_on(ink text, rgb ground);

static inline bool has_paper(const figure_settings *settings)
{
    return settings->paper.width > 0;
}

static inline bool has_longer_side(const figure_settings *settings)
{
    return is_set(settings->size.side) && !is_set(settings->size.height);
}

/* Whether the settings give the page both its sides. */
static inline bool is_fixed(const figure_settings *settings)
{
    return has_paper(settings) || is_set(settings->size.height);
}

/* Those sides, or else a page in the shape of the A series. */
extent page_poster_extent(const page *page);

double page_pixels(const page *page, length given);

/* Sets the page's size, and lays down paper, unless it is `covered` anyway, and crop marks. */
bool page_open(page *page, extent trim, bool covered, mondrian_error *error);

/* The whole pixels of an open page that are printed, up to the edge of the bleed. */
box page_bleed_box(const page *page);

static inline bool fail_no_room(mondrian_error *error)
{
    return fail_as(error, MONDRIAN_REFUSED, "no-room",
                   "the art does not fit the page with this size, margin, border and text");
}

/* Empty text has no extent. */
text_metrics page_measure(const page *page, const char *text, const text_style *style);

#endif
