/* Plays the game of worked-example.moves, and prints the board that it ends in. */
#include <mondrian/mondrian.h>

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    mondrian_rect add;
    const char *remove;
} moves[] = {
    {.add = {4, 0, 5, 2}}, {.add = {1, 3, 3, 7}}, {.add = {8, 8, 3, 3}},  {.add = {5, 4, 2, 5}},
    {.add = {2, 1, 3, 3}}, {.add = {6, 7, 3, 3}}, {.add = {9, 0, 1, 10}}, {.remove = "X"},
    {.remove = "C"},       {.add = {0, 0, 4, 3}}, {.add = {0, 3, 1, 7}},  {.add = {4, 7, 5, 3}},
    {.add = {4, 2, 5, 5}},
};

int main(void)
{
    mondrian_error error;
    mondrian_board *board = mondrian_board_new(10, &error);
    for (size_t i = 0; board && i < sizeof moves / sizeof moves[0]; i++) {
        if (moves[i].remove ? mondrian_board_remove(board, moves[i].remove, &error)
                            : mondrian_board_add(board, moves[i].add, &error))
            printf("coverage %" PRId64 ", score %" PRId64 ", next %s\n",
                   mondrian_board_coverage(board), mondrian_board_score(board),
                   mondrian_board_next_letter(board));
        else
            puts(error.message);
    }
    char *text = board ? mondrian_board_text(board, &error) : NULL;
    mondrian_board_free(board);
    if (!text) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    fputs(text, stdout);
    free(text);
    return 0;
}
