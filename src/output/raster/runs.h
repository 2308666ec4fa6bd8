/* Finding where a run ends, which is most of the work on a picture with text. */
#ifndef OUTPUT_RASTER_RUNS_H
#define OUTPUT_RASTER_RUNS_H

#include <stdint.h>
#include <string.h>

static inline uint64_t difference_at(const uint8_t *at, size_t period)
{
    uint64_t words[2];
    memcpy(&words[0], at, sizeof *words);
    memcpy(&words[1], at - period, sizeof *words);
    return words[0] ^ words[1];
}

/* How many bytes from `start` on, up to `most`, equal those one period earlier. */
static inline size_t run_length(const void *start, size_t most, size_t period)
{
    const uint8_t *at = start;
    size_t length = 0;
    for (; length + 16 <= most; length += 16) {
        uint64_t first = difference_at(at + length, period);
        uint64_t second = difference_at(at + length + 8, period);
        if ((first | second) == 0)
            continue;
        uint64_t found = first != 0 ? first : second;
        int equal_bits = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? __builtin_ctzll(found)
                                                                   : __builtin_clzll(found);
        return length + (first != 0 ? 0 : 8) + (size_t)equal_bits / 8;
    }
    while (length < most && at[length] == *(at + length - period))
        length++;
    return length;
}

#endif
