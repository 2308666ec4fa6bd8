/* Covers all of a 16 × 16 board but one cell with L-shaped trominoes, and draws its own array into
 * trominoes.png. */
#include <mondrian/mondrian.h>

enum {
    SIDE = 16
};

static int cells[SIDE][SIDE]; /* each tromino's number, or 0 */
static int count;

/* A tromino in the middle of a square leaves each quarter one covered cell, as `gap` does. */
static void cover(int top, int left, int side, mondrian_cell gap)
{
    if (side == 1)
        return;
    int half = side / 2;
    int tromino = ++count;
    for (int quarter = 0; quarter < 4; quarter++) {
        int down = quarter / 2;
        int right = quarter % 2;
        mondrian_cell covered = gap;
        if ((gap.row - top) / half != down || (gap.column - left) / half != right) {
            covered = (mondrian_cell){top + half - 1 + down, left + half - 1 + right};
            cells[covered.row][covered.column] = tromino;
        }
        cover(top + down * half, left + right * half, half, covered);
    }
}

int main(void)
{
    cover(0, 0, SIDE, (mondrian_cell){5, 10});

    mondrian_error error = {.message = "out of memory"};
    mondrian_options *options = mondrian_options_new();
    mondrian_tiling *tiling = NULL;
    if (options && mondrian_options_set(options, "empty", "0", &error)
        && mondrian_options_set(options, "rules", "any", &error))
        tiling = mondrian_tiling_from_cells(SIDE, SIDE, &cells[0][0], NULL, 0, "Trominoes", options,
                                            &error);
    bool ok = tiling && mondrian_render_file(tiling, options, "trominoes.png", &error);
    if (ok)
        printf("%zu trominoes\n", mondrian_tiling_tile_count(tiling));
    else
        fprintf(stderr, "%s\n", error.message);
    mondrian_tiling_free(tiling);
    mondrian_options_free(options);
    return ok ? 0 : 1;
}
