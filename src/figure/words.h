/* What figures say about a board. Each function appends clean UTF-8. */
#ifndef FIGURE_WORDS_H
#define FIGURE_WORDS_H

#include "figure/figure.h"

/* A pattern with the board's fields filled in; nothing for NULL. */
void say_pattern(const subject *subject, const char *pattern, buffer *out);

/* "10 × 10" */
void say_size(size sides, buffer *out);

/* "12 rectangles, no two alike, in 4 colors" */
void say_summary(const subject *subject, buffer *out);

/* The two lines under a board on a sheet: "3 × 3" and "Score 4 − 2 = 2". */
void say_caption(const subject *subject, const char *pattern, buffer *heading, buffer *detail);

/* What is wrong with the board, or else why it needs its colors. */
void say_explanation(const subject *subject, buffer *heading, buffer *detail);

/* Gives a scene of one board its title and description. */
void describe_scene(const subject *subject, const char *title, scene *scene);

/* Whether an explanation is about faults, not about colors. */
bool has_faults(const subject *subject);

#endif
