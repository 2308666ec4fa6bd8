#include "tiling/seams.h"

#include "base/sort.h"

/* The top sides of all pieces, or the bottom, left or right ones, in order along the grid lines.
 * A position is a pair_key of a line and a place on it, so one sweep covers all lines. */
typedef struct sides {
    const piece *pieces;
    bool vertical;
    keyed *order;
    size_t count;
    size_t next; /* the first that does not end before the sweep */
} sides;

static const uint64_t NEVER = UINT64_MAX;

static bool sort_sides(sides *set, bool far_side)
{
    set->order = allocate(set->count, sizeof *set->order);
    for (size_t i = 0; set->order && i < set->count; i++) {
        rect box = set->pieces[i].box;
        uint64_t key = set->vertical ? pair_key(far_side ? rect_right(box) : box.column, box.row)
                                     : pair_key(far_side ? rect_bottom(box) : box.row, box.column);
        set->order[i] = (keyed){key, (uint32_t)i};
    }
    return set->order && sort_keyed(set->order, set->count);
}

/* One side of a grid line, at the sweep's position. */
typedef struct bank {
    uint32_t tile;  /* or NO_TILE */
    uint64_t until; /* where that changes */
} bank;

static bank bank_at(sides *set, uint64_t position)
{
    for (; set->next < set->count; set->next++) {
        keyed side = set->order[set->next];
        const piece *owner = &set->pieces[side.index];
        uint64_t end = side.key + (uint64_t)(set->vertical ? owner->box.height : owner->box.width);
        if (position < side.key)
            return (bank){NO_TILE, side.key};
        if (position < end)
            return (bank){owner->tile, end};
    }
    return (bank){NO_TILE, NEVER};
}

/* Where the tiles change on both banks at once, they also meet across the corner. Every corner is
 * on a horizontal line, so the vertical sweep need not repeat them. */
static bool visit_corners(const contact *left, const contact *right, contact_visitor visit,
                          void *closure)
{
    if (right->along.vertical || left->before == right->before || left->after == right->after)
        return true;
    seam point = {false, right->along.line, right->along.start, 0};
    contact falling = {point, left->before, right->after};
    contact rising = {point, right->before, left->after};
    return (falling.before == NO_TILE || falling.after == NO_TILE || visit(closure, &falling))
           && (rising.before == NO_TILE || rising.after == NO_TILE || visit(closure, &rising));
}

static bool sweep(sides *before, sides *after, contact_visitor visit, void *closure)
{
    contact previous = {.before = NO_TILE, .after = NO_TILE};
    for (uint64_t position = 0; position != NEVER;) {
        bank near = bank_at(before, position);
        bank far = bank_at(after, position);
        uint64_t until = near.until < far.until ? near.until : far.until;
        contact current = {.before = near.tile, .after = far.tile};
        if (near.tile != NO_TILE || far.tile != NO_TILE) {
            current.along = (seam){before->vertical, (int)(position >> 32),
                                   (int)(position & UINT32_MAX), (int)(until - position)};
            if (!visit_corners(&previous, &current, visit, closure) || !visit(closure, &current))
                return false;
        }
        previous = current;
        position = until;
    }
    return true;
}

bool visit_contacts(const piece *pieces, size_t count, contact_visitor visit, void *closure)
{
    bool ok = true;
    for (int vertical = 0; ok && vertical <= 1; vertical++) {
        sides before = {.pieces = pieces, .vertical = vertical, .count = count};
        sides after = before;
        ok = sort_sides(&before, true) && sort_sides(&after, false)
             && sweep(&before, &after, visit, closure);
        free(before.order);
        free(after.order);
    }
    return ok;
}

static bool add_seam(void *closure, const contact *contact)
{
    seam_list *seams = closure;
    seam along = contact->along;
    if (contact->before == contact->after || along.length == 0)
        return true;
    if (seams->count == 0)
        return ARRAY_PUSH(seams, along);
    seam *last = &seams->items[seams->count - 1];
    if (last->vertical != along.vertical || last->line != along.line
        || last->start + last->length != along.start)
        return ARRAY_PUSH(seams, along);
    last->length += along.length;
    return true;
}

bool find_seams(const piece *pieces, size_t count, seam_list *seams)
{
    return visit_contacts(pieces, count, add_seam, seams);
}

typedef struct touch_search {
    touch rule;
    edge_list edges;
} touch_search;

static bool add_edge(void *closure, const contact *contact)
{
    touch_search *search = closure;
    return !contact_joins_tiles(contact, search->rule)
           || ARRAY_PUSH(&search->edges, (edge){contact->before, contact->after});
}

bool find_touch_graph(const mondrian_tiling *tiling, touch rule, graph *out)
{
    touch_search search = {.rule = rule};
    bool ok = visit_contacts(tiling->pieces.items, tiling->pieces.count, add_edge, &search)
              && graph_from_edges((uint32_t)tiling->tiles.count, &search.edges, out);
    free(search.edges.items);
    return ok;
}
