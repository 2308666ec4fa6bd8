/* Pictures: finding the board in a PNG or SVG that this library drew, and naming other files that
 * are no text. */
#include "read/forms/embedded.h"
#include "read/forms/forms.h"

#define DRAWN_HINT                                                                                 \
    "a PNG or SVG that mondrian drew of one board has it, unless --no-embed was given; other "     \
    "tools often strip it when they save or optimize a picture"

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
    {"\x1F\x8B", "compressed twice", "pipe it through zcat"},
    {"\3757zXZ", "compressed with xz", "pipe it through xzcat"},
    {"\x28\xB5\x2F\xFD", "compressed with zstd", "pipe it through zstdcat"},
    {"{\\rtf", "rich text", "save it as plain text"},
};

static void refuse_file(read_state *reader, const char *code, const char *hint, const char *kind)
{
    refuse(reader, code, hint, "this is %s, and no board can be read from it", kind);
    reader->origin.ends_text = true;
}

static bool starts_with(substring bytes, const char *prefix)
{
    return length_of(bytes) >= strlen(prefix) && !memcmp(bytes.start, prefix, strlen(prefix));
}

static mondrian_tiling *read_embedded(read_state *reader, bool is_png)
{
    buffer text = {0};
    embedding found = (is_png ? find_png_board : find_svg_board)(&reader->lines.bytes, &text);
    mondrian_tiling *tiling = NULL;
    if (found == EMBEDDING_NO_MEMORY || text.failed)
        fail_memory(&reader->error);
    else if (found == EMBEDDING_TOO_LARGE)
        (void)fail_too_large(&reader->error,
                             "the picture's text has more than the limit of 200 MB");
    else if (found == EMBEDDING_FOUND)
        tiling = unpack_tiling(reader, contents_of(&text));
    else if (found == EMBEDDING_DAMAGED)
        refuse_file(reader, "bad-picture", NULL,
                    is_png ? "a PNG picture that is damaged" : "an SVG picture that is damaged");
    else
        refuse_file(reader, "no-board", DRAWN_HINT, is_png ? "a PNG picture" : "an SVG picture");
    buffer_release(&text);
    return tiling;
}

/* Drops what is no XML before an SVG: white space, or the web page that it is in. */
static bool find_svg(stream *in)
{
    substring head = stream_peek(in, 1);
    skip_any(&head, " \t\r\n");
    substring name = head;
    substring prefix;
    if (!take_text(&name, "<")
        || !(is_one_of(first_byte(name), "?!")
             || (take_word(&name, &prefix)
                 && (is_among(prefix, "svg") || starts_with(name, ":svg")))))
        return false;
    head = stream_peek(in, 2048);
    const char *root = find_text(head, "<svg");
    if (!root && !find_text(head, ":svg"))
        return false;
    const char *page = root ? find_text((substring){head.start, root}, "html") : NULL;
    in->position += (size_t)((page ? root : find_text(head, "<")) - head.start);
    return true;
}

mondrian_tiling *read_picture(read_state *reader)
{
    stream *in = &reader->lines.bytes;
    substring head = stream_peek(in, 2);
    if (!is_ascii(first_byte(head)) || starts_with(head, "%P") || starts_with(head, "PK"))
        head = stream_peek(in, 5);
    if (starts_with(head, "\x89PNG"))
        return read_embedded(reader, true);
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++)
        if (starts_with(head, foreign_files[i].signature)) {
            refuse_file(reader, "not-text", foreign_files[i].hint, foreign_files[i].kind);
            return NULL;
        }
    stream_decode(in);
    return find_svg(in) ? read_embedded(reader, false) : NULL;
}
