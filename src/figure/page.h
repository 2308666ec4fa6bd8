/* The page that a figure is laid out on: its units, its size, and a printer's bleed and marks. */
#ifndef FIGURE_PAGE_H
#define FIGURE_PAGE_H

#include "figure/figure.h"

enum {
    DEFAULT_SIZE = 1024
};

typedef struct page {
    const studio *studio;
    const figure_settings *settings;
    scene *scene;
    double dpi;
    double reference; /* the longer side, of which percentages are taken */
    rgb paper;
    rgb text;  /* readable on the paper */
    rgb muted; /* likewise, for minor text */
    box trim;  /* what remains after cutting; known once the page is open */
} page;

/* `white` is the paper's color unless the palette names one. */
page page_new(const studio *studio, const palette *palette, rgb white, scene *scene);

static inline bool has_paper(const figure_settings *settings)
{
    return settings->paper.width > 0;
}

/* The paper's size in pixels, turned if the settings ask for it. */
extent page_paper(const page *page);

double page_pixels(const page *page, length given);

/* The picture's longer side in whole pixels, as `size` or its default gives it. */
double page_size(const page *page);

/* Sets the page's size, and lays down paper, unless it is `covered` anyway, and crop marks. */
bool page_open(page *page, extent trim, bool covered, mondrian_error *error);

static inline bool fail_no_room(mondrian_error *error)
{
    return fail_as(error, MONDRIAN_REFUSED, "no-room",
                   "the art does not fit the page with this size, margin, border and text");
}

/* Text that is measured and ready to be placed. Empty text has no extent. */
typedef struct paragraph {
    const char *text;
    text_style style;
    text_metrics metrics;
} paragraph;

paragraph page_measure(const page *page, const char *text, text_style style);

/* The same, in smaller type if that saves the text from being cut short or within a word. */
paragraph page_fit(const page *page, const char *text, text_style style);

void page_place(const page *page, const paragraph *words, point corner);

#endif
