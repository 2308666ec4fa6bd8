/* Two compressed binary tries. One is keyed by size. The other is keyed by the interleaved bits of
 * a rectangle's corner, which keeps neighbors together, so an overlap search can skip every subtree
 * whose bounds it misses. Neither is deeper than a key is long, whatever the order of the moves. */
#include "game/rect_index.h"

#include "base/sort.h"

enum {
    COORDINATE_BITS = 20,
    NODES_PER_RECT = 4
};

/* Congruent rectangles have one key, and keys rise with the area. */
static uint64_t size_key(size sides)
{
    return (uint64_t)size_area(sides) << COORDINATE_BITS | (uint64_t)shorter(sides);
}

static uint64_t place_key(rect box)
{
    uint64_t key = 0;
    for (int bit = COORDINATE_BITS - 1; bit >= 0; bit--)
        key = key << 2 | (uint64_t)((box.row >> bit & 1) << 1 | (box.column >> bit & 1));
    return key;
}

static uint32_t new_node(rect_index *index, trie_node node)
{
    uint32_t place = index->spare;
    if (place != 0)
        index->spare = index->nodes.items[place].children[0];
    else
        place = (uint32_t)index->nodes.count++;
    index->nodes.items[place] = node;
    return place;
}

/* The leaf whose key shares the longest start with `key`. */
static const trie_node *nearest_leaf(const rect_index *index, uint32_t root, uint64_t key)
{
    const trie_node *node = &index->nodes.items[root];
    while (node->bit >= 0)
        node = &index->nodes.items[node->children[key >> node->bit & 1]];
    return node;
}

static void insert(rect_index *index, uint32_t *link, trie_node leaf)
{
    uint32_t added = new_node(index, leaf);
    if (*link == 0) {
        *link = added;
        return;
    }
    int bit = 63 - __builtin_clzll(nearest_leaf(index, *link, leaf.key)->key ^ leaf.key);
    trie_node *node = &index->nodes.items[*link];
    while (node->bit > bit) {
        node->bounds = rect_union(node->bounds, leaf.bounds);
        link = &node->children[leaf.key >> node->bit & 1];
        node = &index->nodes.items[*link];
    }
    trie_node fork = {.bit = bit, .bounds = rect_union(node->bounds, leaf.bounds)};
    fork.children[leaf.key >> bit & 1] = added;
    fork.children[~leaf.key >> bit & 1] = *link;
    *link = new_node(index, fork);
}

/* Returns what takes the subtree's place. */
static uint32_t erase(rect_index *index, uint32_t root, uint64_t key)
{
    trie_node *node = &index->nodes.items[root];
    uint32_t other = 0;
    if (node->bit >= 0) {
        uint64_t side = key >> node->bit & 1;
        uint32_t rest = node->children[side] = erase(index, node->children[side], key);
        other = node->children[1 - side];
        if (rest != 0) {
            node->bounds =
                rect_union(index->nodes.items[rest].bounds, index->nodes.items[other].bounds);
            return root;
        }
    }
    node->children[0] = index->spare;
    index->spare = root;
    return other;
}

bool rect_index_add(rect_index *index, rect box, uint32_t number)
{
    if (!ARRAY_RESERVE(&index->nodes, index->nodes.count + NODES_PER_RECT + 1))
        return false;
    if (index->nodes.count == 0)
        index->nodes.count = 1;
    trie_node leaf = {.key = size_key(rect_size(box)), .number = number, .bit = -1, .bounds = box};
    insert(index, &index->by_size, leaf);
    leaf.key = place_key(box);
    insert(index, &index->by_place, leaf);
    index->count++;
    return true;
}

void rect_index_remove(rect_index *index, rect box)
{
    index->by_size = erase(index, index->by_size, size_key(rect_size(box)));
    index->by_place = erase(index, index->by_place, place_key(box));
    index->count--;
}

uint32_t rect_index_find_congruent(const rect_index *index, size sides)
{
    if (index->by_size == 0)
        return NO_TILE;
    const trie_node *leaf = nearest_leaf(index, index->by_size, size_key(sides));
    return leaf->key == size_key(sides) ? leaf->number : NO_TILE;
}

area_range rect_index_areas(const rect_index *index)
{
    if (index->by_size == 0)
        return (area_range){0, 0};
    return (area_range){rect_area(nearest_leaf(index, index->by_size, 0)->bounds),
                        rect_area(nearest_leaf(index, index->by_size, UINT64_MAX)->bounds)};
}

static size_t find_below(const rect_index *index, uint32_t root, rect box, uint32_t *found,
                         size_t most)
{
    if (root == 0 || most == 0 || !rects_overlap(index->nodes.items[root].bounds, box))
        return 0;
    const trie_node *node = &index->nodes.items[root];
    if (node->bit < 0) {
        *found = node->number;
        return 1;
    }
    size_t count = find_below(index, node->children[0], box, found, most);
    return count + find_below(index, node->children[1], box, found + count, most - count);
}

size_t rect_index_find_overlaps(const rect_index *index, rect box, uint32_t *found, size_t most)
{
    return find_below(index, index->by_place, box, found, most);
}
