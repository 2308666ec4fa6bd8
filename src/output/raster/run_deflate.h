/* A zlib stream for data that is mostly runs, such as the filtered rows of a flat picture.
 *
 * zlib spends nearly all its time on such data looking at bytes that repeat. This encoder knows
 * only one kind of match, "the same as one pixel earlier", and repeats a row without reading it. */
#ifndef OUTPUT_RASTER_RUN_DEFLATE_H
#define OUTPUT_RASTER_RUN_DEFLATE_H

#include "base/buffer.h"
#include "base/memory.h"

/* A literal byte, or the length of a match. */
typedef uint16_t token;

/* Set `period`, from 1 to 4, and zero the rest. A failed allocation sticks in `out`. */
typedef struct run_deflater {
    size_t period;
    buffer out; /* the caller may take bytes from here at any time */
    ARRAY(token) pending;
    uint64_t bits;
    int bit_count;
    uint32_t checksum;
    bool started;
} run_deflater;

/* Adds the same bytes several times over. */
void run_deflate(run_deflater *stream, const uint8_t *bytes, size_t length, size_t times);

void run_deflate_finish(run_deflater *stream);
void run_deflate_release(run_deflater *stream);

#endif
