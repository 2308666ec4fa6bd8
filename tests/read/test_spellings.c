/* Random tilings in random spellings, amid a log's noise and sometimes damaged. Each is read as it
 * was, or something is said; the test prints how often. A number as argument sets the rounds. */
#include "reading.h"

#include <stdio.h>

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

enum {
    LONGEST_SIDE = 14,
    MOST_TILES = 26
};

static int rounds = 6000;

typedef struct cut_board {
    size size;
    rect tiles[MOST_TILES];
    int count;
    char grid[(LONGEST_SIDE + 1) * LONGEST_SIDE + 1];
} cut_board;

static int between(random_source *random, int least, int most)
{
    return least + (int)random_below(random, (uint32_t)(most - least + 1));
}

static void cut_largest_tile(random_source *random, cut_board *board)
{
    rect *old = board->tiles;
    for (int i = 1; i < board->count; i++)
        old = rect_area(board->tiles[i]) > rect_area(*old) ? &board->tiles[i] : old;
    rect *fresh = &board->tiles[board->count++];
    *fresh = *old;
    if (between(random, 1, old->height + old->width - 2) < old->height) {
        old->height = between(random, 1, old->height - 1);
        *fresh = (rect){rect_bottom(*old), old->column, fresh->height - old->height, old->width};
    } else {
        old->width = between(random, 1, old->width - 1);
        *fresh = (rect){old->row, rect_right(*old), old->height, fresh->width - old->width};
    }
}

/* Three in four are square. */
static cut_board random_board(random_source *random, int most_tiles)
{
    int height = between(random, 5, LONGEST_SIDE);
    size sides = {height, random_below(random, 4) ? height : between(random, 5, LONGEST_SIDE)};
    cut_board board = {sides, {{0, 0, sides.height, sides.width}}, 1, ""};
    for (int wanted = between(random, 4, min_int(most_tiles, shorter(sides) + 2));
         board.count < wanted;)
        cut_largest_tile(random, &board);
    int stride = sides.width + 1;
    memset(board.grid, '\n', (size_t)stride * sides.height);
    for (int i = 0; i < board.count; i++)
        for (int row = board.tiles[i].row; row < rect_bottom(board.tiles[i]); row++)
            memset(board.grid + (ptrdiff_t)row * stride + board.tiles[i].column, 'A' + i,
                   (size_t)board.tiles[i].width);
    return board;
}

/* In a template, @ and a letter stand for a number of the line. */
static void fill_in(buffer *out, const char *template, int index, rect box)
{
    for (const char *at = template; *at; at++) {
        static const char keys[] = "ijyxhwYX";
        int values[] = {index,      index + 1, box.row,          box.column,
                        box.height, box.width, rect_bottom(box), rect_right(box)};
        if (*at != '@')
            buffer_repeat(out, *at, 1);
        else if (*++at == 'l')
            buffer_repeat(out, (char)('A' + index), 1);
        else
            buffer_printf(out, "%d", values[strchr(keys, *at) - keys]);
    }
}

typedef struct grid_spelling {
    const char *open, *before, *cell, *between, *after, *close;
} grid_spelling;

static const grid_spelling grid_spellings[] = {
    {"", "", "%c", "", "\n", ""},
    {"", "", "%c", " ", "\n", ""},
    {"", "", "%3d", "", "\n", ""},
    {"", "", "%d", ",", "\n", ""},
    {"", "", "\"%c\"", ";", "\r\n", ""},
    {"", "", "%d", "\t", "\n", ""},
    {"", "", "[%c]", "", "\n", ""},
    {"", "", "(%c)", "", "\n", ""},
    {"", "| ", "%c", " | ", " |\n", ""},
    {"", "@i: ", "%2d", " ", "\n", ""},
    {"", "[@j,]", "%5d", "", "\n", ""},
    {"T =\n\n", "", "%6d", "", "\n", "\n"},
    {"T = [\n", "  ", "%d", " ", ";\n", "];\n"},
    {"T = [", "", "%d", ", ", ";\n", "];\n"},
    {"int t[][99] = {\n", "    {", "%d", ", ", "}, // row @i\n", "};\n"},
    {"let t = vec![\n", "    vec![", "%d", ", ", "],\n", "];\n"},
    {"m <- rbind(\n", "  c(", "%d", ", ", "),\n", ")\n"},
    {"array([", "[", "%2d", ", ", "],\n", "])\n"},
    {"want = \"\"\"\n", "", "%c", "", "\n", "\"\"\"\n"},
    {"let want = \"", "", "%c", "", "\n", "\";\n"},
    {"const char *want =\n", "    \"", "%c", "", "\\n\"\n", ";\n"},
    {"", "puts(\"", "%c", "", "\");\n", ""},
    {"/*\n", " * ", "%c", "", "\n", " */\n"},
    {"", "// ", "%c", " ", "\n", ""},
    {"", "## ", "%c", "", "\n", ""},
    {"board:\n", "  - ", "%c", "", "\n", ""},
    {"", "", "%c", "", "<br>\n", ""},
    {"<table>\n", "<tr>", "<td>%c</td>", "", "</tr>\n", "</table>\n"},
    {"", "", "%c", "", "   <- row @i\n", ""},
    {"", "2026-03-04 10:15:@j0,123 INFO  ", "%c", "", "\n", ""},
    {"", "[10:15:00] solver: ", "%2d", " ", "\n", ""},
    {"", "I/Solver( 812): ", "%c", "", "\n", ""},
    {"", "[rank 0] ", "%d", " ", "\n", ""},
    {"", "worker_1  | ", "%c", "", "\n", ""},
    {"", "", "T%d", " ", "\n", ""},
    {"", "", "\"10%02d\"", ",", "\n", ""},
    {"", "[", "'t_%d'", ", ", "]\n", ""},
    {"", "", "#4ADE%02X", ";", "\n", ""},
    {"", "grid.append([", "'%c'", ", ", "])\n", ""},
    {"", "INFO solver.py:42 ", "%d", " ", "\n", ""},
    {"", "&nbsp;", "%c", " &nbsp;", "<br>\n", ""},
    {"/******\n", " * ", "%c", "", " *\n", " ******/\n"},
};

typedef enum harm {
    UNHARMED,
    LOSES_A_VALUE,
    GAINS_A_VALUE,
    IS_INTERRUPTED,
    HARMS
} harm;

static const char *const noise[] = {"searching...",
                                    "depth 4 nodes 17",
                                    "iter 120 best 9",
                                    "Solution 1:",
                                    "elapsed: 0.42 s",
                                    "[=====>    ] 50%",
                                    "n = 12, seed 7",
                                    "trying 3x4",
                                    "Best so far",
                                    "warning: cache is cold",
                                    "----------",
                                    "",
                                    "nodes=1000 depth=3",
                                    "2026-03-04",
                                    "real\t0m0.012s",
                                    "0.53s",
                                    "Areas 4 6 8 9",
                                    "Tiles: 2x10 3x7 4x5 1x9 3x6 2x8",
                                    "$ ./solve 12 12 5 100",
                                    " 10%|#  | 10/100 [00:01<00:02, 31.2it/s]"};

/* It starts like none of those: a line that starts like a board's title is the next board's. */
#define INTERRUPTION "checkpoint: saved to disk\n"

static void add_noise(random_source *random, buffer *text)
{
    for (int lines = between(random, 0, 3); lines > 0; lines--)
        buffer_printf(text, "%s\n", PICK(random, noise));
}

static void spell_grid(random_source *random, const cut_board *board, harm done, buffer *text)
{
    grid_spelling style = PICK(random, grid_spellings);
    int first_label = !strstr(style.cell, "%c") ? between(random, 0, 1) : 'A';
    int harmed = between(random, done == IS_INTERRUPTED, board->size.height - 1);
    int place = between(random, 0, board->size.width - 1);
    buffer_append_text(text, style.open);
    for (int row = 0; row < board->size.height; row++) {
        if (row == harmed && done == IS_INTERRUPTED)
            buffer_append_text(text, INTERRUPTION);
        fill_in(text, style.before, row, (rect){0});
        for (int column = 0, written = 0; column < board->size.width; column++) {
            bool here = row == harmed && column == place;
            int copies = 1 + (here && done == GAINS_A_VALUE) - (here && done == LOSES_A_VALUE);
            while (copies-- > 0) {
                buffer_append_text(text, written++ ? style.between : "");
                buffer_printf(text, style.cell,
                              board->grid[row * (board->size.width + 1) + column] - 'A'
                                  + first_label);
            }
        }
        fill_in(text, style.after, row, (rect){0});
    }
    buffer_append_text(text, style.close);
}

/* A header, and a line. Both may be preceded by anything that a logger adds. */
static const char *const list_spellings[][2] = {
    {"", "@y @x @h @w"},
    {"", "@l,@y,@x,@h,@w"},
    {"", "@w @h @x @y"},
    {"", "@x @y @X @Y"},
    {"", "(0, @x, @y, @w, @h, '@l')"},
    {"", "@yx@x;@hx@w"},
    {"", "@l: @hx@w at (@y, @x)"},
    {"", "Rect(x=@x, y=@y, w=@w, h=@h)"},
    {"", "{\"x\": @x, \"y\": @y, \"w\": @w, \"h\": @h}"},
    {"ID,X,Y,LX,LY\n", "@i,@x,@y,@w,@h"},
    {"width;height;left;top;note\n", "@w;@h;@x;@y;\"a,\nb\""},
    {"# x0 y0 x1 y1\n", "@x @y @X @Y"},
    {"Tiles (x, y, w, h):\n", "(@x, @y, @w, @h)"},
    {"", "fillRect(@x, @y, @w, @h);"},
    {"", "Piece @j: @wx@h from @x,@y"},
    {"", "@x,@y @w,@h"},
};

static void spell_list(random_source *random, const cut_board *board, harm done, buffer *text)
{
    const char *const *style = PICK(random, list_spellings);
    int harmed = between(random, done == IS_INTERRUPTED, board->count - 1);
    buffer_append_text(text, style[0]);
    for (int i = 0; i < board->count; i++) {
        if (i == harmed && done == IS_INTERRUPTED)
            buffer_append_text(text, INTERRUPTION);
        for (int copies = 1 + (i == harmed && done == GAINS_A_VALUE); copies > 0; copies--) {
            char template[64];
            snprintf(template, sizeof template, "%s\n", style[1]);
            char *value = strstr(template, "@x");
            if (i == harmed && done == LOSES_A_VALUE)
                memmove(value, value + 2, strlen(value + 2) + 1);
            fill_in(text, template, i, board->tiles[i]);
        }
    }
}

typedef enum outcome {
    SAME,
    SAID, /* a refusal or a warning */
    SILENT,
    OUTCOMES
} outcome;

static outcome outcome_of(const char *text, const char *grid)
{
    mondrian_tiling *expected = tiling_of(grid);
    mondrian_reader *reader = reader_from_memory(text, strlen(text), &(read_settings){0}, NULL);
    int boards = 0;
    bool same = true;
    bool said = false;
    for (mondrian_tiling *next; (next = mondrian_reader_next(reader, NULL)); boards++) {
        said = said || next->origin.damaged || next->origin.guess.listed.count > 0
               || mondrian_reader_warning(reader, 0);
        same = same && !next->origin.damaged && same_shapes(next, expected);
        mondrian_tiling_free(next);
    }
    said = said || mondrian_reader_warning(reader, 0);
    mondrian_reader_free(reader);
    mondrian_tiling_free(expected);
    return said ? SAID : same && boards == 1 ? SAME : SILENT;
}

static void no_text_is_another_board_in_silence(void **state)
{
    random_source random = {11};
    int counts[2][OUTCOMES] = {{0}};
    for (int round = 0; round < rounds; round++) {
        cut_board board = random_board(&random, MOST_TILES);
        harm done = round % 3 ? UNHARMED : (harm)between(&random, 1, HARMS - 1);
        buffer text = {0};
        add_noise(&random, &text);
        (random_below(&random, 4) ? spell_grid : spell_list)(&random, &board, done, &text);
        add_noise(&random, &text);
        outcome found = outcome_of(text.data, board.grid);
        counts[done != UNHARMED][found]++;
        if (found == SILENT)
            fprintf(stderr, "another board:\n%s\n", text.data);
        buffer_release(&text);
    }
    for (int damaged = 0; damaged < 2; damaged++)
        print_message("%s: %d the same, %d refused or warned of, %d another board in silence\n",
                      damaged ? "damaged" : "intact", counts[damaged][SAME], counts[damaged][SAID],
                      counts[damaged][SILENT]);
    assert_int_equal(counts[0][SILENT] + counts[1][SILENT], 0);
    assert_true(counts[0][SAME] > 30 * counts[0][SAID]);
}

int main(int count, char **arguments)
{
    rounds = count > 1 ? (int)strtol(arguments[1], NULL, 10) : rounds;
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_text_is_another_board_in_silence)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
