#include "figure/widgets/text.h"

#include "base/diagnostics.h"

#include <string.h>

static void place_text(const widget *self, point corner)
{
    const text_widget *words = (const text_widget *)self;
    const page *page = words->page;
    scene *scene = page->scene;
    diagnostics *warnings = page->layout->warnings;
    if (words->metrics.shortened)
        warn_once(warnings, "cut-text",
                  "a %s has too little room, and is cut short; try fewer words, a larger --size or "
                  "a smaller --font-size",
                  role_word(words->role));
    if (words->text[0] != '\0' && page->font_size > 0
        && words->style.size < page_pixels(page, page->settings->font_size) * (1 - 1e-6))
        warn_once(warnings, "small-type",
                  "some words have no room at this --font-size, and are set smaller");
    scene_item item = {.role = words->role, .ink = words->ink};
    scene_add_text(scene, scene->transparent ? item : item_on(item, page->paper.color), words->text,
                   &words->style, &words->metrics, corner, false);
}

text_widget set_text(const page *page, role role, ink ink, const char *text, text_style style)
{
    text_metrics metrics = page_measure(page, text, &style);
    return (text_widget){{metrics.extent, place_text}, page, role, ink, text, style, metrics};
}

text_widget fit_text(const page *page, role role, ink ink, const char *text, text_style style)
{
    const int most_steps = page->font_size > 0 ? 0 : 4;
    if (page->font_size > 0 && style.most_lines > 1)
        style.most_lines *= 3;
    text_widget words = set_text(page, role, ink, text, style);
    for (int step = 0; step < most_steps && (words.metrics.shortened || words.metrics.breaks_word);
         step++) {
        style.size *= 0.86;
        /* Much smaller type has room for one more line. */
        style.most_lines += step == most_steps - 2 && style.most_lines > 1;
        words = set_text(page, role, ink, text, style);
    }
    return words;
}

text_widget fit_headline(const page *page, role role, ink ink, const char *text, text_style style)
{
    text_style unbroken = style;
    unbroken.wrap_width = 0;
    double fit = style.wrap_width / fmax(1, page_measure(page, text, &unbroken).extent.width);
    if (fit < (page->font_size > 0 ? 1 : 0.75) || strchr(text, '\n'))
        return fit_text(page, role, ink, text, style);
    unbroken.size *= fmin(1, fit);
    return set_text(page, role, ink, text, unbroken);
}
