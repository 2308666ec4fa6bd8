/* What figures are laid out by. */
#ifndef FIGURE_SETTINGS_H
#define FIGURE_SETTINGS_H

#include "base/diagnostics.h"
#include "figure/length.h"
#include "scene/text.h"

typedef enum label_kind {
    LABEL_LETTER,
    LABEL_SIZE,
    LABEL_AREA,
    LABEL_SIDE,
    LABEL_KINDS
} label_kind;

typedef struct label_list {
    bool given; /* otherwise each figure decides */
    size_t count;
    label_kind kinds[LABEL_KINDS];
} label_list;

static inline bool labels_are(label_list labels, label_kind only)
{
    return labels.count == 1 && labels.kinds[0] == only;
}

static inline bool has_label_kind(label_list labels, label_kind wanted)
{
    for (size_t i = 0; i < labels.count; i++)
        if (labels.kinds[i] == wanted)
            return true;
    return false;
}

typedef enum outline {
    OUTLINE_BOARD,
    OUTLINE_LOZENGE,
    OUTLINE_PAGE
} outline;

/* Zeroed, these are the defaults. The strings are clean UTF-8, or NULL. */
typedef struct figure_settings {
    picture_size size;
    length cell;
    length border;
    length margin;
    unsigned style; /* a row of the table of styles */
    outline outline;

    extent paper; /* in inches */
    double dpi;
    length bleed;
    bool landscape;
    bool crop_marks;
    bool poster;

    label_list labels;
    bool grid;
    bool axes;
    bool graph;
    bool patterns;
    bool pieces;
    bool loose;
    const char *highlight;
    const char *measure;
    const char *measure_words;
    const char *notes; /* one ROW,COLUMN=TEXT a line */

    const char *font;
    length font_size;
    const char *title;
    const char *caption;
    const char *intro;
    const char *credit;
    const char *facts; /* of a poster; NULL for the usual ones */

    bool panels;
    int columns;
    int per_page;
} figure_settings;

static inline bool has_marks(const figure_settings *settings)
{
    return settings->measure || settings->notes;
}

/* The settings, and what else a figure must know of where it goes. */
typedef struct layout {
    const figure_settings *settings;
    uint64_t seed; /* varies a style */
    text_measurer *measure;
    bool raster;
    bool physical; /* the format has no pixels of its own */
    diagnostics *warnings;
} layout;

#endif
