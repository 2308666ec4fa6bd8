/* An edge crosses from tile to tile where the two really meet, and bends there if it must, so that
 * it never seems to pass through a third. Among many edges, bends would look like nodes, so there
 * they are straight. */
#include "figure/art/art.h"

#include "base/sort.h"

enum {
    MOST_SPARSE_TILES = 30,
    KEY_BITS = 20 /* hold a tile, or a length */
};

typedef struct meetings {
    const art *art;
    ARRAY(contact) all;
    ARRAY(keyed) order; /* by their two tiles, and then by their length */
} meetings;

bool has_dense_graph(const art *art)
{
    const subject *subject = art->subject;
    if (art->settings->graph)
        return whole_of(subject)->tiling->tiles.count > MOST_SPARSE_TILES;
    return shows_witness(subject) && subject->explained->witness.count > MOST_SPARSE_TILES;
}

static bool has_node(const art *art, size_t tile)
{
    return art->settings->graph
           || (emphasis_of(art, tile) == EMPHASIS_PLAIN && shows_witness(art->subject));
}

box node_box(const art *art, size_t tile)
{
    if (!has_node(art, tile))
        return (box){0};
    box room = lattice_inside(&art->grid, roomiest_part(art->tiling, tile));
    double wanted = fmax(art->grid.side * 0.062, 1.8 * art->page->font_size);
    double diameter = fmax(0, fmin(wanted, fmin(room.width, room.height) * 0.9));
    return box_around(box_center(room), (extent){diameter, diameter});
}

static bool note_meeting(void *closure, const contact *contact)
{
    meetings *found = closure;
    const art *art = found->art;
    if (!contact_joins_tiles(contact, art->subject->touch) || !has_node(art, contact->before)
        || !has_node(art, contact->after))
        return true;
    uint64_t low = (uint64_t)min_int((int)contact->before, (int)contact->after);
    uint64_t pair = low << KEY_BITS | (contact->before + contact->after - low);
    keyed entry = {pair << KEY_BITS | (uint64_t)contact->along.length, (uint32_t)found->all.count};
    return ARRAY_PUSH(&found->order, entry) && ARRAY_PUSH(&found->all, *contact);
}

/* Swaps the axes for a vertical seam, so that one formula serves both directions. */
static point level(point at, seam along)
{
    return along.vertical ? (point){at.y, at.x} : at;
}

/* Where an edge bends. It is on the straight line if that crosses the seam. Otherwise it is a
 * little way into the tile whose node is farther along, so that the edge does not run along the
 * border. */
static point bend(const art *art, seam along, point from, point to)
{
    point middle = level(box_center(lattice_outside(&art->grid, seam_cells(along))), along);
    from = level(from, along);
    to = level(to, along);
    double reach = fmax(0, (along.length / 2.0 - 0.4) * art->grid.cell
                               * (along.vertical ? art->grid.stretch : 1));
    double straight = from.y == to.y
                          ? middle.x
                          : from.x + (to.x - from.x) * (middle.y - from.y) / (to.y - from.y);
    point at = {fmin(fmax(straight, middle.x - reach), middle.x + reach), middle.y};
    if (at.x != straight && along.length > 0) {
        point far = fabs(from.x - at.x) > fabs(to.x - at.x) ? from : to;
        double depth = fmin(art->grid.least_cell, art->grid.side / 10) / 2;
        at.y += fmin(fmax(far.y - at.y, -depth), depth);
    }
    return level(at, along);
}

/* Of the places where two tiles meet, the longest carries their edge. The edges of one tile may be
 * left out. */
static void add_edges(const meetings *found, uint32_t without, ink ink, double pen)
{
    const art *art = found->art;
    const keyed *order = found->order.items;
    scene_begin(art->scene, (scene_item){SHAPE_LINES, ROLE_GRAPH, ink, .pen = pen});
    for (size_t i = 0; i < found->order.count; i++) {
        const contact *meeting = &found->all.items[order[i].index];
        if ((i + 1 < found->order.count && order[i + 1].key >> KEY_BITS == order[i].key >> KEY_BITS)
            || meeting->before == without || meeting->after == without)
            continue;
        point from = box_center(node_box(art, meeting->before));
        point to = box_center(node_box(art, meeting->after));
        point via = has_dense_graph(art) ? to : bend(art, meeting->along, from, to);
        scene_add(art->scene, box_between(from, via));
        if (!has_dense_graph(art))
            scene_add(art->scene, box_between(via, to));
    }
}

/* A ring round a letter, or a smaller one alone. */
static void add_disc(const art *art, size_t tile, double inset)
{
    box node = node_box(art, tile);
    node = box_inset(node, inset + (art->labels.count > 0 ? 0 : node.width / 4));
    if (node.width > 0)
        scene_add(art->scene, node);
}

/* On faded tiles, the middle of a node without a letter has its tile's color. */
static void add_nodes(const art *art, double pen)
{
    const painting *painted = &art->subject->painting;
    size_t tiles = art->tiling->tiles.count;
    bool colored = art->labels.count == 0 && has_dense_graph(art);
    keyed *order = allocate(tiles, sizeof *order);
    scene_begin(art->scene, (scene_item){SHAPE_DISCS, ROLE_GRAPH, .ink = art->page->text});
    for (uint32_t i = 0; order && i < tiles; i++) {
        add_disc(art, i, 0);
        order[i] = (keyed){colored ? painted->numbers[i] : 0, i};
    }
    bool ok = order && sort_keyed(order, tiles);
    art->scene->failed |= !ok;
    for (size_t i = 0; ok && i < tiles; i++) {
        ink middle = colored ? painted_ink(painted, order[i].index) : art->page->paper;
        if (i == 0 || order[i].key != order[i - 1].key)
            scene_begin(art->scene, (scene_item){SHAPE_DISCS, ROLE_GRAPH, .ink = middle});
        add_disc(art, order[i].index, pen);
    }
    free(order);
}

void add_touch_graph(const art *art)
{
    meetings found = {.art = art};
    art->scene->failed |=
        !visit_contacts(art->tiling->pieces.items, art->tiling->pieces.count, note_meeting, &found)
        || !sort_keyed(found.order.items, found.order.count);
    if (art->scene->failed)
        found.order.count = 0;
    bool dense = has_dense_graph(art);
    double pen = fmin(art->grid.side / 240, art->grid.narrowest / (dense ? 20 : 12));
    /* A wheel's ring is heavier than its spokes. */
    const coloring *why = art->settings->graph || dense ? NULL : art->subject->explained;
    /* A halo lets the edges show on dark tiles and on the borders. */
    for (int halo = !dense; halo >= 0; halo--) {
        ink ink = halo ? art->page->paper : art->page->text;
        add_edges(&found, NO_TILE, ink, (1 + 1.4 * halo) * pen);
        if (why && why->witness_kind == WITNESS_ODD_WHEEL)
            add_edges(&found, why->witness.items[0], ink, (2.6 + 1.4 * halo) * pen);
    }
    if (art->labels.count == 0 || labels_are(art->labels, LABEL_LETTER))
        add_nodes(art, pen);
    free(found.order.items);
    free(found.all.items);
}
