#include "game/game.h"

#include "tiling/from_rects.h"
#include "tiling/letters.h"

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

void game_release(game *game)
{
    if (game && release_last(&game->refcount)) {
        for (game_note *note = game->notes, *next; note; note = next) {
            next = note->next;
            free(note);
        }
        free(game->placements.items);
        free(game->moves.items);
        free(game);
    }
}

mondrian_tiling *game_tiling(const game *game, const rect_index *standing, mondrian_error *error)
{
    size_t count = standing->count;
    size board = {game->side, game->side};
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
    mondrian_tiling *tiling = ok ? tiling_from_rects(board, rects, count, error) : NULL;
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

mondrian_tiling *title_with_move(mondrian_tiling *tiling, const game *game, size_t step,
                                 mondrian_error *error)
{
    if (!tiling)
        return NULL;
    buffer words = {0};
    const placement *placed =
        step > 0 ? &game->placements.items[game->moves.items[step - 1]] : NULL;
    letters name = letters_from_number(placed ? placed->letter : 0);
    if (!placed)
        buffer_append_text(&words, "Empty board");
    else if (placed->added == step)
        buffer_printf(&words, "Add %s, %d × %d", name.text, placed->box.height, placed->box.width);
    else
        buffer_printf(&words, "Remove %s", name.text);
    tiling->title = buffer_take(&words);
    if (tiling->title)
        return tiling;
    mondrian_tiling_free(tiling);
    fail_memory(error);
    return NULL;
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
                                          tiling->origin.step.placements, game_release};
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
    while (ok && now.step < game->last_step) {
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
