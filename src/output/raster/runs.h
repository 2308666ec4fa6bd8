/* Finding where a run ends, which is most of the work on a picture with text. */
#ifndef OUTPUT_RASTER_RUNS_H
#define OUTPUT_RASTER_RUNS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    LONG_STEP = 64
};

static inline uint64_t lowest_byte_first(uint64_t word)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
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

/* How many bytes from `start` on, up to `most`, equal those one period earlier. */
static inline size_t run_length(const void *start, size_t most, size_t period)
{
    const uint8_t *at = start;
    size_t length = 0;
    while (length + LONG_STEP <= most && repeats(at + length, period))
        length += LONG_STEP;
    for (; length + 16 <= most; length += 16) {
        uint64_t first = difference_at(at + length, period);
        uint64_t second = difference_at(at + length + 8, period);
        if ((first | second) == 0)
            continue;
        size_t equal_bits = (size_t)__builtin_ctzll(first != 0 ? first : second);
        return length + (first != 0 ? 0 : 8) + equal_bits / 8;
    }
    while (length < most && at[length] == *(at + length - period))
        length++;
    return length;
}

#endif
