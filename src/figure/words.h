/* What figures say about a board. Each function appends clean UTF-8. */
#ifndef FIGURE_WORDS_H
#define FIGURE_WORDS_H

#include "figure/page.h"

/* A pattern with the board's fields filled in; nothing for NULL. */
void say_pattern(const page *page, const subject *subject, const char *pattern, buffer *out);

/* "10 × 10" */
void say_size(size sides, buffer *out);

/* "12 rectangles, no two alike, in 4 colors" */
void say_summary(const subject *subject, buffer *out);

/* "12 boards" */
void say_count(size_t count, const char *noun, buffer *out);

/* The two lines under a board on a sheet: "3 × 3" and "Score 4 − 2 = 2". The page's caption
 * replaces the first, and both if it is empty or has a line break. */
void say_caption(const page *page, const subject *subject, buffer *heading, buffer *detail);

/* The same in few words, for one line: "3 × 3" and "4 − 2 = 2". */
void say_short_caption(const page *page, const subject *subject, buffer *heading, buffer *detail);

/* The caption of the part of a figure at an index from 0: "(a)  3 × 3, score 4 − 2 = 2". If it is
 * wider than `width`, it breaks before the score rather than in it. */
void say_part(const page *page, const subject *subject, size_t index, double width, buffer *out);

/* What is wrong with the board, or else why it needs its colors. */
void say_explanation(const subject *subject, buffer *heading, buffer *detail);

/* Gives a scene of one board its description. A title or label may be private, so it has none. */
void describe_scene(const subject *subject, scene *scene);

/* Gives a scene of many boards its description. */
void describe_sheet(size_t boards, scene *scene);

#endif
