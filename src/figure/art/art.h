/* A board's art with all that is drawn over it, and what its styles and overlays share. */
#ifndef FIGURE_ART_ART_H
#define FIGURE_ART_ART_H

#include "figure/lattice.h"

/* How a tile stands out. */
typedef enum emphasis {
    EMPHASIS_PLAIN,
    EMPHASIS_FADED, /* toward the paper */
    EMPHASIS_FAULTY
} emphasis;

typedef struct margins {
    double left;
    double top;
    double right;
    double bottom;
} margins;

typedef struct art {
    const page *page;
    const figure_settings *settings; /* the page's */
    scene *scene;                    /* likewise */
    const subject *subject;
    const mondrian_tiling *tiling; /* the subject's */
    lattice grid;                  /* a cell of 0 or less means that the art has no room */
    /* The size has the column numbers in it, and all that sticks out of the board. The row numbers
     * hang out to the left, so that words line up with the art itself. */
    extent size;
    extent axes;
    margins marks; /* the room that measures and notes take beyond the board and its axes */
    double axes_type_size;
    double mark_type_size;
    bool has_empty_cells; /* that the picture shows */
    bool solid;           /* it leaves no paper to be seen */
    bool as_step;         /* a step of a game among others shows its letters */
    bool open; /* the paper shows round the tiles: they are loose, or the corners are missing */

    /* These are settled when it is placed. */
    box reach;     /* the lattice's bounds, run on into the bleed wherever they meet the cut */
    bool rimless;  /* no lines run round the board, so its cells run out to the reach */
    bool accented; /* highlighted tiles take a color, since the style leaves all tiles plain */
    label_list labels;
    ink line_ink;
    uint8_t *emphases; /* of each tile, or NULL when all are plain */
} art;

/* As large as fits a room with its axes, whose type is `axes_type_size` unless the page has one. */
art art_to_fit(const page *page, const subject *subject, double axes_type_size, extent room);

art art_of_cell(const page *page, const subject *subject, double axes_type_size, double cell);

/* Adds it to its page. */
void place_art(art art, point corner);

/* Makes it all that its page shows, and finishes the scene. */
bool lay_out_alone(page *page, art art, mondrian_error *error);

/* With the row numbers. */
static inline double art_width(const art *art)
{
    return art->axes.width + art->size.width;
}

enum {
    FAULT_RED = 0xD7261E, /* marks a fault, whatever the palette */
    LEAST_GRID_CELL = 4,  /* in pixels; a finer grid would only darken the tiles */
    LEAST_TYPE_SIZE = 6   /* in pixels */
};

static inline emphasis emphasis_of(const art *art, size_t tile)
{
    return art->emphases ? art->emphases[tile] : EMPHASIS_PLAIN;
}

/* An ink as it looks where the art steps back. */
ink faded_ink(const art *art, ink full, int percent);

/* As it looks under its emphasis. */
ink tile_ink(const art *art, size_t tile);

ink text_ink_on(const art *art, ink ground);

/* For each tile, 1 if a list such as "A,largest" names it, in an array to free(). NULL when memory
 * runs out, which the scene then knows. */
uint8_t *choose_tiles(const art *art, const char *list);

/* The area of some cells, run out to the art's reach on the sides where they lie at the rim. */
box run_out(const art *art, rect cells, box area);

/* What some cells' color covers. */
box art_cover(const art *art, rect cells);

/* The item of one tile's pieces, in a flat ink. */
void fill_pieces(const art *art, const piece *pieces, size_t count, role role, ink ink);

/* Hatching at the art's scale. */
scene_item hatch_item(const art *art, role role, hatch hatch, ink ink);

/* Adds the lines round the pieces' tiles to the current item, each thicker by `swell` on both sides
 * but never past the art. Without that, they run on into the bleed, so that a cut a little off
 * leaves no white sliver. */
void add_outlines(const art *art, const piece *pieces, size_t count, double swell);

/* The cells that belong to the board, in as many pieces as this returns. An L cover's corners
 * don't. */
size_t board_pieces(const art *art, piece pieces[3]);

/* Adds the lines round all tiles of one emphasis. */
void add_outlines_of(const art *art, emphasis how, double swell);

/* A large rectangle of cells within a tile, where a label or a node has room. */
rect roomiest_part(const mondrian_tiling *tiling, size_t index);

/* The rest is what is drawn beneath and over the tiles, whatever their style. */

/* The whole board is drawn empty, and the tiles then cover most of it. */
void add_ground(const art *art);

/* Viewers smooth each tile's edge by itself, so the paper would show where two meet without a line.
 * This lays color under the joints. */
void add_traps(const art *art);

/* Goes through pieces so that all whose tiles look alike can share one item. */
void add_by_ink(const art *art, const piece *pieces, size_t count,
                void (*add_piece)(const struct art *art, piece part, bool starts_item));

/* These are for that. A pattern stands for a color, and the first color stays plain. */
void add_grid(const art *art, piece part, bool starts_item);
void add_pattern(const art *art, piece part, bool starts_item);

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
box add_marks(const art *art, size_t first_text);

#endif
