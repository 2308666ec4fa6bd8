/* Unpacking the board that a picture carries. */
#include "read/forms/forms.h"
#include "read/text/inflate.h"

enum {
    MAX_INFLATED_BYTES = 400 << 20
};

typedef struct unpacker {
    read_state *reader;
    substring words; /* that are left */
} unpacker;

/* Empty at the end. */
static substring next_word(unpacker *pack)
{
    skip_any(&pack->words, " \n\r\t");
    const char *start = pack->words.start;
    while (first_byte(pack->words) > ' ')
        pack->words.start++;
    return (substring){start, pack->words.start};
}

static bool next_number(unpacker *pack, int least, int *number)
{
    return parse_int(next_word(pack), number) && *number >= least;
}

static bool next_string(unpacker *pack, buffer *out)
{
    substring word = next_word(pack);
    char bytes[2 * LONGEST_TITLE];
    size_t length = 0;
    for (const char *at = word.start; at < word.end && *at != '*' && length < sizeof bytes; at++) {
        bool is_escaped = *at == '%' && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0;
        bytes[length++] = (char)(is_escaped ? hex_value(at[1]) * 16 + hex_value(at[2]) : *at);
        at += is_escaped ? 2 : 0;
    }
    buffer_truncate(out, 0);
    utf8_append_clean(out, bytes, length);
    return (!out->failed || fail_memory(&pack->reader->error)) && !is_empty(word);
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
    bool whole = tiling && is_among(next_word(pack), "end") && is_empty(next_word(pack));
    if (whole && rules.length > 0)
        tiling->origin.rules = buffer_take(&rules);
    buffer_release(&rules);
    buffer_release(&text);
    if (whole)
        return tiling;
    mondrian_tiling_free(tiling);
    return NULL;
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

mondrian_tiling *unpack_tiling(read_state *reader, substring packed)
{
    reader->origin.at = (span){1, 1, 1};
    reader->settings.empty_label = NULL; /* the stored labels are exact */
    unpacker pack = {reader, packed};
    int version = 0;
    bool is_ours = is_among(next_word(&pack), "mondrian") && next_number(&pack, 1, &version);
    substring coding = next_word(&pack);
    buffer text = {0};
    if (version == 1 && is_among(coding, "deflate"))
        pack.words = inflated(reader, pack.words, &text);
    mondrian_tiling *tiling =
        version == 1 && is_among(coding, "plain deflate") ? unpack_words(&pack) : NULL;
    buffer_release(&text);
    if (is_ours && version > 1)
        refuse(reader, "bad-picture", "a newer release of mondrian reads it",
               "the picture's board is stored in version %d of the format", version);
    else if (!tiling)
        refuse(reader, "bad-picture", NULL, "the board in this picture is damaged");
    return tiling;
}
