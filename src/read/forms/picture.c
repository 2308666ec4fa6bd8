/* Unpacking the board in a PNG or SVG that this library drew, and naming other binary files. */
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

enum {
    MAX_INFLATED_BYTES = 400 << 20
};

static bool next_number(substring *words, int least, int *number)
{
    return parse_int(take_token(words), number) && *number >= least;
}

static bool next_string(substring *words, buffer *out)
{
    substring word = take_token(words);
    char bytes[2 * LONGEST_TITLE];
    size_t length = 0;
    for (const char *at = word.start; at < word.end && *at != '*' && length < sizeof bytes; at++) {
        bool is_escaped = *at == '%' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
        bytes[length++] = (char)(is_escaped ? hex_value(at[1]) * 16 + hex_value(at[2]) : *at);
        at += is_escaped ? 2 : 0;
    }
    buffer_truncate(out, 0);
    utf8_append_clean(out, bytes, length);
    return !out->failed && !is_empty(word);
}

/* Reads the rectangles or the runs, up to the end. NULL also when the words are wrong. */
static mondrian_tiling *unpack_tiles(read_state *reader, substring *words, size board,
                                     buffer *label)
{
    span at = reader->origin.at;
    rect_list list = {.declared = board};
    grid_builder grid = {0};
    substring layout = take_token(words);
    bool are_runs = is_among(layout, "runs");
    int count = 0;
    bool ok = are_runs || (is_among(layout, "rects") && next_number(words, 0, &count));
    for (rect box; ok && count > 0; count--)
        ok = next_string(words, label) && next_number(words, 0, &box.row)
             && next_number(words, 0, &box.column) && next_number(words, 0, &box.height)
             && next_number(words, 0, &box.width)
             && add_rect(reader, &list, box, contents_of(label), at);
    while (ok && are_runs && grid.size.height < board.height)
        ok = next_string(words, label) && check_label(reader, contents_of(label))
             && next_number(words, 1, &count) && count <= board.width - grid.column
             && grid_add_cells(&grid, buffer_text(label), label->length, count, at, &reader->error)
             && (grid.column < board.width || grid_end_row(&grid, &reader->error));
    mondrian_tiling *tiling = NULL;
    if (ok && is_among(take_token(words), "end") && is_empty(take_token(words)))
        tiling =
            are_runs ? grid_finish(&grid, &reader->error) : rect_list_finish(reader, &list, NULL);
    rect_list_release(&list);
    grid_release(&grid);
    return tiling;
}

/* The text that a zlib stream in base64 holds; none if that is damaged. */
static substring inflated(read_state *reader, substring encoded, buffer *text)
{
    buffer bytes = {0};
    append_base64_decoded(&bytes, encoded);
    substring rest = contents_of(&bytes);
    inflater *state = inflater_new();
    inflation status = state ? INFLATING : INFLATION_NO_MEMORY;
    char block[8192];
    for (size_t length = 1; status == INFLATING && length > 0 && text->length <= MAX_INFLATED_BYTES;
         buffer_append(text, block, length)) {
        length = sizeof block;
        status = inflater_run(state, &rest, block, &length);
    }
    if (status == INFLATION_NO_MEMORY || bytes.failed || text->failed)
        fail_memory(&reader->error);
    else if (text->length > MAX_INFLATED_BYTES)
        (void)fail_too_large(&reader->error,
                             "the picture's board has more than the limit of 400 MB");
    inflater_free(state);
    buffer_release(&bytes);
    return status == INFLATED && is_going(reader) ? contents_of(text) : substring_of("");
}

/* Reads what pack_tiling wrote. */
static mondrian_tiling *unpack_tiling(read_state *reader, substring words)
{
    reader->origin.at = (span){1, 1, 1};
    reader->settings.empty_label = NULL; /* the stored labels are exact */
    int version = 0;
    bool is_ours = is_among(take_token(&words), "mondrian") && next_number(&words, 1, &version);
    substring coding = take_token(&words);
    buffer plain = {0};
    if (version == 1 && is_among(coding, "deflate"))
        words = inflated(reader, words, &plain);
    buffer rules = {0};
    buffer text = {0};
    size board;
    mondrian_tiling *tiling = NULL;
    if (version == 1 && is_among(coding, "plain deflate") && next_string(&words, &rules)
        && next_string(&words, &text) && next_number(&words, 1, &board.height)
        && next_number(&words, 1, &board.width) && check_board_side(reader, board)) {
        preamble_set_title(&reader->above, contents_of(&text));
        tiling = unpack_tiles(reader, &words, board, &text);
    }
    if (rules.failed || text.failed)
        fail_memory(&reader->error);
    else if (is_ours && version > 1)
        refuse(reader, "bad-picture", "a newer release of mondrian reads it",
               "the picture's board is stored in version %d of the format", version);
    else if (!tiling)
        refuse(reader, "bad-picture", NULL, "the board in this picture is damaged");
    else if (rules.length > 0)
        tiling->origin.rules = buffer_take(&rules);
    buffer_release(&plain);
    buffer_release(&rules);
    buffer_release(&text);
    return tiling;
}

static void refuse_file(read_state *reader, const char *code, const char *hint, const char *kind)
{
    refuse(reader, code, hint, "this is %s, and no board can be read from it", kind);
    reader->origin.ends_text = true;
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
                 && (is_among(prefix, "svg") || take_text(&name, ":svg")))))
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
    if (!is_ascii(first_byte(head)) || take_text(&head, "%P") || take_text(&head, "PK"))
        head = stream_peek(in, 5);
    if (take_text(&head, "\x89PNG"))
        return read_embedded(reader, true);
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++)
        if (take_text(&head, foreign_files[i].signature)) {
            refuse_file(reader, "not-text", foreign_files[i].hint, foreign_files[i].kind);
            return NULL;
        }
    stream_decode(in);
    return find_svg(in) ? read_embedded(reader, false) : NULL;
}
