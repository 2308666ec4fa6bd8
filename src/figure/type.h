/* Words on the paper. Setting them measures them, and they can then be placed anywhere. */
#ifndef FIGURE_TYPE_H
#define FIGURE_TYPE_H

#include "figure/page.h"

/* The text must outlive it. Empty text has no extent. */
typedef struct text_block {
    const page *page;
    role role;
    ink ink;
    const char *text;
    text_style style;
    text_metrics metrics;
} text_block;

text_block set_text(const page *page, role role, ink ink, const char *text, text_style style);

/* The same, in smaller type if that saves the text from being cut short or within a word, and the
 * page leaves its size free. */
text_block fit_text(const page *page, role role, ink ink, const char *text, text_style style);

void place_text(const text_block *words, point corner);

static inline void place_on_baseline(const text_block *words, point start)
{
    place_text(words, (point){start.x, start.y - words->metrics.baseline});
}

/* A line across a page, on whole pixels. */
void add_rule(const page *page, box line);

/* The page's size of type, or `otherwise` if it has none. */
static inline double type_size_or(const page *page, double otherwise)
{
    return page->font_size > 0 ? page->font_size : otherwise;
}

enum {
    HEADING_TITLE,
    HEADING_SUBTITLE,
    HEADING_INTRO,
    HEADING_PARTS
};

/* Of a poster or a sheet: a title, a line below it, and a paragraph. */
typedef struct heading {
    text_block parts[HEADING_PARTS];
    double tops[HEADING_PARTS];
    extent size;
} heading;

/* A text may be NULL. */
heading set_heading(const page *page, const char *const texts[HEADING_PARTS],
                    const double sizes[HEADING_PARTS], double width);

/* If `flush`, it is the tops of the title's capitals that lie at the corner. */
void place_heading(const heading *words, point corner, bool flush);

#endif
