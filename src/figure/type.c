#include "figure/type.h"

#include "figure/fitting.h"

#include <string.h>

void place_text(const text_block *words, point corner)
{
    const page *page = words->page;
    scene *scene = page->scene;
    diagnostics *warnings = page->warnings;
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

text_block set_text(const page *page, role role, ink ink, const char *text, text_style style)
{
    return (text_block){page, role, ink, text, style, page_measure(page, text, &style)};
}

text_block fit_text(const page *page, role role, ink ink, const char *text, text_style style)
{
    const int most_steps = page->font_size > 0 ? 0 : 4;
    if (page->font_size > 0 && style.most_lines > 1)
        style.most_lines *= 3;
    text_block words = set_text(page, role, ink, text, style);
    for (int step = 0; step < most_steps && (words.metrics.shortened || words.metrics.breaks_word);
         step++) {
        style.size *= 0.86;
        /* Much smaller type has room for one more line. */
        style.most_lines += step == most_steps - 2 && style.most_lines > 1;
        words = set_text(page, role, ink, text, style);
    }
    return words;
}

/* One line of somewhat smaller type wins over a second line with one word. */
static text_block fit_headline(const page *page, role role, ink ink, const char *text,
                               text_style style)
{
    text_style unbroken = style;
    unbroken.wrap_width = 0;
    double fit = style.wrap_width / fmax(1, page_measure(page, text, &unbroken).extent.width);
    if (fit < (page->font_size > 0 ? 1 : 0.75) || strchr(text, '\n'))
        return fit_text(page, role, ink, text, style);
    unbroken.size *= fmin(1, fit);
    return set_text(page, role, ink, text, unbroken);
}

heading set_heading(const page *page, const char *const texts[HEADING_PARTS],
                    const double sizes[HEADING_PARTS], double width)
{
    bool narrow = width < 9 * sizes[HEADING_TITLE];
    double em = sizes[HEADING_INTRO];
    const text_style styles[HEADING_PARTS] = {
        {sizes[HEADING_TITLE], WEIGHT_BOLD, -0.015, width, narrow ? 5 : 2,
         .centered = page->settings->panels},
        {sizes[HEADING_SUBTITLE], WEIGHT_REGULAR, 0, width, .most_lines = narrow ? 6 : 3},
        {em, WEIGHT_REGULAR, 0, fmin(width, 44 * em), narrow ? 30 : 8, .leading = 1.2}};
    heading made = {0};
    for (int i = 0; i < HEADING_PARTS; i++) {
        bool muted = i != HEADING_TITLE && !(i == HEADING_INTRO && sizes[HEADING_SUBTITLE] > 0);
        made.parts[i] = (i == HEADING_INTRO ? fit_text : fit_headline)(
            page, i == HEADING_TITLE ? ROLE_TITLE : ROLE_CAPTION, muted ? page->muted : page->text,
            texts[i] ? texts[i] : "", styles[i]);
        double gap = made.size.height > 0 ? (i == HEADING_INTRO ? 0.9 : 0.5) * sizes[i] : 0;
        made.tops[i] = stack_below(&made.size, gap, made.parts[i].metrics.extent, 0);
    }
    return made;
}

void place_heading(const heading *words, point corner, bool flush)
{
    corner.y -= flush ? fmax(0, words->parts[HEADING_TITLE].metrics.ink.y) : 0;
    for (int i = 0; i < HEADING_PARTS; i++)
        place_text(&words->parts[i], (point){corner.x, corner.y + words->tops[i]});
}

void add_rule(const page *page, box line)
{
    scene_fill(page->scene, ROLE_RULE, page->text,
               (box){round(line.x), round(line.y), round(line.width), fmax(1, round(line.height))});
}
