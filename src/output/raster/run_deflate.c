/* The format is that of RFC 1950 and RFC 1951, with dynamic Huffman blocks. */
#include "output/raster/run_deflate.h"

#include "base/geometry.h"
#include "base/sort.h"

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
    MOST_HEADER_BYTES = 1024,
    SUMMED_AT_ONCE = 128,
    ZLIB_HEADER = 0x0178,
    ADLER_MODULUS = 65521,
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
    uint32_t bits; /* reversed, so that the first to be sent is the lowest */
    int length;
} codeword;

/* Huffman's tree: the two lightest nodes are joined until one is left. A symbol that occurs weighs
 * `extra` more. Gives each node's depth, the symbols first, and returns the greatest. */
static int grow_tree(const uint32_t *frequencies, uint32_t symbols, uint32_t extra, uint8_t *depths)
{
    keyed room[MOST_SYMBOLS];
    heap nodes = {room, 0, MOST_SYMBOLS};
    for (uint32_t symbol = 0; symbol < symbols; symbol++)
        if (frequencies[symbol] > 0)
            heap_push(&nodes, (keyed){frequencies[symbol] + extra, symbol});
    keyed children[MOST_SYMBOLS][2];
    uint32_t joined = 0;
    for (; nodes.count > 1; joined++) {
        keyed *pair = children[joined];
        pair[0] = heap_pop(&nodes);
        pair[1] = heap_pop(&nodes);
        heap_push(&nodes, (keyed){pair[0].key + pair[1].key, symbols + joined});
    }
    int deepest = 0;
    while (joined-- > 0) {
        int depth = depths[symbols + joined] + 1;
        depths[children[joined][0].index] = depths[children[joined][1].index] = (uint8_t)depth;
        deepest = max_int(deepest, depth);
    }
    return deepest;
}

static codeword reversed(uint32_t bits, int length)
{
    codeword word = {0, length};
    for (int i = 0; i < length; i++, bits >>= 1)
        word.bits = word.bits << 1 | (bits & 1);
    return word;
}

/* A complete code with no word longer than `longest`. At least two symbols must occur. */
static void build_code(const uint32_t *frequencies, uint32_t symbols, int longest, codeword *code)
{
    uint8_t depths[2 * MOST_SYMBOLS] = {0};
    /* Adding to the weights evens them out, and so flattens the tree. */
    for (uint32_t extra = 0; grow_tree(frequencies, symbols, extra, depths) > longest;)
        extra = 2 * extra + 1;
    uint32_t next[17] = {0};
    for (size_t symbol = 0; symbol < symbols; symbol++)
        next[depths[symbol] + 1] += depths[symbol] > 0 ? 2 : 0;
    for (int length = 2; length <= longest; length++)
        next[length] += 2 * next[length - 1];
    for (size_t symbol = 0; symbol < symbols; symbol++)
        code[symbol] = reversed(next[depths[symbol]]++, depths[symbol]);
}

static codeword word_for(spelling spelled, const codeword *code)
{
    codeword word = code[spelled.symbol];
    return (codeword){word.bits | (uint32_t)spelled.extra << word.length,
                      word.length + spelled.extra_length};
}

static inline uint64_t lowest_byte_first(uint64_t word)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

/* A whole word is stored each time, and its finished bytes are kept. */
static inline void send(bit_writer *out, codeword word)
{
    out->bits |= (uint64_t)word.bits << out->count;
    out->count += word.length;
    memcpy(out->next, &(uint64_t){lowest_byte_first(out->bits)}, WORD);
    out->next += out->count >> 3;
    out->bits >>= out->count & ~7;
    out->count &= 7;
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
static void send_header(bit_writer *out, const codeword *code, uint32_t period, bool last)
{
    static const uint8_t order[LENGTH_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[MOST_SYMBOLS + 5] = {0};
    for (size_t symbol = 0; symbol < MOST_SYMBOLS; symbol++)
        lengths[symbol] = (uint8_t)code[symbol].length;
    lengths[MOST_SYMBOLS + period - 1] = lengths[MOST_SYMBOLS + period] = 1;

    spelling spelled[COUNT_OF(lengths)];
    size_t count = spell_lengths(lengths, MOST_SYMBOLS + period + 1, spelled);
    uint32_t frequencies[LENGTH_SYMBOLS] = {0};
    for (size_t i = 0; i < count; i++)
        frequencies[spelled[i].symbol]++;
    codeword length_code[LENGTH_SYMBOLS];
    build_code(frequencies, LENGTH_SYMBOLS, 7, length_code);

    send(out, (codeword){last | 2U << 1, 3});
    send(out, (codeword){MOST_SYMBOLS - 257, 5});
    send(out, (codeword){period, 5});
    send(out, (codeword){LENGTH_SYMBOLS - 4, 4});
    for (size_t i = 0; i < LENGTH_SYMBOLS; i++)
        send(out, (codeword){(uint32_t)length_code[order[i]].length, 3});
    for (size_t i = 0; i < count; i++)
        send(out, word_for(spelled[i], length_code));
}

static void send_tokens(run_deflater *stream, bool last)
{
    const token *tokens = stream->pending.items;
    size_t count = stream->pending.count;
    /* Byte 0 counts once more, so that even an empty block has two symbols. */
    uint32_t counts[TOKENS] = {[0] = 1, [END_OF_BLOCK] = 1};
    for (size_t i = 0; i < count; i++)
        counts[tokens[i]]++;
    uint32_t frequencies[MOST_SYMBOLS] = {0};
    for (unsigned value = 0; value < TOKENS; value++)
        frequencies[spell(value).symbol] += counts[value];
    codeword code[MOST_SYMBOLS];
    build_code(frequencies, MOST_SYMBOLS, 15, code);
    send_header(&stream->unsent, code, (uint32_t)stream->period, last);

    codeword words[TOKENS];
    for (unsigned value = 0; value < TOKENS; value++) {
        words[value] = word_for(spell(value), code);
        words[value].length += value > END_OF_BLOCK; /* for the distance */
    }
    bit_writer out = stream->unsent; /* a copy can stay in registers */
    for (size_t i = 0; i < count; i++)
        send(&out, words[tokens[i]]);
    send(&out, words[END_OF_BLOCK]);
    stream->unsent = out;
}

static void send_block(run_deflater *stream, bool last)
{
    bit_writer *out = &stream->unsent;
    uint8_t *bytes = out->next = malloc(3 * stream->pending.count + MOST_HEADER_BYTES);
    stream->out.failed |= !bytes;
    if (!bytes)
        return;
    if (stream->blocks++ == 0)
        send(out, (codeword){ZLIB_HEADER, 16});
    send_tokens(stream, last);
    if (last) {
        uint64_t checksum = stream->sum_of_sums << 16 | (stream->sum + 1) % ADLER_MODULUS;
        send(out, (codeword){0, -out->count & 7});
        send(out, (codeword){__builtin_bswap32((uint32_t)checksum), 32});
    }
    sink_write(&stream->out, bytes, (size_t)(out->next - bytes));
    free(bytes);
    stream->pending.count = 0;
}

static inline uint64_t difference_at(const uint8_t *at, size_t period)
{
    uint64_t words[2];
    memcpy(&words[0], at, WORD);
    memcpy(&words[1], at - period, WORD);
    return lowest_byte_first(words[0] ^ words[1]);
}

/* How many bytes, up to `most`, equal those one period earlier. */
static size_t run_length(const uint8_t *at, size_t most, size_t period)
{
    size_t length = 0;
    while (length + LONG_STEP <= most && memcmp(at + length, at + length - period, LONG_STEP) == 0)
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

/* Adler-32, in blocks without branches, which compilers turn into vector instructions. */
static void add_to_checksum(run_deflater *stream, const uint8_t *bytes, size_t length, size_t times)
{
    uint64_t low = 0;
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
    /* Each copy starts from the sum of all before it, which goes up by `low` each time. */
    uint64_t starts = times * (stream->sum + 1) + (uint64_t)times * (times - 1) / 2 * low;
    high = times * (high % ADLER_MODULUS) + length * (starts % ADLER_MODULUS);
    stream->sum_of_sums = (stream->sum_of_sums + high) % ADLER_MODULUS;
    stream->sum = (stream->sum + times * low) % ADLER_MODULUS;
}

void run_deflate(run_deflater *stream, const uint8_t *bytes, size_t length, size_t times)
{
    add_to_checksum(stream, bytes, length, times);
    size_t count = 0;
    for (size_t copy = 0; copy < times; copy++) {
        if (stream->pending.count >= BLOCK_TOKENS)
            send_block(stream, false);
        stream->out.failed |= !ARRAY_RESERVE(&stream->pending, stream->pending.count + length);
        if (stream->out.failed)
            return;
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
    send_block(stream, true);
}
