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
    touch rule;
    contact_list all;
} meetings;

bool has_dense_graph(const art *art)
{
    return art->page->settings->graph && art->subject->tiling->tiles.count > MOST_SPARSE_TILES;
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
    return !contact_joins_tiles(contact, found->rule) || ARRAY_PUSH(&found->all, *contact);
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
    double reach = fmax(0, (along.length / 2.0 - 0.4) * art->grid.cell);
    double straight = from.y == to.y
                          ? middle.x
                          : from.x + (to.x - from.x) * (middle.y - from.y) / (to.y - from.y);
    point at = {fmin(fmax(straight, middle.x - reach), middle.x + reach), middle.y};
    if (at.x != straight && along.length > 0) {
        point far = fabs(from.x - at.x) > fabs(to.x - at.x) ? from : to;
        double depth = fmin(art->grid.cell, art_scale(art) / 10) / 2;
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

/* Of the places where two tiles meet, the longest carries their edge. */
static void add_edges(const art *art, const contact_list *all, const keyed *order, scene_item item)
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
        add_edge(art, nodes, longest);
    }
    free(nodes);
}

/* A ring round a letter, or a smaller one alone. */
static void add_disc(const art *art, size_t tile, double inset)
{
    box node = node_box(art, tile);
    node = box_inset(node, inset + (art->labels.count > 0 ? 0 : node.width / 4));
    if (node.width > 0)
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
    meetings found = {.rule = art->subject->touch};
    bool ok = visit_contacts(tiling->pieces.items, tiling->pieces.count, note_meeting, &found);
    keyed *order = ok ? allocate(found.all.count, sizeof *order) : NULL;
    for (uint32_t i = 0; order && i < found.all.count; i++) {
        int a = (int)found.all.items[i].before;
        int b = (int)found.all.items[i].after;
        order[i] = (keyed){pair_key(min_int(a, b), max_int(a, b)), i};
    }
    if (order && sort_keyed(order, found.all.count)) {
        bool dense = has_dense_graph(art);
        double pen = fmin(art_scale(art) / 240,
                          art->grid.cell * art->subject->features.narrowest / (dense ? 20 : 12));
        /* A halo lets the edges show on dark tiles and on the borders. */
        if (!dense)
            add_edges(art, &found.all, order,
                      (scene_item){SHAPE_LINES, ROLE_GRAPH, art->page->paper, .pen = 2.4 * pen});
        add_edges(art, &found.all, order,
                  (scene_item){SHAPE_LINES, ROLE_GRAPH, art->page->text, .pen = pen});
        if (art->labels.count == 0 || labels_are(art->labels, LABEL_LETTER))
            add_nodes(art, pen);
    } else {
        art->page->scene->failed = true;
    }
    free(order);
    free(found.all.items);
}
