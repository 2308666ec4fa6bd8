/* Pictures: finding the board in a PNG or SVG that this library drew, and naming other files that
 * are no text. */
#include "read/forms/forms.h"
#include "read/forms/packed.h"

#include <expat.h>
#include <png.h>

enum {
    HEAD_BYTES = 2048,
    SVG_SEARCH_BYTES = 8 << 20,
    MAX_PACKED_BYTES = 200 << 20,
    PNG_MEMORY_BYTES = 3 * MAX_PACKED_BYTES
};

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
    {"\xFD"
     "7zXZ",
     "compressed with xz", "pipe it through xzcat"},
    {"\x28\xB5\x2F\xFD", "compressed with zstd", "pipe it through zstdcat"},
    {"{\\rtf", "rich text", "save it as plain text"},
};

/* The search for the board in a picture. */
typedef struct search {
    read_state *reader;
    bool is_damaged;
    size_t claimed; /* by libpng, or passed to expat */
    XML_Parser parser;
    bool is_inside;
    buffer packed;
} search;

static mondrian_tiling *refuse_file(read_state *reader, const char *code, const char *hint,
                                    const char *kind)
{
    damage(reader, (fault){code, {1, 1, 1}, .hint = hint},
           "this is %s, and no board can be read from it", kind);
    return ruined_board(reader);
}

static void refuse_oversized(read_state *reader)
{
    (void)fail_too_large(&reader->error, "the picture's text has more than the limit of 200 MB");
}

static bool starts_with(substring bytes, const char *prefix)
{
    return length_of(bytes) >= strlen(prefix) && !memcmp(bytes.start, prefix, strlen(prefix));
}

static void supply_png(png_structp png, png_bytep out, size_t length)
{
    stream *in = png_get_io_ptr(png);
    substring bytes = stream_peek(in, length);
    if (length_of(bytes) < length)
        png_error(png, "cut off");
    memcpy(out, bytes.start, length);
    stream_drop(in, length);
}

/* libpng passes over a text chunk that is damaged, and its warning names the chunk. */
static void note_png_warning(png_structp png, png_const_charp message)
{
    search *found = png_get_error_ptr(png);
    found->is_damaged |= strstr(message, "tEXt") || strstr(message, "TXt");
    if (strstr(message, "too large") && is_going(found->reader))
        refuse_oversized(found->reader);
}

static void end_png(png_structp png, png_const_charp message)
{
    note_png_warning(png, message);
    ((search *)png_get_error_ptr(png))->is_damaged = true;
    png_longjmp(png, 1);
}

static png_voidp claim_for_png(png_structp png, png_alloc_size_t bytes)
{
    search *found = png_get_mem_ptr(png);
    void *room = (found->claimed += bytes) <= PNG_MEMORY_BYTES ? malloc(bytes) : NULL;
    if (found->claimed > PNG_MEMORY_BYTES)
        refuse_oversized(found->reader);
    else if (!room)
        fail_memory(&found->reader->error);
    return room;
}

static void free_for_png(png_structp png, png_voidp room)
{
    (void)png;
    free(room);
}

static const char *board_text_of(png_structp png, png_infop info)
{
    png_textp texts;
    for (int i = png_get_text(png, info, &texts, NULL); i > 0; i--, texts++)
        if (strcmp(texts->key, "mondrian") == 0)
            return texts->text;
    return NULL;
}

static int pass_over_chunk(png_structp png, png_unknown_chunkp chunk)
{
    (void)png;
    (void)chunk;
    return 1;
}

/* Other tools move the text behind the pixels, which are passed over without inflating them. */
static void read_png_chunks(png_structp png, png_infop info, stream *in)
{
    if (setjmp(png_jmpbuf(png)))
        return;
    png_set_read_fn(png, in, supply_png);
    png_set_chunk_malloc_max(png, MAX_PACKED_BYTES);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT\0iCCP", 2);
    png_set_read_user_chunk_fn(png, NULL, pass_over_chunk);
    png_read_info(png, info);
    if (!board_text_of(png, info))
        png_read_end(png, info);
}

static mondrian_tiling *read_png(read_state *reader)
{
    search found = {.reader = reader};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &found, end_png, note_png_warning, &found,
                                 claim_for_png, free_for_png);
    png_infop info = png_create_info_struct(png);
    if (info)
        read_png_chunks(png, info, &reader->lines.bytes);
    const char *text = board_text_of(png, info);
    mondrian_tiling *tiling =
        text ? unpack_tiling(reader, substring_of(text))
        : found.is_damaged
            ? refuse_file(reader, "bad-picture", NULL, "a PNG picture that is damaged")
            : refuse_file(reader, "no-board", DRAWN_HINT, "a PNG picture");
    png_destroy_read_struct(&png, &info, NULL);
    return tiling;
}

static void open_element(void *closure, const XML_Char *name, const XML_Char **attributes)
{
    (void)attributes;
    ((search *)closure)->is_inside |= strcmp(name, "urn:mondrian:board board") == 0;
}

static void close_element(void *closure, const XML_Char *name)
{
    search *found = closure;
    (void)name;
    if (found->is_inside)
        XML_StopParser(found->parser, XML_FALSE);
}

static void keep_characters(void *closure, const XML_Char *text, int length)
{
    search *found = closure;
    if (found->is_inside)
        buffer_append(&found->packed, text, (size_t)length);
}

static mondrian_tiling *read_svg(read_state *reader)
{
    search found = {.reader = reader, .parser = XML_ParserCreateNS("UTF-8", ' ')};
    enum XML_Error outcome = found.parser ? XML_ERROR_NONE : XML_ERROR_NO_MEMORY;
    if (found.parser) {
        XML_SetUserData(found.parser, &found);
        XML_SetElementHandler(found.parser, open_element, close_element);
        XML_SetCharacterDataHandler(found.parser, keep_characters);
    }
    for (size_t length = 1;
         outcome == XML_ERROR_NONE && length > 0
         && found.claimed <= (found.is_inside ? MAX_PACKED_BYTES : SVG_SEARCH_BYTES);) {
        substring bytes = stream_peek(&reader->lines.bytes, 1);
        found.claimed += length = length_of(bytes);
        XML_Parse(found.parser, bytes.start, (int)length, length == 0);
        outcome = XML_GetErrorCode(found.parser);
        stream_drop(&reader->lines.bytes, length);
    }
    XML_ParserFree(found.parser);
    mondrian_tiling *tiling = NULL;
    if (outcome == XML_ERROR_NO_MEMORY || found.packed.failed)
        fail_memory(&reader->error);
    else if (found.claimed > MAX_PACKED_BYTES)
        refuse_oversized(reader);
    else if (found.is_inside)
        tiling = unpack_tiling(reader, contents_of(&found.packed));
    else if (outcome != XML_ERROR_NONE)
        tiling = refuse_file(reader, "bad-picture", XML_ErrorString(outcome),
                             "an SVG picture that is damaged");
    else
        tiling = refuse_file(reader, "no-board", DRAWN_HINT, "an SVG picture");
    buffer_release(&found.packed);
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
    head = stream_peek(in, HEAD_BYTES);
    const char *root = find_text(head, "<svg");
    if (!root && !find_text(head, ":svg"))
        return false;
    const char *page = root ? find_text((substring){head.start, root}, "html") : NULL;
    stream_drop(in, (size_t)((page ? root : find_text(head, "<")) - head.start));
    return true;
}

mondrian_tiling *read_picture(read_state *reader)
{
    stream *in = &reader->lines.bytes;
    substring head = stream_peek(in, 2);
    if (!is_ascii(first_byte(head)) || starts_with(head, "%P") || starts_with(head, "PK"))
        head = stream_peek(in, 5);
    if (starts_with(head, "\x89PNG"))
        return read_png(reader);
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++)
        if (starts_with(head, foreign_files[i].signature))
            return refuse_file(reader, "not-text", foreign_files[i].hint, foreign_files[i].kind);
    stream_decode(in);
    return find_svg(in) ? read_svg(reader) : NULL;
}
