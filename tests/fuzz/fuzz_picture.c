/* Boards in pictures. The input is a whole PNG or SVG, or else the words of a packed board. Those
 * are wrapped here, since a fuzzer does not get far through deflate and base64 by itself. */
#include "claims.h"
#include "tiling/tiling.h"

#include <glib.h>
#include <zlib.h>

static mondrian_tiling *read_first(sample file)
{
    mondrian_tiling *board;
    read_boards(file, NULL, &board, 1);
    return board;
}

static void append_number(buffer *png, size_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_repeat(png, (char)(number >> shift), 1);
}

static void append_chunk(buffer *png, sample head, sample rest)
{
    append_number(png, head.length - 4 + rest.length);
    size_t start = png->length;
    buffer_append(png, head.bytes, head.length);
    buffer_append(png, rest.bytes, rest.length);
    append_number(png, crc32(0, (const Bytef *)png->data + start, (uInt)(png->length - start)));
}

static mondrian_tiling *read_plain_in_png(sample words)
{
    static const char header[] = "IHDR\0\0\0\1\0\0\0\1\10\0\0\0\0";
    static const char text[] = "tEXtmondrian\0mondrian 1 plain\n";
    buffer png = {0};
    buffer_append_text(&png, "\x89PNG\r\n\x1A\n");
    append_chunk(&png, (sample){header, sizeof header - 1}, (sample){"", 0});
    append_chunk(&png, (sample){text, sizeof text - 1}, words);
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
    gchar *digits = g_base64_encode(deflated, length);
    buffer_append_text(&svg, digits);
    g_free(digits);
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
