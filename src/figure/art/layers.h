/* What is drawn beneath and over the tiles, whatever their style. */
#ifndef FIGURE_ART_LAYERS_H
#define FIGURE_ART_LAYERS_H

#include "figure/art/art.h"

/* The whole board is drawn empty, and the tiles then cover most of it. */
void add_ground(const art *art);

/* Viewers smooth each tile's edge by itself, so the paper would show where two meet without a line.
 * This lays color under the joints. */
void add_traps(const art *art);

void add_grid(const art *art);

/* The hatching that stands for a tile's color. False for the first, which stays plain. */
bool find_pattern(const art *art, size_t tile, scene_item *out);
void add_patterns(const art *art);

/* Sets the art's emphases, for free(), and tones its lines down to suit. */
void find_emphases(art *art);

/* The board's cells, and those beyond it that an explanation draws. */
rect drawn_cells(const subject *subject);

/* A rectangle that is no tile, such as a refused move, has a ground beneath the tiles. */
void add_fault_grounds(const art *art);

/* Outlines round such rectangles, and round highlighted tiles. */
void add_emphasis(const art *art);

/* Whether the graph has so many nodes that the art must step back for it. */
bool has_dense_graph(const art *art);

/* Where a tile's node stands, or an empty box if it has none. */
box node_box(const art *art, size_t tile);

/* All of the touch graph, or the part that is the witness of a coloring. */
void add_touch_graph(const art *art);

void add_labels(const art *art);

/* Fails when the notes, or the words of the measures, are not written as they should be. */
bool check_marks(const figure_settings *settings, mondrian_error *error);

/* A label's box, moved off any noted cell's middle if its room allows that. */
box clear_of_notes(const art *art, box label, box room);

/* Adds measures and notes, clear of the scene's texts from `first_text` on. Returns a box that
 * holds them and the art. */
box add_marks(const art *art, size_t first_text, double type_size);

#endif
