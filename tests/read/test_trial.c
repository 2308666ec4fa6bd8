/* Random boards as bare letters, amid a log's noise, and damaged. Each is read right, or refused,
 * or read as another board; the test prints how often. A number as argument sets the rounds. */
#include "reading.h"

#include <stdio.h>

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

enum {
    LONGEST_SIDE = 12,
    MOST_TILES = 26
};

static int rounds = 5000;

typedef struct cut_board {
    size size;
    char cells[LONGEST_SIDE][LONGEST_SIDE]; /* the number of each cell's tile */
} cut_board;

/* A text, and the boards in it as grids of capitals. */
typedef struct trial {
    buffer text;
    buffer boards[3];
    size_t count;
} trial;

static int between(random_source *random, int least, int most)
{
    return least + (int)random_below(random, (uint32_t)(most - least + 1));
}

/* Cuts the largest tile in two, again and again, and numbers the tiles at random. */
static cut_board random_board(random_source *random, size sides, int wanted)
{
    rect tiles[MOST_TILES] = {{0, 0, sides.height, sides.width}};
    int count = 1;
    for (; count < wanted && count < size_area(sides); count++) {
        rect *old = tiles;
        for (int i = 1; i < count; i++)
            old = rect_area(tiles[i]) > rect_area(*old) ? &tiles[i] : old;
        rect whole = *old;
        int cut = between(random, 1, whole.height + whole.width - 2);
        *(cut < whole.height ? &old->height : &old->width) =
            cut < whole.height ? cut : cut - whole.height + 1;
        tiles[count] =
            cut < whole.height
                ? (rect){whole.row + cut, whole.column, whole.height - cut, whole.width}
                : (rect){whole.row, rect_right(*old), whole.height, whole.width - old->width};
    }
    cut_board board = {sides, {{0}}};
    for (int left = count; left > 0; left--) {
        rect *picked = &tiles[between(random, 0, left - 1)];
        for (int row = picked->row; row < rect_bottom(*picked); row++)
            memset(&board.cells[row][picked->column], left - 1, (size_t)picked->width);
        *picked = tiles[left - 1];
    }
    return board;
}

static void expect(trial *made, const cut_board *board)
{
    buffer *grid = &made->boards[made->count++];
    for (int row = 0; row < board->size.height; row++) {
        for (int column = 0; column < board->size.width; column++)
            buffer_repeat(grid, (char)('A' + board->cells[row][column]), 1);
        buffer_append_text(grid, "\n");
    }
}

/* The puzzle's own format, with any letters. Some boards have a word for a row. */
static void make_letters(random_source *random, trial *made)
{
    static const char *const words[] = {"NO",    "OK",    "END",   "YES",    "SAT",
                                        "DONE",  "BEST",  "INFO",  "GRID",   "BOARD",
                                        "SCORE", "ERROR", "FOUND", "RESULT", "ANSWER"};
    size sides = {between(random, 1, 7), between(random, 1, 7)};
    cut_board board = random_board(random, sides, between(random, 1, MOST_TILES));
    int shift = between(random, 0, 25);
    int step = PICK(random, ((int[]){1, 3, 5, 7, 11, 17}));
    const char *word = PICK(random, words);
    int first = between(random, 0, 1) * (sides.height - 1);
    for (int row = 0; row < sides.height; row++)
        for (int column = 0; column < sides.width; column++) {
            bool spells = (int)strlen(word) == sides.width && row >= first && row < first + 2;
            char *cell = &board.cells[row][column];
            *cell = (char)(spells ? word[column] - 'A' : (*cell * step + shift) % 26);
        }
    expect(made, &board);
    int offset = between(random, 0, 2) == 0 ? 'a' - 'A' : 0;
    for (const char *at = made->boards[0].data; *at; at++)
        buffer_repeat(&made->text, (char)(*at == '\n' ? *at : *at + offset), 1);
}

static void add_noise(random_source *random, buffer *text, int most)
{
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
                                        "",
                                        "nodes=1000 depth=3",
                                        "2026-03-04",
                                        "real\t0m0.012s",
                                        "0.53s",
                                        "Areas 4 6 8 9",
                                        "Tiles: 2x10 3x7 4x5",
                                        "$ ./solve 12 12 5 100",
                                        "Result",
                                        "Tiling",
                                        "Done.",
                                        "a(6)=5",
                                        "Score: 18",
                                        "18",
                                        ">>> print(puzzle)",
                                        "Case #3:",
                                        "8 x 8",
                                        "Größe 8",
                                        "```"};
    int count = between(random, 0, most);
    for (int at = between(random, 0, COUNT_OF(noise) - 1),
             step = between(random, 1, COUNT_OF(noise) - 1);
         count > 0; count--, at += step)
        buffer_printf(text, "%s\n", noise[(size_t)at % COUNT_OF(noise)]);
}

typedef enum harm {
    UNHARMED,
    LOSES_A_CELL,
    GAINS_A_CELL,
    IS_CUT
} harm;

typedef struct spelling {
    const char *before, *cell, *between, *after;
} spelling;

static void add_board(random_source *random, trial *made, spelling style, harm done)
{
    int height = between(random, 3, LONGEST_SIDE);
    size sides = {height, between(random, 0, 3) ? height : between(random, 3, LONGEST_SIDE)};
    cut_board board = random_board(random, sides, between(random, 3, shorter(sides) + 2));
    expect(made, &board);
    int harmed = max_int(between(random, 0, height - 1), done == IS_CUT);
    add_noise(random, &made->text, 3);
    for (int row = 0; row < height; row++) {
        if (row == harmed && done == IS_CUT)
            buffer_append_text(&made->text,
                               between(random, 0, 1) ? "\n" : "checkpoint: saved to disk\n");
        buffer_append_text(&made->text, style.before);
        int first = row == harmed && done == LOSES_A_CELL;
        for (int column = first; column < sides.width + (row == harmed && done == GAINS_A_CELL);
             column++) {
            buffer_append_text(&made->text, column > first ? style.between : "");
            buffer_printf(&made->text, style.cell,
                          board.cells[row][min_int(column, sides.width - 1)]
                              + (strstr(style.cell, "%c") ? 'A' : 1));
        }
        buffer_printf(&made->text, "%s\n", style.after);
    }
    add_noise(random, &made->text, 2);
    buffer_append_text(&made->text, "\n");
}

static const spelling spellings[] = {{"", "%c", "", ""},
                                     {"    ", "%c", "", "\r"},
                                     {"", "%c", " ", " "},
                                     {"", "%3d", "", ""},
                                     {"", "%d", ",", ""},
                                     {"", "\"%c\"", ";", "\r"},
                                     {"", "%d", "\t", ""},
                                     {"| ", "%c", " | ", " |"},
                                     {"|", "%c", "", "|"},
                                     {"// ", "%c", " ", ""},
                                     {"> ", "%c", "", ""},
                                     {"", "%c", "", "<br>"},
                                     {"2026-03-04 10:15:07,123 INFO  ", "%c", "", ""},
                                     {"", "T%d", " ", ""},
                                     {"INFO:root:", "%c", "", ""},
                                     {"[rank 0] ", "%d", " ", ""},
                                     {"", "room %d", ",", ""},
                                     {"", "\033[31m%c\033[0m", "", ""}};

static void make_log(random_source *random, trial *made)
{
    spelling style = PICK(random, spellings);
    for (int count = between(random, 1, 3); count > 0; count--)
        add_board(random, made, style, UNHARMED);
}

static void make_damaged(random_source *random, trial *made)
{
    spelling style = PICK(random, spellings);
    add_board(random, made, style, (harm)between(random, LOSES_A_CELL, IS_CUT));
}

typedef struct outcomes {
    int right;
    int refused;
    int wrong;
} outcomes;

static outcomes run(const char *name, void (*make)(random_source *, trial *))
{
    random_source random = {7};
    outcomes counts = {0};
    for (int round = 0; round < rounds; round++) {
        trial made = {0};
        make(&random, &made);
        board_list boards = read_text(made.text.data, NULL);
        bool is_right = boards.count == made.count;
        bool is_refused = false;
        for (size_t i = 0; i < boards.count; i++)
            is_refused |= boards.items[i]->origin.damaged;
        for (size_t i = 0; i < made.count; i++) {
            mondrian_tiling *expected = tiling_of(made.boards[i].data);
            is_right = is_right && same_shapes(boards.items[i], expected);
            mondrian_tiling_free(expected);
            buffer_release(&made.boards[i]);
        }
        ++*(is_refused ? &counts.refused : is_right ? &counts.right : &counts.wrong);
        free_boards(&boards);
        buffer_release(&made.text);
    }
    print_message("%s: %d right, %d refused, %d another board\n", name, counts.right,
                  counts.refused, counts.wrong);
    return counts;
}

static void every_letter_grid_is_read(void **state)
{
    assert_int_equal(run("letter grids", make_letters).right, rounds);
}

static void boards_are_found_amid_noise(void **state)
{
    outcomes counts = run("logs", make_log);
    assert_true(counts.refused + counts.wrong <= rounds * 11 / 5000);
    assert_true(counts.wrong <= rounds * 8 / 5000);
}

/* What remains are oblong boards that a blank line cuts where no tile crosses it. */
static void damage_is_noticed(void **state)
{
    assert_true(run("damaged", make_damaged).wrong <= rounds * 80 / 5000);
}

int main(int count, char **arguments)
{
    rounds = count > 1 ? (int)strtol(arguments[1], NULL, 10) : rounds;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_letter_grid_is_read),
                                       cmocka_unit_test(boards_are_found_amid_noise),
                                       cmocka_unit_test(damage_is_noticed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
