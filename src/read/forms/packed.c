/* Unpacking the board that a picture carries. It is inflated a block at a time, and every word must
 * bring the board nearer to its end, so no text can keep the reader for longer than a board does.
 */
#include "read/forms/forms.h"
#include "read/rect_list.h"
#include "read/text/inflate.h"
#include "tiling/grid_builder.h"

enum {
    MAX_WORD_BYTES = 4096,
    MAX_GAP_BYTES = 256
};

typedef struct unpacker {
    read_state *reader;
    substring plain;    /* the words that are at hand */
    substring deflated; /* those that are left */
    inflater *inflater;
    inflation status;
    char inflated[8192];
    char word[MAX_WORD_BYTES];
} unpacker;

/* The next byte, or 0 at the end. */
static char next_byte(unpacker *pack)
{
    while (is_empty(pack->plain)) {
        if (pack->status != INFLATING)
            return '\0';
        size_t length = sizeof pack->inflated;
        pack->status = inflater_run(pack->inflater, &pack->deflated, pack->inflated, &length);
        if (pack->status == INFLATING && length == 0)
            pack->status = INFLATION_DAMAGED;
        pack->plain = (substring){pack->inflated, pack->inflated + length};
    }
    return *pack->plain.start++;
}

/* Empty at the end. */
static substring next_word(unpacker *pack)
{
    char c = next_byte(pack);
    size_t gap = 0;
    for (; is_one_of(c, " \n\r\t") && gap < MAX_GAP_BYTES; gap++)
        c = next_byte(pack);
    size_t length = 0;
    for (; c > ' ' && c <= '~' && length < MAX_WORD_BYTES; c = next_byte(pack))
        pack->word[length++] = c;
    if (gap == MAX_GAP_BYTES || length == MAX_WORD_BYTES)
        (void)fail_too_large(&pack->reader->error,
                             "the picture's board has a word or gap past the limit of 4,096 bytes");
    return (substring){pack->word, pack->word + (is_going(pack->reader) ? length : 0)};
}

static bool next_number(unpacker *pack, int least, int *number)
{
    return parse_int(next_word(pack), number) && *number >= least;
}

static bool next_string(unpacker *pack, buffer *out)
{
    substring word = next_word(pack);
    size_t length = 0;
    for (const char *at = word.start; at < word.end && *at != '*'; at++) {
        bool escaped =
            *at == '%' && word.end - at > 2 && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
        pack->word[length++] = (char)(escaped ? hex_value(at[1]) * 16 + hex_value(at[2]) : *at);
        at += escaped ? 2 : 0;
    }
    buffer_truncate(out, 0);
    substring text = {pack->word, pack->word + length};
    bool readable =
        !has_byte(text, '\t') && !has_byte(text, '\n') && append_visible(out, text) == FLAWLESS;
    return (!out->failed || fail_memory(&pack->reader->error)) && readable && !is_empty(word);
}

static mondrian_tiling *unpack_rects(unpacker *pack, size board, buffer *label)
{
    rect_list list = {.declared = board};
    int count = 0;
    bool ok = next_number(pack, 0, &count);
    for (int i = 0; ok && i < count; i++) {
        rect box;
        ok = next_string(pack, label) && next_number(pack, 0, &box.row)
             && next_number(pack, 0, &box.column) && next_number(pack, 0, &box.height)
             && next_number(pack, 0, &box.width)
             && add_rect(pack->reader, &list, box, contents_of(label), pack->reader->origin.at);
    }
    if (ok)
        return rect_list_finish(pack->reader, &list, NULL);
    rect_list_release(&list);
    return NULL;
}

static mondrian_tiling *unpack_runs(unpacker *pack, size board, buffer *label)
{
    mondrian_error *error = &pack->reader->error;
    grid_builder grid = {0};
    bool ok = true;
    while (ok && grid.size.height < board.height) {
        int count;
        ok = next_string(pack, label) && check_label(pack->reader, contents_of(label))
             && next_number(pack, 1, &count) && count <= board.width - grid.column
             && grid_add_cells(&grid, buffer_text(label), label->length, count,
                               pack->reader->origin.at, error)
             && (grid.column < board.width || grid_end_row(&grid, error));
    }
    if (ok)
        return grid_finish(&grid, error);
    grid_release(&grid);
    return NULL;
}

/* NULL also when the words are wrong. */
static mondrian_tiling *unpack_words(unpacker *pack)
{
    buffer rules = {0};
    buffer text = {0};
    size board;
    mondrian_tiling *tiling = NULL;
    if (next_string(pack, &rules) && next_string(pack, &text) && next_number(pack, 1, &board.height)
        && next_number(pack, 1, &board.width) && check_board_side(pack->reader, board)) {
        preamble_set_title(&pack->reader->above, contents_of(&text));
        substring layout = next_word(pack);
        if (is_among(layout, "rects"))
            tiling = unpack_rects(pack, board, &text);
        else if (is_among(layout, "runs"))
            tiling = unpack_runs(pack, board, &text);
    }
    bool whole = tiling && is_among(next_word(pack), "end") && is_empty(next_word(pack))
                 && pack->status == INFLATED;
    if (whole && rules.length > 0)
        tiling->origin.rules = buffer_take(&rules);
    buffer_release(&rules);
    buffer_release(&text);
    if (whole)
        return tiling;
    mondrian_tiling_free(tiling);
    return NULL;
}

mondrian_tiling *unpack_tiling(read_state *reader, substring packed)
{
    reader->origin.at = (span){1, 1, 1};
    unpacker pack = {.reader = reader, .plain = packed, .status = INFLATED};
    int version = 0;
    if (is_among(next_word(&pack), "mondrian") && next_number(&pack, 1, &version) && version > 1) {
        refuse(reader, "bad-picture", "a newer release of mondrian reads it",
               "the picture's board is stored in version %d of the format", version);
        return NULL;
    }
    substring coding = next_word(&pack);
    bool known = version == 1 && is_among(coding, "plain deflate");
    buffer deflated = {0};
    if (known && is_among(coding, "deflate")) {
        append_base64_decoded(&deflated, pack.plain);
        pack.deflated = contents_of(&deflated);
        pack.plain.start = pack.plain.end;
        pack.inflater = inflater_new();
        pack.status = pack.inflater && !deflated.failed ? INFLATING : INFLATION_NO_MEMORY;
    }

    /* The stored labels are exact, so none of them means an empty cell. */
    reader->settings.empty_label = NULL;
    mondrian_tiling *tiling = known ? unpack_words(&pack) : NULL;
    if (pack.status == INFLATION_NO_MEMORY)
        fail_memory(&reader->error);
    inflater_free(pack.inflater);
    buffer_release(&deflated);
    if (!tiling)
        refuse(reader, "bad-picture", NULL, "the board in this picture is damaged");
    return tiling;
}
