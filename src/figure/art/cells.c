/* What lies between the tiles' colors and their lines, or beneath them. */
#include "figure/art/art.h"

#include "base/sort.h"

static const double LEAST_DOTTED_CELL = 8; /* in pixels */
static const int MOST_DOTTED_CELLS = 1 << 16;

/* A tone that shows on a ground: faint at 0 percent, and as strong as text at 100. */
static ink tone_on(const art *art, ink ground, int percent)
{
    return ink_tinted(ground, text_ink_on(art, ground).color, percent);
}

static void add_cover(const art *art, rect cells)
{
    scene_add(art->scene, art_cover(art, cells));
}

/* The thin lines before each of these cells. Where a tile ends, its border hides them. */
static void add_grid_lines(const art *art, rect cells)
{
    const lattice *grid = &art->grid;
    double thickness = fmax(1, fmin(round(art->grid.side / 600), floor(grid->border / 2)));
    double shift = floor((grid->border - thickness) / 2);
    box cover = art_cover(art, cells);
    for (int column = max_int(cells.column, 1); column < rect_right(cells); column++) {
        double x = lattice_outside(grid, (rect){0, column, 0, 0}).x + shift;
        scene_add(art->scene, (box){x, cover.y, thickness, cover.height});
    }
    for (int row = max_int(cells.row, 1); row < rect_bottom(cells); row++) {
        double y = lattice_outside(grid, (rect){row, 0, 0, 0}).y + shift;
        scene_add(art->scene, (box){cover.x, y, cover.width, thickness});
    }
}

/* No tile is dotted, so no color can be mistaken for an empty cell. Square dots stay on whole
 * pixels, and so cost a raster next to nothing. */
static void add_dots(const art *art, rect cells)
{
    double least = art->grid.least_cell;
    int across = 2
                 * min_int(max_int(1, (int)lround(least / art->grid.side * 18)),
                           (int)(least / LEAST_DOTTED_CELL));
    double side = fmax(1, round(least / across / 9));
    for (int i = 0; i < rect_area(cells); i++) {
        rect cell = {cells.row + i / cells.width, cells.column + i % cells.width, 1, 1};
        box area = lattice_cover(&art->grid, cell);
        bool empty = mondrian_tiling_tile_at(art->tiling, cell.row, cell.column) < 0;
        for (int row = 0; empty && row < across; row++)
            for (int column = 0; column < across; column++)
                scene_add(art->scene,
                          (box){round(area.x + (column + 0.5) * area.width / across - side / 2),
                                round(area.y + (row + 0.5) * area.height / across - side / 2), side,
                                side});
    }
}

/* A board that is being filled looks like squared paper, which also takes far fewer shapes. */
static bool is_mostly_open(const subject *subject)
{
    const int64_t few = 32;
    int64_t cells = size_area(subject->tiling->size);
    int64_t empty = cells - subject->tiling->coverage;
    return subject->is_step || subject->finished || (empty > few && empty > cells / 3);
}

static void add_to_board(const art *art, scene_item item,
                         void (*add_piece)(const struct art *art, rect cells))
{
    piece pieces[3];
    scene_begin(art->scene, item);
    for (size_t i = 0; art->has_empty_cells && i < board_pieces(art, pieces); i++)
        add_piece(art, pieces[i].box);
}

void add_ground(const art *art)
{
    ink empty = ink_named(INK_EMPTY, art->subject->painting.scheme.empty);
    double cell = art->grid.least_cell;
    bool open = is_mostly_open(art->subject);
    add_to_board(art, (scene_item){.role = ROLE_EMPTY, .ink = empty}, add_cover);
    add_fault_grounds(art);
    if ((open || art->settings->grid) && cell >= LEAST_GRID_CELL)
        add_to_board(art, (scene_item){.role = ROLE_GRID, .ink = tone_on(art, empty, 16)},
                     add_grid_lines);
    if (art->subject->explained && art->subject->blames_empty_cells)
        add_to_board(art,
                     hatch_item(art, ROLE_FAULT, HATCH_CROSSED, ink_named(INK_FAULT, FAULT_RED)),
                     add_cover);
    else if (!open && cell >= LEAST_DOTTED_CELL && size_area(art->grid.cells) <= MOST_DOTTED_CELLS)
        add_to_board(art, (scene_item){.role = ROLE_EMPTY, .ink = art->line_ink}, add_dots);
}

void add_by_ink(const art *art, const piece *pieces, size_t count,
                void (*add_piece)(const struct art *art, piece part, bool starts_item))
{
    const uint32_t *numbers = art->subject->painting.numbers;
    keyed *order = allocate(count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = (keyed){
            pair_key((int)numbers[pieces[i].tile], (int)emphasis_of(art, pieces[i].tile)), i};
    bool ok = order && sort_keyed(order, count);
    art->scene->failed |= !ok;
    for (size_t i = 0; ok && i < count; i++)
        add_piece(art, pieces[order[i].index], i == 0 || order[i].key != order[i - 1].key);
    free(order);
}

/* A strip wide enough for a view at a quarter of the size. It must not show in an empty cell. */
static void add_trap(const art *art, piece part, bool starts_item)
{
    if (starts_item)
        scene_begin(art->scene, (scene_item){.role = ROLE_TRAP, .ink = tile_ink(art, part.tile)});
    rect joint = part.box;
    double spread = fmin(art->grid.side / 250, art->grid.narrowest / 2);
    double beyond = art->open || art->has_empty_cells ? 0 : spread;
    box line = box_transposed(lattice_cover(&art->grid, joint), joint.width == 0);
    box strip = {line.x - beyond, line.y - spread, line.width + 2 * beyond, 2 * spread};
    scene_add(art->scene, box_intersection(box_transposed(strip, joint.width == 0), art->reach));
}

typedef ARRAY(piece) joint_list;

static bool note_joint(void *joints, const contact *contact)
{
    return !contact_joins_tiles(contact, TOUCH_EDGE)
           || ARRAY_PUSH((joint_list *)joints,
                         (piece){seam_cells(contact->along), contact->before});
}

void add_traps(const art *art)
{
    joint_list joints = {0};
    art->scene->failed |=
        !visit_contacts(art->tiling->pieces.items, art->tiling->pieces.count, note_joint, &joints);
    add_by_ink(art, joints.items, joints.count, add_trap);
    free(joints.items);
}

void add_grid(const art *art, piece part, bool starts_item)
{
    if (starts_item)
        scene_begin(art->scene, (scene_item){.role = ROLE_GRID,
                                             .ink = tone_on(art, tile_ink(art, part.tile), 24)});
    add_grid_lines(art, part.box);
}

void add_pattern(const art *art, piece part, bool starts_item)
{
    ink ground = tile_ink(art, part.tile);
    if (ground.number == 0)
        return;
    if (starts_item) {
        ink tone = tone_on(art, ground, emphasis_of(art, part.tile) == EMPHASIS_PLAIN ? 80 : 20);
        scene_item item = hatch_item(art, ROLE_PATTERN, (ground.number - 1) % HATCH_COUNT, tone);
        scene_begin(art->scene, art->settings->grid ? item : item_on(item, ink_rgb(ground)));
    }
    add_cover(art, part.box);
}
