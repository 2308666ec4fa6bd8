/* Finding the board that a picture carries, through libpng and expat. */
#include "read/forms/forms.h"

#include <expat.h>
#include <png.h>

enum {
    SVG_SEARCH_BYTES = 8 << 20,
    MAX_TEXT_BYTES = 200 << 20,
    PNG_MEMORY_BYTES = 3 * MAX_TEXT_BYTES
};

typedef struct search {
    embedding outcome;
    size_t claimed; /* by libpng, or passed to expat */
    XML_Parser parser;
    buffer *text;
} search;

/* The later outcomes of the list outrank the earlier. */
static void note(search *found, embedding outcome)
{
    found->outcome = outcome > found->outcome ? outcome : found->outcome;
}

static void supply_png(png_structp png, png_bytep out, size_t length)
{
    stream *in = png_get_io_ptr(png);
    substring bytes = stream_peek(in, length);
    if (length_of(bytes) < length)
        png_error(png, "cut off");
    memcpy(out, bytes.start, length);
    in->position += length;
}

/* libpng passes over a text chunk that is damaged, and its warning names the chunk. */
static void note_png_warning(png_structp png, png_const_charp message)
{
    if (strstr(message, "too large"))
        note(png_get_error_ptr(png), EMBEDDING_TOO_LARGE);
    else if (strstr(message, "tEXt") || strstr(message, "TXt"))
        note(png_get_error_ptr(png), EMBEDDING_DAMAGED);
}

static void end_png(png_structp png, png_const_charp message)
{
    note_png_warning(png, message);
    note(png_get_error_ptr(png), EMBEDDING_DAMAGED);
    png_longjmp(png, 1);
}

static png_voidp claim_for_png(png_structp png, png_alloc_size_t bytes)
{
    search *found = png_get_mem_ptr(png);
    void *room = (found->claimed += bytes) <= PNG_MEMORY_BYTES ? malloc(bytes) : NULL;
    if (!room)
        note(found, found->claimed > PNG_MEMORY_BYTES ? EMBEDDING_TOO_LARGE : EMBEDDING_NO_MEMORY);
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
    png_set_chunk_malloc_max(png, MAX_TEXT_BYTES);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT\0iCCP", 2);
    png_set_read_user_chunk_fn(png, NULL, pass_over_chunk);
    png_read_info(png, info);
    if (!board_text_of(png, info))
        png_read_end(png, info);
}

embedding find_png_board(stream *in, buffer *text)
{
    search found = {0};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &found, end_png, note_png_warning, &found,
                                 claim_for_png, free_for_png);
    png_infop info = png_create_info_struct(png);
    if (info)
        read_png_chunks(png, info, in);
    const char *board = board_text_of(png, info);
    if (board && found.outcome <= EMBEDDING_DAMAGED) {
        buffer_append_text(text, board);
        found.outcome = EMBEDDING_FOUND;
    }
    png_destroy_read_struct(&png, &info, NULL);
    return found.outcome;
}

static void open_element(void *closure, const XML_Char *name, const XML_Char **attributes)
{
    (void)attributes;
    if (strcmp(name, "urn:mondrian:board board") == 0)
        note(closure, EMBEDDING_FOUND);
}

static void close_element(void *closure, const XML_Char *name)
{
    search *found = closure;
    (void)name;
    if (found->outcome == EMBEDDING_FOUND)
        XML_StopParser(found->parser, XML_FALSE);
}

static void keep_characters(void *closure, const XML_Char *text, int length)
{
    search *found = closure;
    if (found->outcome == EMBEDDING_FOUND)
        buffer_append(found->text, text, (size_t)length);
}

embedding find_svg_board(stream *in, buffer *text)
{
    search found = {.parser = XML_ParserCreateNS("UTF-8", ' '), .text = text};
    if (!found.parser)
        return EMBEDDING_NO_MEMORY;
    XML_SetUserData(found.parser, &found);
    XML_SetElementHandler(found.parser, open_element, close_element);
    XML_SetCharacterDataHandler(found.parser, keep_characters);
    enum XML_Error problem = XML_ERROR_NONE;
    for (size_t length = 1;
         problem == XML_ERROR_NONE && length > 0
         && found.claimed <= (found.outcome ? MAX_TEXT_BYTES : SVG_SEARCH_BYTES);) {
        substring bytes = stream_peek(in, 1);
        found.claimed += length = length_of(bytes);
        XML_Parse(found.parser, bytes.start, (int)length, length == 0);
        problem = XML_GetErrorCode(found.parser);
        in->position += length;
    }
    XML_ParserFree(found.parser);
    return problem == XML_ERROR_NO_MEMORY                ? EMBEDDING_NO_MEMORY
           : found.claimed > MAX_TEXT_BYTES              ? EMBEDDING_TOO_LARGE
           : problem != XML_ERROR_NONE && !found.outcome ? EMBEDDING_DAMAGED
                                                         : found.outcome;
}
