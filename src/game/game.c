/* The playable board, and the steps of its game. A move costs about the same however many
 * rectangles there are: sizes and places are looked up in an index, and freed letters wait in a
 * heap. */
#include "game/game.h"

#include "base/sort.h"
#include "tiling/assembly.h"
#include "tiling/from_rects.h"
#include "tiling/letters.h"

#include <stdio.h>

/* It lasts as long as any step holds its game. */
struct mondrian_board {
    game game;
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

mondrian_board *mondrian_board_new(int side, mondrian_error *error)
{
    mondrian_board *board = side >= 1 && side <= MAX_SIDE ? allocate(1, sizeof *board) : NULL;
    if (board)
        *board = (mondrian_board){{.side = side, .thinnest = side}, .next_letter = {"A"}};
    else if (side > MAX_SIDE)
        (void)fail_too_large(error, "the board has more than the limit of 1,000,000 cells a side");
    else if (side < 1)
        (void)fail_misuse(error, "a board needs a side of at least 1, not %d", side);
    else
        fail_memory(error);
    return board;
}

void mondrian_board_free(mondrian_board *board)
{
    if (!board || !release_last(&board->game.refcount))
        return;
    for (game_note *note = board->game.notes, *next; note; note = next) {
        next = note->next;
        free(note->classes);
        free(note);
    }
    free(board->game.placements.items);
    free(board->game.moves.items);
    free(board->by_letter.items);
    free(board->freed.items);
    free(board->standing.nodes.items);
    free(board);
}

static void release_game(game *game)
{
    mondrian_board_free((mondrian_board *)game);
}

const char *mondrian_board_next_letter(const mondrian_board *board)
{
    return board->next_letter.text;
}

static bool check_inside(const mondrian_board *board, rect box, mondrian_error *error)
{
    int side = board->game.side;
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
    if (!cells)
        fail_memory(error);
    for (int64_t i = 0; cells && i < rect_area(rectangle); i++)
        cells[i] = (mondrian_cell){rectangle.row + (int)(i / rectangle.width),
                                   rectangle.column + (int)(i % rectangle.width)};
    return cells;
}

static bool check_against_others(const mondrian_board *board, rect box, uint32_t *obstacle,
                                 mondrian_error *error)
{
    uint32_t twin = rect_index_find_congruent(&board->standing, rect_size(box));
    *obstacle = twin;
    if (twin == NO_TILE && rect_index_find_overlaps(&board->standing, box, obstacle, 1) == 0)
        return true;
    const placement *other = &board->game.placements.items[*obstacle];
    letters name = letters_from_number(other->letter);
    return refuse(error, "%d × %d at row %d, column %d %s %s (%d × %d)", box.height, box.width,
                  box.row, box.column, twin != NO_TILE ? "is congruent to" : "overlaps", name.text,
                  other->box.height, other->box.width);
}

static void finish_move(mondrian_board *board, uint32_t placed, int64_t gained_cells)
{
    board->game.moves.items[board->game.moves.count++] = placed;
    board->coverage += gained_cells;
    board->next_letter = letters_from_number(first_free_letter(board));
    board->game.letter_count = (uint32_t)board->by_letter.count;
    board->game.areas = rect_index_areas(&board->standing);
}

bool board_add_at(mondrian_board *board, rect box, span at, uint32_t *obstacle,
                  mondrian_error *error)
{
    *obstacle = NO_TILE;
    game *record = &board->game;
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
        (placement){box, letter, record->moves.count + 1, NEVER_REMOVED, at};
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
    placement *placed = &board->game.placements.items[removed];
    placed->removed = board->game.moves.count + 1;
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
    const game *record = &board->game;
    bool full = board->coverage == (int64_t)record->side * record->side;
    return full ? record->areas.largest - record->areas.smallest : -1;
}

/* The rectangles as a tiling, whose origin knows their placements. */
static mondrian_tiling *game_tiling(const game *game, const rect_index *standing,
                                    mondrian_error *error)
{
    size_t count = standing->count;
    labeled_rect *rects = allocate(count, sizeof *rects);
    letters *names = allocate(count, sizeof *names);
    uint32_t *numbers = allocate(count, sizeof *numbers);
    bool ok = rects && names && numbers;
    rect_index_find_overlaps(standing, (rect){0, 0, game->side, game->side}, numbers,
                             ok ? count : 0);
    for (size_t i = 0; ok && i < count; i++) {
        const placement *placed = &game->placements.items[numbers[i]];
        names[i] = letters_from_number(placed->letter);
        rects[i] = (labeled_rect){placed->box, names[i].text, .at = placed->at};
    }
    ok = ok || fail_memory(error);
    mondrian_tiling *tiling =
        ok ? tiling_from_rects((size){game->side, game->side}, rects, count, error) : NULL;
    /* The tiles have an order of their own, but no two have one size. */
    for (size_t i = 0; tiling && i < count; i++)
        numbers[i] = rect_index_find_congruent(standing, rect_size(tiling->tiles.items[i].box));
    if (tiling)
        tiling->origin.step.placements = numbers;
    else
        free(numbers);
    free(rects);
    free(names);
    return tiling;
}

/* Titles a tiling with the move that made a step, and returns it; or frees it, and returns NULL. */
static mondrian_tiling *title_with_move(mondrian_tiling *tiling, const game *game, size_t step,
                                        mondrian_error *error)
{
    char title[64] = "Empty board";
    if (step > 0) {
        placement moved = game->placements.items[game->moves.items[step - 1]];
        snprintf(title, sizeof title, moved.added == step ? "Add %s, %d × %d" : "Remove %s",
                 letters_from_number(moved.letter).text, moved.box.height, moved.box.width);
    }
    if (!tiling || (tiling->title = copy_string(title)))
        return tiling;
    mondrian_tiling_free(tiling);
    fail_memory(error);
    return NULL;
}

char *title_of_refusal(const mondrian_tiling *tiling, const culprits *blamed)
{
    buffer words = {0};
    rect box = blamed->cells;
    buffer_append_text(&words, box.height > 0 ? "Refused: " : "Refused move");
    if (box.height > 0)
        buffer_printf(&words, "%d × %d ", box.height, box.width);
    if (blamed->tile_count > 0) {
        rect other = tiling->tiles.items[blamed->tiles[0]].box;
        bool repeats = rect_area(other) == rect_area(box)
                       && shorter(rect_size(other)) == shorter(rect_size(box));
        buffer_printf(&words, "%s %s", repeats ? "repeats" : "overlaps",
                      tile_label(tiling, blamed->tiles[0]));
    } else if (box.height > 0) {
        buffer_append_text(&words, "sticks out");
    }
    return buffer_take(&words);
}

mondrian_tiling *mondrian_board_tiling(const mondrian_board *board, mondrian_error *error)
{
    return game_tiling(&board->game, &board->standing, error);
}

mondrian_tiling *board_step(const mondrian_board *board, bool counts_only, mondrian_error *error)
{
    const game *record = &board->game;
    mondrian_tiling *tiling = counts_only ? tiling_new((size){record->side, record->side}, error)
                                          : mondrian_board_tiling(board, error);
    if (tiling && counts_only) {
        tiling->coverage = board->coverage;
        tiling->unlisted_tiles = board->standing.count;
        tiling->unlisted_areas = record->areas;
    }
    return title_with_move(tiling, record, record->moves.count, error);
}

game *board_game(mondrian_board *board)
{
    return &board->game;
}

/* Makes the next move. False when memory runs out. */
static bool advance(const game *game, game_position *position)
{
    uint32_t number = game->moves.items[position->step++];
    const placement *placed = &game->placements.items[number];
    if (placed->added == position->step)
        return rect_index_add(&position->standing, placed->box, number);
    rect_index_remove(&position->standing, placed->box);
    return true;
}

mondrian_tiling *game_step_tiling(game *game, size_t step, game_position *position,
                                  mondrian_error *error)
{
    bool ok = true;
    while (ok && position->step < step)
        ok = advance(game, position) || fail_memory(error);
    mondrian_tiling *tiling = ok ? game_tiling(game, &position->standing, error) : NULL;
    if (tiling)
        tiling->origin.step = (game_step){retain(game, &game->refcount), step,
                                          tiling->origin.step.placements, release_game};
    return title_with_move(tiling, game, step, error);
}

/* The game is played again, and each rectangle meets those that stand as it is added. */
bool game_touch_graph(const game *game, touch rule, graph *out)
{
    const placement *placed = game->placements.items;
    uint32_t *near = allocate(game->placements.count, sizeof *near);
    game_position now = {0};
    edge_list edges = {0};
    bool ok = near != NULL;
    while (ok && now.step < game->moves.count) {
        uint32_t moved = game->moves.items[now.step];
        rect box = placed[moved].box;
        rect around = {box.row - 1, box.column - 1, box.height + 2, box.width + 2};
        size_t most = placed[moved].added > now.step ? now.standing.count : 0;
        for (size_t i = rect_index_find_overlaps(&now.standing, around, near, most); ok && i > 0;
             i--) {
            rect shared = rect_intersection(placed[near[i - 1]].box, box);
            if (rule == TOUCH_CORNER || shared.height > 0 || shared.width > 0)
                ok = ARRAY_PUSH(&edges, (edge){near[i - 1], moved});
        }
        ok = ok && advance(game, &now);
    }
    ok = ok && graph_from_edges((uint32_t)game->placements.count, &edges, out);
    free(now.standing.nodes.items);
    free(edges.items);
    free(near);
    return ok;
}

static int within_reach(int64_t index, int count)
{
    return (int)(index < -count ? -count : index > 2 * (int64_t)count ? 2 * (int64_t)count : index);
}

rect near_board(rect cells, size board)
{
    rect part = {within_reach(cells.row, board.height), within_reach(cells.column, board.width), 0,
                 0};
    part.height = within_reach((int64_t)cells.row + cells.height, board.height) - part.row;
    part.width = within_reach((int64_t)cells.column + cells.width, board.width) - part.column;
    return shorter(rect_size(part)) > 0 ? part : (rect){0};
}
