/* Words on the paper. */
#ifndef FIGURE_PANELS_TEXT_H
#define FIGURE_PANELS_TEXT_H

#include "figure/page.h"
#include "figure/panels/panel.h"

/* The text must outlive it. Empty text has no size. */
typedef struct text_panel {
    panel panel;
    const page *page;
    role role;
    ink ink;
    const char *text;
    text_style style;
    text_metrics metrics;
} text_panel;

text_panel set_text(const page *page, role role, ink ink, const char *text, text_style style);

/* The same, in smaller type if that saves the text from being cut short or within a word, and the
 * page leaves its size free. */
text_panel fit_text(const page *page, role role, ink ink, const char *text, text_style style);

/* The same, but one line of somewhat smaller type wins over a second line with one word. */
text_panel fit_headline(const page *page, role role, ink ink, const char *text, text_style style);

/* The page's size of type, or `otherwise` if it has none. */
static inline double type_size_or(const page *page, double otherwise)
{
    return page->font_size > 0 ? page->font_size : otherwise;
}

static inline void place_on_baseline(const text_panel *words, point start)
{
    place(&words->panel, (point){start.x, start.y - words->metrics.baseline});
}

#endif
