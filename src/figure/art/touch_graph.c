/* An edge crosses from tile to tile where the two really meet, and bends there if it must, so that
 * it never seems to pass through a third. Among many edges, bends would look like nodes, so there
 * they are straight. */
#include "figure/art/touch_graph.h"

#include "base/sort.h"

enum {
    MOST_SPARSE_TILES = 30
};

typedef ARRAY(contact) contact_list;

typedef struct meetings {
    const art *art;
    contact_list all;
} meetings;

bool has_dense_graph(const art *art)
{
    const subject *subject = art->subject;
    if (art->page->settings->graph)
        return whole_of(subject)->tiling->tiles.count > MOST_SPARSE_TILES;
    return shows_witness(subject) && subject->explained->witness.count > MOST_SPARSE_TILES;
}

bool has_node(const art *art, size_t tile)
{
    return art->page->settings->graph
           || (emphasis_of(art, tile) == EMPHASIS_PLAIN && shows_witness(art->subject));
}

box node_box(const art *art, size_t tile)
{
    box room = lattice_inside(&art->grid, roomiest_part(art->subject->tiling, tile));
    double diameter = fmax(0, fmin(art_scale(art) * 0.062, fmin(room.width, room.height) * 0.9));
    return box_around(box_center(room), (extent){diameter, diameter});
}

static bool note_meeting(void *closure, const contact *contact)
{
    meetings *found = closure;
    return !contact_joins_tiles(contact, found->art->subject->touch)
           || !has_node(found->art, contact->before) || !has_node(found->art, contact->after)
           || ARRAY_PUSH(&found->all, *contact);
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
    point middle = level(box_center(lattice_seam(&art->grid, along)), along);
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
        double depth = fmin(lattice_least_cell(&art->grid), art_scale(art) / 10) / 2;
        at.y += fmin(fmax(far.y - at.y, -depth), depth);
    }
    return level(at, along);
}

static void add_edge(const art *art, const point *nodes, const contact *meeting)
{
    point from = nodes[meeting->before];
    point to = nodes[meeting->after];
    if (has_dense_graph(art)) {
        scene_add(art->page->scene, box_between(from, to));
        return;
    }
    point via = bend(art, meeting->along, from, to);
    scene_add(art->page->scene, box_between(from, via));
    scene_add(art->page->scene, box_between(via, to));
}

/* Of the places where two tiles meet, the longest carries their edge. Those of one tile
 * may be left out. */
static void add_edges(const art *art, const contact_list *all, const keyed *order, uint32_t without,
                      scene_item item)
{
    size_t tiles = art->subject->tiling->tiles.count;
    point *nodes = allocate(tiles, sizeof *nodes);
    art->page->scene->failed |= !nodes;
    if (!nodes)
        return;
    for (size_t i = 0; i < tiles; i++)
        nodes[i] = box_center(node_box(art, i));
    scene_begin(art->page->scene, item);
    for (size_t i = 0; i < all->count;) {
        const contact *longest = &all->items[order[i].index];
        for (uint64_t pair = order[i].key; i < all->count && order[i].key == pair; i++)
            if (all->items[order[i].index].along.length > longest->along.length)
                longest = &all->items[order[i].index];
        if (longest->before != without && longest->after != without)
            add_edge(art, nodes, longest);
    }
    free(nodes);
}

/* A ring round a letter, or a smaller one alone. */
static void add_disc(const art *art, size_t tile, double inset)
{
    box node = node_box(art, tile);
    node = box_inset(node, inset + (art->labels.count > 0 ? 0 : node.width / 4));
    if (node.width > 0 && has_node(art, tile))
        scene_add(art->page->scene, node);
}

/* On faded tiles, the middle of a node without a letter has its tile's color. */
static void add_nodes(const art *art, double pen)
{
    scene *scene = art->page->scene;
    const painting *painted = &art->subject->painting;
    size_t tiles = art->subject->tiling->tiles.count;
    bool colored = art->labels.count == 0 && has_dense_graph(art);
    keyed *order = allocate(tiles, sizeof *order);
    scene_begin(scene, (scene_item){SHAPE_DISCS, ROLE_GRAPH, .ink = art->page->text});
    for (uint32_t i = 0; order && i < tiles; i++) {
        add_disc(art, i, 0);
        order[i] = (keyed){colored ? painted->numbers[i] : 0, i};
    }
    bool ok = order && sort_keyed(order, tiles);
    scene->failed |= !ok;
    for (size_t i = 0; ok && i < tiles; i++) {
        ink middle = colored ? painted_ink(painted, order[i].index) : art->page->paper;
        if (i == 0 || order[i].key != order[i - 1].key)
            scene_begin(scene, (scene_item){SHAPE_DISCS, ROLE_GRAPH, .ink = middle});
        add_disc(art, order[i].index, pen);
    }
    free(order);
}

void add_touch_graph(const art *art)
{
    const mondrian_tiling *tiling = art->subject->tiling;
    meetings found = {.art = art};
    bool ok = visit_contacts(tiling->pieces.items, tiling->pieces.count, note_meeting, &found);
    keyed *order = ok ? allocate(found.all.count, sizeof *order) : NULL;
    for (uint32_t i = 0; order && i < found.all.count; i++) {
        int a = (int)found.all.items[i].before;
        int b = (int)found.all.items[i].after;
        order[i] = (keyed){pair_key(min_int(a, b), max_int(a, b)), i};
    }
    if (order && sort_keyed(order, found.all.count)) {
        bool dense = has_dense_graph(art);
        double pen =
            fmin(art_scale(art) / 240, lattice_least_cell(&art->grid)
                                           * art->subject->features.narrowest / (dense ? 20 : 12));
        /* A halo lets the edges show on dark tiles and on the borders. */
        for (int top = dense; top <= 1; top++) {
            scene_item item = {SHAPE_LINES, ROLE_GRAPH, top ? art->page->text : art->page->paper,
                               .pen = top ? pen : 2.4 * pen};
            add_edges(art, &found.all, order, NO_TILE, item);
            item.pen += 1.6 * pen;
            const coloring *why = art->subject->explained;
            /* A wheel's ring is heavier than its spokes. */
            if (shows_witness(art->subject) && !art->page->settings->graph && !dense)
                add_edges(art, &found.all, order,
                          why->witness_kind == WITNESS_ODD_WHEEL ? why->witness.items[0] : NO_TILE,
                          item);
        }
        if (art->labels.count == 0 || labels_are(art->labels, LABEL_LETTER))
            add_nodes(art, pen);
    } else {
        art->page->scene->failed = true;
    }
    free(order);
    free(found.all.items);
}
