#include "reading.h"

board_list read_bytes(const char *bytes, size_t length, const read_settings *settings)
{
    mondrian_error error;
    mondrian_reader *reader =
        reader_new(NULL, NULL, bytes, length, settings ? settings : &(read_settings){0}, &error);
    assert_non_null(reader);
    board_list boards = {0};
    for (mondrian_tiling *next; (next = mondrian_reader_next(reader, &error));) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
        assert_true(ARRAY_PUSH(&boards, next));
    }
    assert_int_equal(error.status, MONDRIAN_OK);
    assert_true(boards.count > 0);
    mondrian_reader_free(reader);

    return boards;
}

board_list read_text(const char *text, const read_settings *settings)
{
    return read_bytes(text, strlen(text), settings);
}

void free_boards(board_list *boards)
{
    for (size_t i = 0; i < boards->count; i++)
        mondrian_tiling_free(boards->items[i]);
    free(boards->items);
}

mondrian_tiling *read_one(const char *text, const read_settings *settings)
{
    board_list boards = read_text(text, settings);
    if (boards.count != 1)
        fail_msg("%zu boards in:\n%.800s", boards.count, text);
    mondrian_tiling *only = boards.items[0];
    free(boards.items);
    return only;
}

char *written(const mondrian_tiling *tiling, const write_settings *settings)
{
    buffer text = {0};
    mondrian_error error;

    if (write_tiling(tiling, settings, &(sink){buffer_write, &text, false}, &error))
        return buffer_take(&text);
    assert_int_equal(error.status, MONDRIAN_REFUSED);
    assert_int_equal(text.length, 0);
    return NULL;
}

bool same_shapes(const mondrian_tiling *a, const mondrian_tiling *b)
{
    if (a->size.height != b->size.height || a->size.width != b->size.width)
        return false;
    uint32_t *first = tile_map(a);
    uint32_t *second = tile_map(b);
    bool same = memcmp(first, second, (size_t)size_area(a->size) * sizeof *first) == 0;
    free(first);
    free(second);
    return same;
}

bool same_labels(const mondrian_tiling *a, const mondrian_tiling *b)
{
    bool same = a->tiles.count == b->tiles.count;
    for (size_t i = 0; same && i < a->tiles.count; i++)
        same = strcmp(tile_label(a, i), tile_label(b, i)) == 0;
    return same;
}

void assert_reads_with(const read_settings *settings, const char *text, const char *grid)
{
    mondrian_tiling *found = read_one(text, settings);
    mondrian_tiling *expected = tiling_of(grid);
    if (found->origin.faults.listed.count > 0)
        fail_msg("%s, in:\n%.800s", first_fault(found)->message, text);
    if (!same_shapes(found, expected))
        fail_msg("another board, of %d × %d, in:\n%.800s", found->size.height, found->size.width,
                 text);
    mondrian_tiling_free(found);
    mondrian_tiling_free(expected);
}

void assert_reads_as(const char *text, const char *grid)
{
    assert_reads_with(NULL, text, grid);
}

void assert_all_read_as(const char *const *texts, size_t count, const char *grid)
{
    for (size_t i = 0; i < count; i++)
        assert_reads_as(texts[i], grid);
}

void assert_all_read(const char *const *texts, size_t count)
{
    assert_all_read_as(texts, count, SAMPLE);
}

void assert_titled(const char *text, const char *title)
{
    assert_reads_as(text, SAMPLE);
    mondrian_tiling *found = read_one(text, NULL);
    assert_string_equal(found->title ? found->title : "(none)", title ? title : "(none)");
    mondrian_tiling_free(found);
}

void assert_refused(const char *text, const char *code, long line)
{
    mondrian_tiling *found = read_one(text, NULL);
    if (!found->origin.damaged)
        fail_msg("an intact board in:\n%.800s", text);
    const mondrian_diagnostic *first = first_fault(found);
    if (strcmp(first->code, code) != 0 || first->line != line)
        fail_msg("%s at line %ld, in:\n%.800s", first->code, (long)first->line, text);
    mondrian_tiling_free(found);
}

void assert_board_count(const char *text, size_t count)
{
    board_list boards = read_text(text, NULL);
    for (size_t i = 0; i < boards.count; i++)
        if (boards.items[i]->origin.damaged)
            fail_msg("%s, in:\n%.800s", first_fault(boards.items[i])->message, text);
    if (boards.count != count)
        fail_msg("%zu boards in:\n%.800s", boards.count, text);
    free_boards(&boards);
}
