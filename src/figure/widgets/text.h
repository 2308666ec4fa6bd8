/* Words on the paper. */
#ifndef FIGURE_WIDGETS_TEXT_H
#define FIGURE_WIDGETS_TEXT_H

#include "figure/page.h"
#include "figure/widgets/widget.h"

/* The text must outlive it. Empty text has no size. */
typedef struct text_widget {
    widget widget;
    const page *page;
    role role;
    ink ink;
    const char *text;
    text_style style;
    text_metrics metrics;
} text_widget;

text_widget set_text(const page *page, role role, ink ink, const char *text, text_style style);

/* The same, in smaller type if that saves the text from being cut short or within a word, and the
 * page leaves its size free. */
text_widget fit_text(const page *page, role role, ink ink, const char *text, text_style style);

/* The same, but one line of somewhat smaller type wins over a second line with one word. */
text_widget fit_headline(const page *page, role role, ink ink, const char *text, text_style style);

/* The page's size of type, or `otherwise` if it has none. */
static inline double type_size_or(const page *page, double otherwise)
{
    return page->font_size > 0 ? page->font_size : otherwise;
}

static inline void place_on_baseline(const text_widget *words, point start)
{
    place(&words->widget, (point){start.x, start.y - words->metrics.baseline});
}

#endif
