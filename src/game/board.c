/* The playable board. A move costs about the same however many rectangles there are: sizes and
 * places are looked up in an index, and freed letters wait in a heap. */
#include "game/game.h"

#include "base/sort.h"
#include "tiling/assembly.h"
#include "tiling/letters.h"

struct mondrian_board {
    game *game;
    ARRAY(uint32_t) by_letter; /* the placement that has each letter, or NO_TILE */
    heap freed;                /* the letters that none has */
    rect_index standing;       /* the placements that are on the board */
    int64_t coverage;
    letters next_letter;
};

#define refuse(error, ...)                                                                         \
    fail_as(error, MONDRIAN_REFUSED, "invalid-rectangle", "invalid rectangle: " __VA_ARGS__)

static uint32_t first_free_letter(const mondrian_board *board)
{
    return board->freed.count > 0 ? board->freed.items[0].index : (uint32_t)board->by_letter.count;
}

static bool check_side(int side, mondrian_error *error)
{
    if (side > MAX_SIDE)
        return fail_too_large(error, "the board has more than the limit of 1,000,000 cells a side");
    return side >= 1 || fail_misuse(error, "a board needs a side of at least 1, not %d", side);
}

mondrian_board *mondrian_board_new(int side, mondrian_error *error)
{
    if (!check_side(side, error))
        return NULL;
    mondrian_board *board = allocate(1, sizeof *board);
    game *record = allocate(1, sizeof *record);
    if (board && record) {
        record->side = record->thinnest = side;
        *board = (mondrian_board){record, .next_letter = letters_from_number(0)};
        return board;
    }
    free(board);
    free(record);
    fail_memory(error);
    return NULL;
}

void mondrian_board_free(mondrian_board *board)
{
    if (!board)
        return;
    game_release(board->game);
    free(board->by_letter.items);
    free(board->freed.items);
    free(board->standing.nodes.items);
    free(board);
}

const char *mondrian_board_next_letter(const mondrian_board *board)
{
    return board->next_letter.text;
}

static bool check_inside(const mondrian_board *board, rect box, mondrian_error *error)
{
    int side = board->game->side;
    if (box.height < 1 || box.width < 1)
        return refuse(error, "%d × %d has a side below 1", box.height, box.width);
    return rect_is_inside(box, (size){side, side})
           || refuse(error, "%d × %d at row %d, column %d reaches outside the %d × %d board",
                     box.height, box.width, box.row, box.column, side, side);
}

mondrian_cell *mondrian_board_cells(const mondrian_board *board, mondrian_rect rectangle,
                                    mondrian_error *error)
{
    if (!check_inside(board, rectangle, error))
        return NULL;
    mondrian_cell *cells = allocate((size_t)rect_area(rectangle), sizeof *cells);
    if (!cells) {
        fail_memory(error);
        return NULL;
    }
    mondrian_cell *next = cells;
    for (int row = rectangle.row; row < rect_bottom(rectangle); row++)
        for (int column = rectangle.column; column < rect_right(rectangle); column++)
            *next++ = (mondrian_cell){row, column};
    return cells;
}

static bool check_against_others(const mondrian_board *board, rect box, uint32_t *obstacle,
                                 mondrian_error *error)
{
    uint32_t twin = rect_index_find_congruent(&board->standing, rect_size(box));
    *obstacle = twin;
    if (twin == NO_TILE && rect_index_find_overlaps(&board->standing, box, obstacle, 1) == 0)
        return true;
    const placement *other = &board->game->placements.items[*obstacle];
    letters name = letters_from_number(other->letter);
    return refuse(error, "%d × %d at row %d, column %d %s %s (%d × %d)", box.height, box.width,
                  box.row, box.column, twin != NO_TILE ? "is congruent to" : "overlaps", name.text,
                  other->box.height, other->box.width);
}

static void finish_move(mondrian_board *board, uint32_t placed, int64_t gained_cells)
{
    board->game->moves.items[board->game->last_step++] = placed;
    board->game->moves.count++;
    board->coverage += gained_cells;
    board->next_letter = letters_from_number(first_free_letter(board));
    board->game->letter_count = (uint32_t)board->by_letter.count;
    board->game->areas = rect_index_areas(&board->standing);
}

bool board_add_at(mondrian_board *board, rect box, span at, uint32_t *obstacle,
                  mondrian_error *error)
{
    *obstacle = NO_TILE;
    game *record = board->game;
    uint32_t letter = first_free_letter(board);
    if (!check_inside(board, box, error) || !check_against_others(board, box, obstacle, error)
        || !check_tile_count((size_t)letter + 1, error))
        return false;

    /* All memory is claimed first, so that neither this move nor its removal can half happen. */
    uint32_t number = (uint32_t)record->placements.count;
    if (!ARRAY_RESERVE(&board->by_letter, board->by_letter.count + 1)
        || !ARRAY_RESERVE(&board->freed, board->by_letter.count + 1)
        || !ARRAY_RESERVE(&record->placements, record->placements.count + 1)
        || !ARRAY_RESERVE(&record->moves, 2 * record->placements.count + 2)
        || !rect_index_add(&board->standing, box, number))
        return fail_memory(error);
    record->placements.items[record->placements.count++] =
        (placement){box, letter, record->last_step + 1, NEVER_REMOVED, at};
    record->thinnest = min_int(record->thinnest, shorter(rect_size(box)));
    if (board->freed.count > 0)
        heap_pop(&board->freed);
    else
        board->by_letter.count++;
    board->by_letter.items[letter] = number;
    finish_move(board, number, rect_area(box));
    return true;
}

bool mondrian_board_add(mondrian_board *board, mondrian_rect rectangle, mondrian_error *error)
{
    return board_add_at(board, rectangle, (span){0}, &(uint32_t){0}, error);
}

bool mondrian_board_remove(mondrian_board *board, const char *letter, mondrian_error *error)
{
    uint32_t number;
    if (!letters_to_number(letter, &number) || number >= board->by_letter.count
        || board->by_letter.items[number] == NO_TILE)
        return refuse(error, "no rectangle has the letter %.40s", letter);
    uint32_t removed = board->by_letter.items[number];
    placement *placed = &board->game->placements.items[removed];
    placed->removed = board->game->last_step + 1;
    rect_index_remove(&board->standing, placed->box);
    board->by_letter.items[number] = NO_TILE;
    heap_push(&board->freed, (keyed){number, number});
    finish_move(board, removed, -rect_area(placed->box));
    return true;
}

int64_t mondrian_board_coverage(const mondrian_board *board)
{
    return board->coverage;
}

int64_t mondrian_board_score(const mondrian_board *board)
{
    const game *record = board->game;
    bool full = board->coverage == (int64_t)record->side * record->side;
    return full ? record->areas.largest - record->areas.smallest : -1;
}

mondrian_tiling *mondrian_board_tiling(const mondrian_board *board, mondrian_error *error)
{
    return game_tiling(board->game, &board->standing, error);
}

mondrian_tiling *board_step(const mondrian_board *board, bool counts_only, mondrian_error *error)
{
    const game *record = board->game;
    mondrian_tiling *tiling = counts_only ? tiling_new((size){record->side, record->side}, error)
                                          : mondrian_board_tiling(board, error);
    if (tiling && counts_only) {
        tiling->coverage = board->coverage;
        tiling->unlisted_tiles = board->standing.count;
        tiling->unlisted_areas = record->areas;
    }
    return title_with_move(tiling, record, record->last_step, error);
}

game *board_game(const mondrian_board *board)
{
    return board->game;
}
