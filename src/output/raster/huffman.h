/* Huffman codes as DEFLATE wants them (RFC 1951, section 3.2.2). */
#ifndef OUTPUT_RASTER_HUFFMAN_H
#define OUTPUT_RASTER_HUFFMAN_H

#include <stddef.h>
#include <stdint.h>

enum {
    MOST_SYMBOLS = 286
};

typedef struct codeword {
    uint16_t bits; /* reversed, so that the first to be sent is the lowest */
    uint8_t length;
} codeword;

/* A complete code with no word longer than `longest`. At least two symbols must occur. */
void build_huffman_code(const uint32_t *frequencies, size_t symbols, int longest, codeword *code);

#endif
