#include "output/raster/huffman.h"

typedef struct node {
    uint32_t weight;
    uint16_t symbol;
    uint16_t parent;
    int depth;
} node;

/* Lists the symbols that occur as leaves, from the rarest up. */
static size_t sort_leaves(const uint32_t *frequencies, size_t symbols, node *nodes)
{
    size_t count = 0;
    for (size_t symbol = 0; symbol < symbols; symbol++) {
        if (frequencies[symbol] == 0)
            continue;
        size_t place = count++;
        for (; place > 0 && nodes[place - 1].weight > frequencies[symbol]; place--)
            nodes[place] = nodes[place - 1];
        nodes[place] = (node){.weight = frequencies[symbol], .symbol = (uint16_t)symbol};
    }
    return count;
}

/* Joins the two lightest nodes until one is left. The joined nodes are made in order of weight, so
 * the lightest is always the next leaf or the next of them. Returns the greatest depth. */
static int grow_tree(node *nodes, size_t leaves)
{
    size_t next_leaf = 0;
    size_t next_joined = leaves;
    size_t root = 2 * leaves - 2;
    for (size_t made = leaves; made <= root; made++) {
        nodes[made] = (node){0};
        for (int child = 0; child < 2; child++) {
            int take_leaf =
                next_leaf < leaves
                && (next_joined == made || nodes[next_leaf].weight <= nodes[next_joined].weight);
            node *lightest = &nodes[take_leaf ? next_leaf++ : next_joined++];
            lightest->parent = (uint16_t)made;
            nodes[made].weight += lightest->weight;
        }
    }
    int deepest = 0;
    for (size_t i = root; i-- > 0;) {
        nodes[i].depth = nodes[nodes[i].parent].depth + 1;
        deepest = nodes[i].depth > deepest ? nodes[i].depth : deepest;
    }
    return deepest;
}

static uint16_t reverse_bits(unsigned bits, int length)
{
    unsigned reversed = 0;
    for (int i = 0; i < length; i++, bits >>= 1)
        reversed = reversed << 1 | (bits & 1);
    return (uint16_t)reversed;
}

void build_huffman_code(const uint32_t *frequencies, size_t symbols, int longest, codeword *code)
{
    node nodes[2 * MOST_SYMBOLS];
    size_t leaves = sort_leaves(frequencies, symbols, nodes);
    /* Halving the weights evens them out, and so flattens the tree. */
    while (leaves >= 2 && grow_tree(nodes, leaves) > longest)
        for (size_t i = 0; i < leaves; i++)
            nodes[i].weight = (nodes[i].weight + 1) / 2;

    unsigned next[17] = {0};
    for (size_t symbol = 0; symbol < symbols; symbol++)
        code[symbol] = (codeword){0, 0};
    for (size_t i = 0; i < leaves; i++) {
        code[nodes[i].symbol].length = (uint8_t)nodes[i].depth;
        next[nodes[i].depth + 1] += 2;
    }
    for (int length = 2; length <= longest; length++)
        next[length] += 2 * next[length - 1];
    for (size_t symbol = 0; symbol < symbols; symbol++)
        if (code[symbol].length > 0)
            code[symbol].bits = reverse_bits(next[code[symbol].length]++, code[symbol].length);
}
