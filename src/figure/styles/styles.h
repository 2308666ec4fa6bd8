/* A style turns tiles and seams into shapes. It is one file, and one row of the table. */
#ifndef FIGURE_STYLES_STYLES_H
#define FIGURE_STYLES_STYLES_H

#include "figure/art/art.h"

typedef struct style {
    /* An item with ROLE_TILE, and any texture on it. */
    void (*add_tile)(const art *art, size_t tile);
    /* Whatever parts the tiles, up to the art's reach. */
    void (*add_lines)(const art *art);
    color_by color_by; /* unless the user chooses */
    bool rimless;
} style;

/* The style at an index from 0. Past the last one, the name is NULL. */
mondrian_choice style_choice_at(size_t index);

const style *style_at(size_t index);

/* How tiles get their colors unless the user chooses. */
color_by style_color_by(const figure_settings *settings);

/* Adds the layers of the art, and cuts them to a lozenge if the settings ask for one. */
void add_in_outline(const art *art, void (*add_layers)(const struct art *art));

#endif
