#include "figure/widgets/pieces.h"

#include "base/diagnostics.h"
#include "figure/art/layers.h"
#include "figure/widgets/text.h"

#include <stdio.h>
#include <string.h>

static const double CAPTION_DROP = 1.5;   /* in ems, from the piece to the baseline */
static const double CAPTION_AREA = 14;    /* in square ems, with the gaps round it */
static const double CAPTIONS_SHARE = 0.3; /* of the room, at most */

/* A tile as it lies loose. */
typedef struct loose_tile {
    uint32_t index;
    const piece *pieces;
    size_t piece_count;
    piece turned; /* stands in for the pieces of a rectangle */
    rect box;
    char words[64];
} loose_tile;

/* A rectangle lies on its longer side, unless the rules tell the two ways apart. */
static void pick_up(const pieces_widget *pieces, size_t place, loose_tile *out)
{
    const subject *subject = whole_of(pieces->board->subject);
    uint32_t index = pieces->order[place].index;
    const tile *shape = &subject->tiling->tiles.items[index];
    *out = (loose_tile){index, &subject->tiling->pieces.items[shape->first_piece],
                        shape->piece_count, .box = shape->box};
    size sides = rect_size(shape->box);
    if (tile_is_rectangle(shape)) {
        if (strcmp(subject->report->rules->choice.name, "mondrian-oriented") != 0)
            sides = (size){shorter(sides), longer(sides)};
        out->box = out->turned.box = (rect){0, 0, sides.height, sides.width};
        out->pieces = &out->turned;
        out->piece_count = 1;
        snprintf(out->words, sizeof out->words, "%d × %d", sides.height, sides.width);
    }
}

/* Among bent pieces, which go by their labels, so does a straight one. */
static text_widget caption_of(const pieces_widget *pieces, const loose_tile *loose)
{
    const page *page = pieces->board->page;
    const subject *subject = whole_of(pieces->board->subject);
    if (!pieces->captioned)
        return set_text(page, ROLE_CAPTION, page->muted, "", (text_style){0});
    return set_text(page, ROLE_CAPTION, page->muted,
                    subject->features.bent ? tile_label(subject->tiling, loose->index)
                                           : loose->words,
                    (text_style){pieces->type_size, WEIGHT_REGULAR, .centered = true});
}

static slot_size size_of(const pieces_widget *pieces, const loose_tile *loose)
{
    box outside = lattice_outside(&pieces->board->grid, loose->box);
    return (slot_size){fmax(outside.width, ceil(caption_of(pieces, loose).widget.size.width)),
                       outside.height,
                       pieces->captioned ? ceil((CAPTION_DROP + 0.3) * pieces->type_size) : 0};
}

static slot_size measure_piece(const void *owner, size_t place)
{
    loose_tile loose;
    pick_up(owner, place, &loose);
    return size_of(owner, &loose);
}

static void add_covers(const art *art, const loose_tile *loose)
{
    for (size_t i = 0; i < loose->piece_count; i++)
        scene_add(art->page->scene, lattice_cover(&art->grid, loose->pieces[i].box));
}

static void place_piece(const void *owner, size_t place, point on_baseline)
{
    const pieces_widget *pieces = owner;
    const art_widget *board = pieces->board;
    scene *scene = board->page->scene;
    loose_tile loose;
    pick_up(pieces, place, &loose);
    double middle = on_baseline.x + size_of(pieces, &loose).width / 2;
    art art = {board->page, whole_of(board->subject), .grid = board->grid};
    box outside = lattice_outside(&art.grid, loose.box);
    art.grid.corner =
        (point){round(middle - box_center(outside).x), round(on_baseline.y - box_bottom(outside))};

    begin_tile(&art, loose.index, ROLE_PIECE, tile_ink(&art, loose.index));
    add_covers(&art, &loose);
    scene_item pattern;
    if (board->page->settings->patterns && find_pattern(&art, loose.index, &pattern)) {
        scene_begin(scene, pattern);
        add_covers(&art, &loose);
    }
    ink lines = ink_named(INK_LINES, board->subject->painting.scheme.lines);
    scene_begin(scene, (scene_item){.role = ROLE_LINES, .ink = lines});
    if (art.grid.border > 0)
        add_outlines(&art, loose.pieces, loose.piece_count, 0);
    if (!pieces->captioned)
        warn_once(board->page->layout->warnings, "omitted-labels",
                  "the pieces are too many to have captions; try a larger --size");
    text_widget caption = caption_of(pieces, &loose);
    place_on_baseline(&caption, (point){middle - caption.widget.size.width / 2,
                                        on_baseline.y + CAPTION_DROP * pieces->type_size});
}

static keyed *order_by_area(const mondrian_tiling *tiling)
{
    keyed *order = allocate(tiling->tiles.count, sizeof *order);
    for (uint32_t i = 0; order && i < tiling->tiles.count; i++)
        order[i] = (keyed){(uint64_t)(size_area(tiling->size) - tiling->tiles.items[i].area), i};
    if (order && sort_keyed(order, tiling->tiles.count))
        return order;
    free(order);
    return NULL;
}

void pieces_measure(pieces_widget *pieces, const art_widget *board, double type_size, extent room)
{
    const mondrian_tiling *tiling = whole_of(board->subject)->tiling;
    keyed *order = pieces->order ? pieces->order : order_by_area(tiling);
    board->page->scene->failed |= !order;
    /* Among many pieces the type and the gaps shrink, so that they leave room for the pieces. */
    double most = sqrt(CAPTIONS_SHARE * room.width * room.height / CAPTION_AREA
                       / fmax(1, (double)tiling->tiles.count));
    bool captioned = most >= fmin(type_size, LEAST_TYPE_SIZE);
    type_size = fmin(type_size, most);
    *pieces = (pieces_widget){{.count = order ? tiling->tiles.count : 0,
                               .room = {room.width, 0},
                               .gap = {1.4 * type_size, type_size},
                               .centered = true,
                               .owner = pieces,
                               .measure_slot = measure_piece,
                               .place_slot = place_piece},
                              board,
                              type_size,
                              captioned,
                              order};
    grid_measure(&pieces->rows);
}

void pieces_release(pieces_widget *pieces)
{
    free(pieces->order);
}
