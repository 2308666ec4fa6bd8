/* Pictures: finding the board in a PNG or SVG that this library drew, and naming other files that
 * are no text. */
#include "read/forms.h"
#include "read/packed.h"

enum {
    HEAD_BYTES = 2048,
    SVG_HEAD_BYTES = 1 << 20,
    MAX_PACKED_BYTES = 200 << 20
};

#define DRAWN_HINT                                                                                 \
    "a PNG or SVG that mondrian drew of one board has it, unless --no-embed was given"

static const char png_signature[] = "\x89PNG";

static const struct {
    const char *signature;
    const char *kind;
    const char *hint;
} foreign_files[] = {
    {"%PDF-", "a PDF file", DRAWN_HINT},
    {"\xFF\xD8\xFF", "a JPEG picture", DRAWN_HINT},
    {"GIF87a", "a GIF picture", DRAWN_HINT},
    {"GIF89a", "a GIF picture", DRAWN_HINT},
    {"PK\x03\x04", "a ZIP archive or a workbook", "unpack it, or save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", "an Office document", "save the sheet as CSV"},
    {"\x1F\x8B", "compressed with gzip", "pipe it through zcat"},
    {"{\\rtf", "rich text", "save it as plain text"},
};

static mondrian_tiling *refuse_file(mondrian_reader *reader, const char *code, const char *hint,
                                    const char *kind)
{
    damage(reader, (fault){code, {1, 1, 1}, .hint = hint},
           "this is %s, and no board can be read from it", kind);
    return ruined_board(reader);
}

static bool starts_with(slice bytes, const char *prefix)
{
    return slice_length(bytes) >= strlen(prefix) && !memcmp(bytes.start, prefix, strlen(prefix));
}

static const char *find_text(slice bytes, const char *wanted)
{
    for (; !slice_is_empty(bytes); bytes.start++)
        if (*bytes.start == *wanted && starts_with(bytes, wanted))
            return bytes.start;
    return NULL;
}

static mondrian_tiling *refuse_oversized(mondrian_reader *reader)
{
    (void)fail_too_large(&reader->error, "the picture's board has more than the limit of 200 MB");
    return NULL;
}

/* A chunk is its length, its type, its data and a checksum. */
static mondrian_tiling *read_png(mondrian_reader *reader)
{
    static const char keyword[] = "tEXtmondrian";
    input *in = &reader->input;
    size_t skipped = 8;
    for (;;) {
        slice bytes = input_bytes(in, skipped + 4 + sizeof keyword);
        if (slice_length(bytes) < skipped + 4 + sizeof keyword)
            break;
        input_drop_bytes(in, skipped);
        bytes.start += skipped;
        size_t length = 0;
        for (int i = 0; i < 4; i++)
            length = length << 8 | (unsigned char)*bytes.start++;
        bool is_ours =
            !memcmp(bytes.start, keyword, sizeof keyword) && length >= sizeof keyword - 4;
        if (is_ours && length > MAX_PACKED_BYTES)
            return refuse_oversized(reader);
        if (is_ours) {
            bytes = input_bytes(in, 8 + length);
            bytes.end = slice_length(bytes) > 8 + length ? bytes.start + 8 + length : bytes.end;
            bytes.start += 4 + sizeof keyword;
            return unpack_tiling(reader, bytes);
        }
        if (!is_letter(*bytes.start) || starts_with(bytes, "IEND") || length > MAX_PACKED_BYTES)
            break;
        skipped = length + 12;
    }
    return refuse_file(reader, "no-board", DRAWN_HINT, "a PNG picture");
}

/* Editors rewrite prefixes and attributes, so this looks for the text, not for its element. */
static mondrian_tiling *read_svg(mondrian_reader *reader)
{
    input *in = &reader->input;
    slice bytes = input_bytes(in, SVG_HEAD_BYTES);
    const char *space = find_text(bytes, "urn:mondrian:board");
    const char *start = space ? find_text((slice){space, bytes.end}, "board") : NULL;
    while (start) {
        slice rest = {start, bytes.end};
        const char *close = memchr(start, '>', slice_length(rest));
        rest.start = close ? close + 1 : rest.end;
        skip_any(&rest, " \t\r\n");
        if (starts_with(rest, "mondrian")) {
            start = rest.start;
            break;
        }
        start = find_text(rest, "board");
    }
    if (!start)
        return refuse_file(reader, "no-board", DRAWN_HINT, "an SVG picture");
    input_drop_bytes(in, (size_t)(start - bytes.start));
    for (size_t wanted = SVG_HEAD_BYTES; wanted <= MAX_PACKED_BYTES; wanted += wanted / 4) {
        bytes = input_bytes(in, wanted);
        const char *end = memchr(bytes.start, '<', slice_length(bytes));
        if (end || slice_length(bytes) < wanted)
            return unpack_tiling(reader, (slice){bytes.start, end ? end : bytes.end});
    }
    return refuse_oversized(reader);
}

static bool is_svg(mondrian_reader *reader, slice head)
{
    skip_any(&head, "\xEF\xBB\xBF \t\r\n");
    bool is_markup =
        starts_with(head, "<?xml") || starts_with(head, "<!") || starts_with(head, "<svg");
    return is_markup && find_text(input_bytes(&reader->input, HEAD_BYTES), "<svg");
}

mondrian_tiling *read_picture(mondrian_reader *reader)
{
    slice head = input_bytes(&reader->input, 1);
    if (starts_with(head, png_signature))
        return read_png(reader);
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++)
        if (starts_with(head, foreign_files[i].signature))
            return refuse_file(reader, "not-text", foreign_files[i].hint, foreign_files[i].kind);
    return is_svg(reader, head) ? read_svg(reader) : NULL;
}
