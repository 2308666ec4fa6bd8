/* A style turns tiles and seams into shapes. It is one file, and one row of the table. */
#ifndef FIGURE_STYLES_STYLES_H
#define FIGURE_STYLES_STYLES_H

#include "base/random.h"
#include "figure/art/art.h"

typedef struct style {
    mondrian_choice choice;
    ink (*ink_of)(const art *art, size_t tile);
    void (*add_texture)(const art *art, size_t tile, ink paint); /* or NULL */
    void (*add_lines)(const art *art); /* whatever parts the tiles, up to the art's reach */
    color_by color_by;                 /* unless the user chooses */
    bool rimless;
} style;

/* The style at an index from 0. Past the last one, the name is NULL. */
mondrian_choice style_choice_at(size_t index);

const style *style_at(size_t index);

/* How tiles get their colors unless the user chooses. */
color_by style_color_by(const figure_settings *settings);

ink canvas_ink(const art *art, size_t index);
void add_brushwork(const art *art, size_t index, ink paint);
void add_canvas_lines(const art *art);
ink boogie_ink(const art *art, size_t index);
void add_boogie_lines(const art *art);

/* The rest is what the styles share. */

/* Equal lines round all tiles and round the board. */
void add_framed_lines(const art *art);

/* The lines between tiles, which stop at the rim of art without a frame. Free their items. */
seam_list inner_seams(const art *art, const mondrian_tiling *tiling);

/* Whether a line is one of those. */
bool is_inner(const art *art, seam line);

/* The seed's numbers for a place on the board. They depend on nothing else, so a picture looks the
 * same at every size, and a tile at every step of a game. */
random_source random_at(const art *art, rect place);

/* The share of the page that this art takes, so that a sheet has few more shapes than one board. */
double share_of_page(const art *art);

/* The weight for a painted line: that of the lattice, or more where fine tiles made that thin. */
double bold_line(const art *art, double share_of_art, double share_of_narrowest);

/* A line of some weight along a seam, with square ends. At the rim it runs off the art. */
box line_along(const art *art, rect cells, double weight);

#endif
