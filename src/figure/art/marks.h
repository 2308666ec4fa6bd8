/* Dimension lines and notes. Their words keep clear of each other, and of the board's other text.
 */
#ifndef FIGURE_ART_MARKS_H
#define FIGURE_ART_MARKS_H

#include "figure/art/art.h"

static inline bool has_marks(const figure_settings *settings)
{
    return settings->measure || settings->notes;
}

/* Fails when the notes, or the words of the measures, are not written as they should be. */
bool check_marks(const figure_settings *settings, mondrian_error *error);

/* A label's box, moved off any noted cell's middle if its room allows that. */
box clear_of_notes(const art *art, box label, box room);

/* Adds the marks, round the scene's texts from `first_text` on. Returns a box that holds them and
 * the art. */
box add_marks(const art *art, size_t first_text, double type_size);

#endif
