/* What figures say about a board. Each text is clean UTF-8, and lasts as long as the page's scene.
 * When memory runs out it is empty, and the scene knows. */
#ifndef FIGURE_WORDS_H
#define FIGURE_WORDS_H

#include "figure/page.h"

typedef struct caption {
    const char *heading;
    const char *detail;
} caption;

PRINTF_LIKE(2) const char *say(const page *page, const char *format, ...);

/* A pattern with the board's fields filled in; nothing for NULL. */
const char *say_pattern(const page *page, const subject *subject, const char *pattern);

/* "10 × 10" */
const char *say_size(const page *page, size sides);

/* "12 boards" */
const char *say_count(const page *page, size_t count, const char *noun);

/* "12 rectangles, no two alike, in 4 colors" */
const char *say_summary(const page *page, const subject *subject);

/* A title without the remark that `solve` may add to it. */
const char *without_unproven(const page *page, const char *title);

/* The two lines under a board on a sheet: "3 × 3" and "Score 4 − 2 = 2", or if brief "4 − 2 = 2".
 * The page's caption replaces the first, and both if it is empty or has a line break. */
caption say_caption(const page *page, const subject *subject, bool brief);

/* The caption of the panel at an index from 0: "(a)  3 × 3," and "score 4 − 2 = 2". */
caption say_panel(const page *page, const subject *subject, size_t index);

/* What is wrong with the board, or else why it needs its colors. */
caption say_explanation(const page *page, const subject *subject);

/* Gives a scene of one board its description. A title or label may be private, so it has none. */
void describe_scene(const page *page, const subject *subject);

#endif
