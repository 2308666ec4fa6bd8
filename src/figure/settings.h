/* What figures are laid out by, and reading the lengths and paper sizes among that. */
#ifndef FIGURE_SETTINGS_H
#define FIGURE_SETTINGS_H

#include "base/diagnostics.h"
#include "scene/text.h"

#include <mondrian/options.h>

typedef enum unit {
    UNIT_UNSET,
    UNIT_PIXEL,
    UNIT_INCH,
    UNIT_SHARE /* of the picture's longer side */
} unit;

/* Zeroed, it is unset, and counts as 0. */
typedef struct length {
    double value;
    unit unit;
} length;

static inline bool is_set(length given)
{
    return given.unit != UNIT_UNSET;
}

/* Reads "24", "24px", "2.5mm" or "3%". */
bool parse_length(const char *text, length *out);

/* A picture's longer side, or its width and height. Zeroed, it is unset. */
typedef struct picture_size {
    length side;
    length height; /* when this is set, `side` is the width */
} picture_size;

/* Reads a length above 0, or two such as "1920x1080" or "8x6cm". */
bool parse_picture_size(const char *text, picture_size *out);

/* Reads a name such as "A2", or sides such as "50x70cm", as inches. */
bool parse_paper(const char *text, extent *inches);

/* The named paper at an index from 0. Past the last one, the name is NULL. */
mondrian_choice paper_at(size_t index);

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
