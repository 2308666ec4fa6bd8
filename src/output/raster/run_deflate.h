/* A zlib stream for data that is mostly runs, such as the filtered rows of a flat picture.
 *
 * zlib spends nearly all its time on such data looking at bytes that repeat. This encoder knows
 * only one kind of match, "the same as one pixel earlier", and repeats a row without reading it. */
#ifndef OUTPUT_RASTER_RUN_DEFLATE_H
#define OUTPUT_RASTER_RUN_DEFLATE_H

#include "base/memory.h"
#include "base/sink.h"

/* A literal byte, or the length of a match. */
typedef uint16_t token;

/* Bits on their way into bytes, the lowest first. */
typedef struct bit_writer {
    uint8_t *next;
    uint64_t bits;
    int count;
} bit_writer;

/* Set the first two, and zero the rest. When memory runs out, `out` has failed. */
typedef struct run_deflater {
    size_t period; /* from 1 to 4 */
    sink out;
    ARRAY(token) pending; /* for free() */
    bit_writer unsent;
    size_t blocks;
    uint64_t sum; /* of the bytes, and of those sums, for Adler-32 */
    uint64_t sum_of_sums;
} run_deflater;

/* Adds the same bytes several times over. */
void run_deflate(run_deflater *stream, const uint8_t *bytes, size_t length, size_t times);

void run_deflate_finish(run_deflater *stream);

#endif
