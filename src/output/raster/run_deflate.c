/* The format is that of RFC 1950 and RFC 1951, with dynamic Huffman blocks. */
#include "output/raster/run_deflate.h"

#include "base/geometry.h"

#include <string.h>
#include <zlib.h>

enum {
    WORD = sizeof(uint64_t),
    LONG_STEP = 64,
    MOST_SYMBOLS = 286,
    END_OF_BLOCK = 256,
    SHORTEST_MATCH = 3,
    LONGEST_MATCH = 258,
    MATCH = 257 - SHORTEST_MATCH, /* a match's token is this plus its length */
    TOKENS = MATCH + LONGEST_MATCH + 1,
    BLOCK_TOKENS = 1 << 16,
    SENT_AT_ONCE = 1024,
    SUMMED_AT_ONCE = 128,
    LENGTH_SYMBOLS = 19,
    FEW_ZEROS = 17,
    MANY_ZEROS = 18
};

/* A symbol, and the extra bits that follow its codeword. */
typedef struct spelling {
    uint16_t symbol;
    uint8_t extra;
    uint8_t extra_length;
} spelling;

static spelling spell(unsigned value)
{
    if (value <= END_OF_BLOCK)
        return (spelling){(uint16_t)value, 0, 0};
    if (value == MATCH + LONGEST_MATCH)
        return (spelling){MOST_SYMBOLS - 1, 0, 0};
    /* Lengths come in groups of four symbols, and each group after the second has one more bit. */
    unsigned rank = value - (unsigned)(MATCH + SHORTEST_MATCH);
    unsigned bits = rank < 8 ? 0 : 29 - (unsigned)__builtin_clz(rank);
    return (spelling){(uint16_t)(257 + 4 * bits + (rank >> bits)),
                      (uint8_t)(rank & ((1U << bits) - 1)), (uint8_t)bits};
}

typedef struct codeword {
    uint16_t bits; /* reversed, so that the first to be sent is the lowest */
    uint8_t length;
} codeword;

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

/* A complete code with no word longer than `longest`. At least two symbols must occur. */
static void build_huffman_code(const uint32_t *frequencies, size_t symbols, int longest,
                               codeword *code)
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

static inline uint64_t lowest_byte_first(uint64_t word)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

static void flush_bytes(run_deflater *stream)
{
    uint8_t bytes[8];
    size_t count = 0;
    for (; stream->bit_count >= 8; stream->bit_count -= 8, stream->bits >>= 8)
        bytes[count++] = (uint8_t)stream->bits;
    buffer_append(&stream->out, bytes, count);
}

/* Sends up to 21 bits, the lowest first. */
static inline void send_bits(run_deflater *stream, uint32_t bits, int count)
{
    stream->bits |= (uint64_t)bits << stream->bit_count;
    stream->bit_count += count;
    if (stream->bit_count > 42)
        flush_bytes(stream);
}

/* The same for many tokens. A whole word is stored each time, and its finished bytes are kept. */
static void send_tokens(run_deflater *stream, const token *tokens, size_t count,
                        const uint32_t *codes, const int *lengths)
{
    uint8_t bytes[3 * SENT_AT_ONCE + 2 * WORD];
    size_t filled = 0;
    uint64_t bits = stream->bits;
    int bit_count = stream->bit_count;
    for (size_t i = 0; i < count; i++) {
        bits |= (uint64_t)codes[tokens[i]] << bit_count;
        bit_count += lengths[tokens[i]];
        memcpy(bytes + filled, &(uint64_t){lowest_byte_first(bits)}, WORD);
        filled += (size_t)bit_count / 8;
        bits >>= bit_count & ~7;
        bit_count &= 7;
    }
    buffer_append(&stream->out, bytes, filled);
    stream->bits = bits;
    stream->bit_count = bit_count;
}

static size_t spell_lengths(const uint8_t *lengths, size_t count, spelling *out)
{
    size_t spelled = 0;
    for (size_t at = 0; at < count;) {
        size_t zeros = 0;
        while (at + zeros < count && lengths[at + zeros] == 0 && zeros < 138)
            zeros++;
        out[spelled++] = zeros >= 11  ? (spelling){MANY_ZEROS, (uint8_t)(zeros - 11), 7}
                         : zeros >= 3 ? (spelling){FEW_ZEROS, (uint8_t)(zeros - 3), 3}
                                      : (spelling){lengths[at], 0, 0};
        at += zeros >= 3 ? zeros : 1;
    }
    return spelled;
}

/* The distance code has two words of one bit: 0 for the period, and an unused 1. */
static void send_header(run_deflater *stream, const codeword *code, bool last)
{
    static const uint8_t order[LENGTH_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[MOST_SYMBOLS + 5] = {0};
    for (size_t symbol = 0; symbol < MOST_SYMBOLS; symbol++)
        lengths[symbol] = code[symbol].length;
    size_t distances = stream->period + 1;
    lengths[MOST_SYMBOLS + distances - 2] = lengths[MOST_SYMBOLS + distances - 1] = 1;

    spelling spelled[COUNT_OF(lengths)];
    size_t count = spell_lengths(lengths, MOST_SYMBOLS + distances, spelled);
    uint32_t frequencies[LENGTH_SYMBOLS] = {0};
    for (size_t i = 0; i < count; i++)
        frequencies[spelled[i].symbol]++;
    codeword length_code[LENGTH_SYMBOLS];
    build_huffman_code(frequencies, LENGTH_SYMBOLS, 7, length_code);

    send_bits(stream, last | 2U << 1, 3);
    send_bits(stream, MOST_SYMBOLS - 257, 5);
    send_bits(stream, (uint32_t)distances - 1, 5);
    send_bits(stream, LENGTH_SYMBOLS - 4, 4);
    for (size_t i = 0; i < LENGTH_SYMBOLS; i++)
        send_bits(stream, length_code[order[i]].length, 3);
    for (size_t i = 0; i < count; i++) {
        send_bits(stream, length_code[spelled[i].symbol].bits,
                  length_code[spelled[i].symbol].length);
        send_bits(stream, spelled[i].extra, spelled[i].extra_length);
    }
}

static void send_block(run_deflater *stream, bool last)
{
    /* Byte 0 counts once more, so that even an empty block has the two symbols that a code needs.
     */
    uint32_t counts[TOKENS] = {[0] = 1, [END_OF_BLOCK] = 1};
    for (size_t i = 0; i < stream->pending.count; i++)
        counts[stream->pending.items[i]]++;
    uint32_t frequencies[MOST_SYMBOLS] = {0};
    for (unsigned value = 0; value < TOKENS; value++)
        frequencies[spell(value).symbol] += counts[value];
    codeword code[MOST_SYMBOLS];
    build_huffman_code(frequencies, MOST_SYMBOLS, 15, code);
    send_header(stream, code, last);

    uint32_t bits[TOKENS];
    int lengths[TOKENS];
    for (unsigned value = 0; value < TOKENS; value++) {
        spelling spelled = spell(value);
        codeword word = code[spelled.symbol];
        bits[value] = word.bits | (uint32_t)spelled.extra << word.length;
        lengths[value] = word.length + spelled.extra_length + (value > END_OF_BLOCK);
    }
    for (size_t done = 0; done < stream->pending.count; done += SENT_AT_ONCE)
        send_tokens(stream, stream->pending.items + done,
                    (size_t)min_int((int)(stream->pending.count - done), SENT_AT_ONCE), bits,
                    lengths);
    send_bits(stream, bits[END_OF_BLOCK], lengths[END_OF_BLOCK]);
    stream->pending.count = 0;
}

static inline uint64_t difference_at(const uint8_t *at, size_t period)
{
    uint64_t words[2];
    memcpy(&words[0], at, WORD);
    memcpy(&words[1], at - period, WORD);
    return lowest_byte_first(words[0] ^ words[1]);
}

static inline bool repeats(const uint8_t *at, size_t period)
{
    uint64_t __attribute__((vector_size(16))) here, before, difference = {0};
    for (size_t i = 0; i < LONG_STEP; i += sizeof here) {
        memcpy(&here, at + i, sizeof here);
        memcpy(&before, at + i - period, sizeof here);
        difference |= here ^ before;
    }
    return (difference[0] | difference[1]) == 0;
}

/* How many bytes, up to `most`, equal those one period earlier. */
static size_t run_length(const uint8_t *at, size_t most, size_t period)
{
    size_t length = 0;
    while (length + LONG_STEP <= most && repeats(at + length, period))
        length += LONG_STEP;
    for (; length + WORD <= most; length += WORD) {
        uint64_t difference = difference_at(at + length, period);
        if (difference != 0)
            return length + (size_t)__builtin_ctzll(difference) / 8;
    }
    while (length < most && at[length] == *(at + length - period))
        length++;
    return length;
}

/* Looks at a word at a time. A run that is shorter costs about as little as its literals. */
static size_t tokenize(const uint8_t *restrict bytes, size_t length, size_t period,
                       token *restrict out)
{
    size_t count = 0;
    for (size_t at = 0; at < length;) {
        if (at < period || at + WORD > length) {
            out[count++] = bytes[at++];
            continue;
        }
        uint64_t difference = difference_at(bytes + at, period);
        if (difference != 0) {
            for (size_t i = 0; i < WORD; i++)
                out[count + i] = bytes[at + i];
            size_t literals = WORD - (size_t)__builtin_clzll(difference) / 8;
            count += literals;
            at += literals;
            continue;
        }
        size_t run = run_length(bytes + at, length - at, period);
        for (size_t part; run >= SHORTEST_MATCH; run -= part, at += part) {
            part = run < LONGEST_MATCH ? run : LONGEST_MATCH;
            out[count++] = (token)(MATCH + part);
        }
    }
    return count;
}

/* The Adler-32 sum, in blocks without branches, which compilers turn into vector instructions. */
static uLong checksum_of(const uint8_t *bytes, size_t length)
{
    const uint64_t modulus = 65521;
    uint64_t low = 1;
    uint64_t high = 0;
    size_t at = 0;
    for (; at + SUMMED_AT_ONCE <= length; at += SUMMED_AT_ONCE) {
        uint16_t sum = 0;
        int32_t weighted = 0;
        for (int16_t i = 0; i < (int16_t)SUMMED_AT_ONCE; i++) {
            sum = (uint16_t)(sum + bytes[at + (size_t)i]);
            weighted += (int16_t)(SUMMED_AT_ONCE - i) * (int16_t)bytes[at + (size_t)i];
        }
        high += SUMMED_AT_ONCE * low + (uint64_t)weighted;
        low += sum;
    }
    for (; at < length; at++)
        high += low += bytes[at];
    return (uLong)(high % modulus << 16 | low % modulus);
}

/* The checksum of `times` copies follows from that of one, by doubling. */
static void add_to_checksum(run_deflater *stream, uLong copies, size_t length, size_t times)
{
    for (z_off_t span = (z_off_t)length; times > 0; times /= 2, span *= 2) {
        if (times % 2 == 1)
            stream->checksum = (uint32_t)adler32_combine(stream->checksum, copies, span);
        if (times > 1)
            copies = adler32_combine(copies, copies, span);
    }
}

void run_deflate(run_deflater *stream, const uint8_t *bytes, size_t length, size_t times)
{
    if (!stream->started) {
        buffer_append(&stream->out, "\x78\x01", 2);
        stream->checksum = 1;
        stream->started = true;
    }
    add_to_checksum(stream, checksum_of(bytes, length), length, times);
    size_t count = 0;
    for (size_t copy = 0; copy < times; copy++) {
        if (stream->pending.count >= BLOCK_TOKENS)
            send_block(stream, false);
        if (!ARRAY_RESERVE(&stream->pending, stream->pending.count + length)) {
            stream->out.failed = true;
            return;
        }
        token *end = stream->pending.items + stream->pending.count;
        if (copy == 0 || stream->pending.count == 0)
            count = tokenize(bytes, length, stream->period, end);
        else
            memcpy(end, end - count, count * sizeof *end);
        stream->pending.count += count;
    }
}

void run_deflate_finish(run_deflater *stream)
{
    run_deflate(stream, NULL, 0, 0);
    send_block(stream, true);
    send_bits(stream, 0, -stream->bit_count & 7);
    for (int shift = 24; shift >= 0; shift -= 8)
        send_bits(stream, stream->checksum >> shift & 0xFF, 8);
    flush_bytes(stream);
}

void run_deflate_release(run_deflater *stream)
{
    buffer_release(&stream->out);
    free(stream->pending.items);
}
