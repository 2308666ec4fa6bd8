/* Any tiling, written in any form with any harmless variation, reads back the same. */
#include "reading.h"
#include "tiling/from_rects.h"

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static const char *const titles[] = {"a(6)=5",   "Solution 12:",    "# remark",
                                     "score 18", "n = 7, defect 4", "Größe 9"};

static size random_size(random_source *random, int least, int most)
{
    uint32_t range = (uint32_t)(most - least + 1);
    return (size){least + (int)random_below(random, range),
                  least + (int)random_below(random, range)};
}

/* What editors, shells and Markdown do to any text. */
static char *varied(random_source *random, const char *text)
{
    static const char *const starts[] = {"", "\xEF\xBB\xBF", "\n\n", "```\n"};
    static const char *const indents[] = {"", "", "    ", "> "};
    static const char *const endings[] = {"\n", "\r\n", "\r", "  \n"};
    const char *indent = PICK(random, indents);
    const char *ending = PICK(random, endings);
    buffer out = {0};
    buffer_append_text(&out, PICK(random, starts));
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        buffer_printf(&out, "%s%.*s%s", indent, (int)(end - text), text,
                      end[1] || random_below(random, 2) ? ending : "");
    return buffer_take(&out);
}

static void assert_variation_reads_as(random_source *random, buffer *text, const char *grid)
{
    char *changed = varied(random, buffer_text(text));
    assert_reads_as(changed, grid);
    free(changed);
    buffer_release(text);
}

static void start_with_title(random_source *random, buffer *text)
{
    if (random_below(random, 2))
        buffer_printf(text, "%s\n", PICK(random, titles));
}

typedef struct spelling {
    const char *open, *row_open, *quote, *separator, *row_close, *close;
} spelling;

static void grids_read_in_every_spelling(void **state)
{
    static const spelling spellings[] = {
        {"", "", "", "", "\n", ""},
        {"", "", "", " ", "\n", ""},
        {"", "", "", "\t", "\n", ""},
        {"", "", "\"", ",", "\n", ""},
        {"", "", "", "; ", "\n", ""},
        {"", "| ", "", " | ", " |\n", ""},
        {"-----\n", "|", "", "", "|\n", "-----\n"},
        {"", "[", "", ", ", "]\n", ""},
        {"[\n", "[", "'", ", ", "],\n", "]\n"},
        {"{\"grid\": [", "\"", "", "", "\",\n", "]}\n"},
    };
    static const char *const alphabets[][6] = {
        {"A", "B", "C", "D", "E", "F"},      {"e", "a", "r", "s", "t", "N"},
        {"7", "3", "9", "5", "1", "8"},      {"🟥", "🟦", "🟨", "⬛", "░", "é"},
        {"7", "12", "105", "AB", "t3", "x"},
    };
    random_source random = {1};
    for (int round = 0; round < 4000; round++) {
        char *grid = random_grid(&random, random_size(&random, 8, 12), 6, round % 2);
        spelling style = PICK(&random, spellings);
        const char *const *labels = alphabets[random_below(&random, *style.separator ? 5 : 4)];
        buffer text = {0};
        start_with_title(&random, &text);
        buffer_append_text(&text, style.open);
        for (const char *at = grid; *at; at++)
            if (*at == '\n')
                buffer_append_text(&text, style.row_close);
            else
                buffer_printf(&text, "%s%s%s%s",
                              at == grid || at[-1] == '\n' ? style.row_open : style.separator,
                              style.quote, *at == '_' ? "_" : labels[*at - 'A'], style.quote);
        buffer_append_text(&text, style.close);
        assert_variation_reads_as(&random, &text, grid);
        free(grid);
    }
}

static void losing_or_gaining_a_cell_is_always_noticed(void **state)
{
    random_source random = {2};
    for (int round = 0; round < 3000; round++) {
        int side = 4 + (int)random_below(&random, 9);
        char *grid = random_grid(&random, (size){side, side}, 8, false);
        int row = (int)random_below(&random, (uint32_t)side);
        int place = row * (side + 1) + (int)random_below(&random, (uint32_t)side);
        char first_label = PICK(&random, ((char[]){'A', 'a', '1'}));
        buffer text = {0};
        buffer_append_text(&text, "Solution 1:\n");
        for (int i = 0; grid[i]; i++)
            for (int copies = i != place ? 1 : round % 2 * 2; copies > 0; copies--)
                buffer_printf(&text, round % 4 < 2 || grid[i] == '\n' ? "%c" : "%c ",
                              grid[i] == '\n' ? '\n' : grid[i] - 'A' + first_label);
        assert_refused(text.data, "ragged-row", row + 2);
        buffer_release(&text);
        free(grid);
    }
}

static uint32_t tile_at(const uint32_t *map, size board, int row, int column)
{
    bool inside = rect_is_inside((rect){row, column, 1, 1}, board);
    return inside ? map[row * board.width + column] : NO_TILE;
}

static void draw_outline(buffer *text, const uint32_t *map, size board, int pitch, bool boxes)
{
    static const char *const junctions[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                            "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    for (int y = 0; y <= 2 * board.height; y++) {
        for (int x = 0; x <= pitch * board.width; x++) {
            int up = (y + 1) / 2 - 1;
            int left = (x + pitch - 1) / pitch - 1;
            uint32_t a = tile_at(map, board, up, left);
            uint32_t b = tile_at(map, board, up, x / pitch);
            uint32_t c = tile_at(map, board, y / 2, left);
            uint32_t d = tile_at(map, board, y / 2, x / pitch);
            int arms = (a != b) + 2 * (c != d) + 4 * (a != c) + 8 * (b != d);
            const char *plain = y % 2 == 0 && x % pitch == 0 ? "+"
                                : arms == 3                  ? "|"
                                : arms                       ? "-"
                                                             : " ";
            buffer_append_text(text, boxes ? junctions[arms] : plain);
        }
        buffer_append_text(text, "\n");
    }
}

static void outlines_read_at_every_pitch(void **state)
{
    random_source random = {3};
    for (int round = 0; round < 1000; round++) {
        char *grid = random_grid(&random, random_size(&random, 6, 12), 9, false);
        mondrian_tiling *tiling = tiling_of(grid);
        uint32_t *map = tile_map(tiling);
        buffer text = {0};
        start_with_title(&random, &text);
        draw_outline(&text, map, tiling->size, 2 + round % 3, round % 2);
        assert_variation_reads_as(&random, &text, grid);
        free(map);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

/* The same cells, with labels and a title that are hard to write. */
static mondrian_tiling *awkward_tiling(random_source *random)
{
    static const char *const labels[] = {
        "A", "B", "0",   "1",   "2",   "10",  "#",    "-",   "|",   "_",   ".",
        ",", ";", "\"",  "'",   "\\",  "[",   "{",    ">",   "=",   "*",   "+",
        "x", "é", "a b", "add", "row", "1.0", "null", "# c", "%41", "<&>", "+-+"};
    static const char *const names[] = {"#",      "AAB",  "x,y,w,h", "\"a\" \\ b", "6 x 6",
                                        "[1, 2]", "grid", "é, ;",    "*"};
    const char *chosen[] = {PICK(random, labels), PICK(random, labels), PICK(random, labels)};
    char *grid =
        random_grid(random, random_size(random, 1, 5), COUNT_OF(chosen), random_below(random, 2));
    mondrian_tiling *plain = tiling_of(grid);
    labeled_rect rects[25];
    for (size_t i = 0; i < plain->pieces.count; i++)
        rects[i] = (labeled_rect){plain->pieces.items[i].box,
                                  chosen[*tile_label(plain, plain->pieces.items[i].tile) - 'A'],
                                  {0}};
    mondrian_tiling *tiling = tiling_from_rects(plain->size, rects, plain->pieces.count, NULL);
    assert_non_null(tiling);
    tiling->title = random_below(random, 2) ? strdup(PICK(random, names)) : NULL;
    mondrian_tiling_free(plain);
    free(grid);
    return tiling;
}

static void assert_copies(const char *text, const mondrian_tiling *tiling, size_t count)
{
    board_list copies = read_text(text, NULL);
    bool same = copies.count == count;
    for (size_t i = 0; same && i < count; i++) {
        const mondrian_tiling *copy = copies.items[i];
        same = !copy->origin.damaged && same_shapes(copy, tiling) && same_labels(copy, tiling)
               && strcmp(copy->title ? copy->title : "", tiling->title ? tiling->title : "") == 0;
    }
    if (!same)
        fail_msg("this reads back differently:\n%s", text);
    free_boards(&copies);
}

static bool has_empty_mark(const mondrian_tiling *tiling)
{
    bool found = false;
    for (size_t i = 0; i < tiling->tiles.count; i++)
        found |= strcmp(tile_label(tiling, i), "_") == 0 || strcmp(tile_label(tiling, i), ".") == 0;
    return found;
}

static void what_is_written_reads_back(void **state)
{
    random_source random = {4};
    for (int round = 0; round < 4000; round++) {
        mondrian_tiling *tiling = awkward_tiling(&random);
        buffer text = {0};
        for (size_t i = 0; writable_form_at(i).name; i++) {
            const char *form = writable_form_at(i).name;
            char *once = written(tiling, &(write_settings){.form = form});
            assert_true(once || (strcmp(form, "grid") == 0 && has_empty_mark(tiling)));
            if (once) {
                /* Two oblong grids without a title may pass for one that is cut. */
                bool is_twice = i > 0 || tiling->title || tiling->size.height == tiling->size.width;
                buffer_printf(&text, "%s\n%s", once, is_twice ? once : "");
                assert_copies(text.data, tiling, 1 + is_twice);
            }
            buffer_truncate(&text, 0);
            free(once);
        }
        buffer_append_text(&text, "<svg><board xmlns=\"urn:mondrian:board\">");
        assert_true(pack_tiling(tiling, NULL, tiling->title, &text, NULL));
        buffer_append_text(&text, "</board></svg>");
        assert_copies(text.data, tiling, 1);
        buffer_release(&text);
        mondrian_tiling_free(tiling);
    }
}

static void a_grid_of_capitals_is_written_as_it_is(void **state)
{
    random_source random = {5};
    for (int round = 0; round < 3000; round++) {
        size board = random_size(&random, 1, 7);
        char *grid = random_grid(&random, board, board.height == 1 ? 2 : 26, round % 2);
        mondrian_tiling *tiling = tiling_of(grid);
        char *text = written(tiling, &(write_settings){0});
        assert_string_equal(text ? text : "(refused)", grid);
        free(text);
        mondrian_tiling_free(tiling);
        free(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_read_in_every_spelling),
        cmocka_unit_test(losing_or_gaining_a_cell_is_always_noticed),
        cmocka_unit_test(outlines_read_at_every_pitch),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(a_grid_of_capitals_is_written_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
