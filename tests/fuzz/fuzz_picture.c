/* Boards in pictures. The input is a whole PNG or SVG, or else the words of a packed board. Those
 * are wrapped here, since a fuzzer does not get far through deflate and base64 by itself. */
#include "claims.h"
#include "read/packed.h"
#include "write/write.h"

#include <zlib.h>

static mondrian_tiling *read_first(sample file)
{
    mondrian_tiling *board;
    read_boards(file, NULL, &board, 1);
    return board;
}

static mondrian_tiling *read_plain_in_png(sample words)
{
    static const char signature[] = "\x89PNG\r\n\x1A\n";
    static const char head[] = "mondrian\0mondrian 1 plain\n";
    buffer png = {0};
    buffer_append_text(&png, signature);
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_repeat(&png, (char)((sizeof head - 1 + words.length) >> shift), 1);
    buffer_append_text(&png, "tEXt");
    buffer_append(&png, head, sizeof head - 1);
    buffer_append(&png, words.bytes, words.length);
    mondrian_tiling *board = read_first(sample_of(&png));
    buffer_release(&png);
    return board;
}

static mondrian_tiling *read_deflated_in_svg(sample words)
{
    uLongf length = compressBound(words.length);
    Bytef *deflated = allocate(length + 1, 1);
    CLAIM(deflated);
    CLAIM(compress2(deflated, &length, (const Bytef *)words.bytes, words.length, 1) == Z_OK);
    buffer svg = {0};
    buffer_append_text(&svg, "<svg><board xmlns=\"urn:mondrian:board\">mondrian 1 deflate\n");
    for (size_t bit = 0; bit < 8 * length; bit += 6) {
        int pair = deflated[bit / 8] << 8 | deflated[bit / 8 + 1];
        buffer_repeat(&svg, BASE64_DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
    buffer_append_text(&svg, "</board></svg>");
    mondrian_tiling *board = read_first(sample_of(&svg));
    buffer_release(&svg);
    free(deflated);
    return board;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sample input = {(const char *)data, size};
    bool is_file = size > 0 && (data[0] == 0x89 || data[0] == '<');
    mondrian_tiling *board = is_file ? read_first(input) : read_plain_in_png(input);
    if (!is_file && !board->origin.damaged) {
        mondrian_tiling *inflated = read_deflated_in_svg(input);
        claim_same(board, inflated);
        mondrian_tiling_free(inflated);
    }
    mondrian_options *options = mondrian_options_new();
    CLAIM(options);
    claim_all(board, options);
    mondrian_options_free(options);
    mondrian_tiling_free(board);
    return 0;
}
