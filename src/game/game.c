#include "game/game.h"

#include "base/sort.h"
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

game *game_new(int side)
{
    game *fresh = allocate(1, sizeof *fresh);
    if (fresh)
        fresh->side = fresh->thinnest = side;
    return fresh;
}

void game_release(game *game)
{
    if (game && let_go(&game->holders)) {
        for (game_note *note = game->notes, *next; note; note = next) {
            next = note->next;
            free(note);
        }
        free(game->placements.items);
        free(game->moves.items);
        free(game);
    }
}

bool game_add(game *game, rect box, uint32_t letter, span at)
{
    if (!ARRAY_RESERVE(&game->placements, game->placements.count + 1)
        || !ARRAY_RESERVE(&game->moves, 2 * game->placements.count + 2))
        return false;
    game->moves.items[game->moves.count++] = (uint32_t)game->placements.count;
    game->placements.items[game->placements.count++] =
        (placement){box, letter, ++game->last_step, NEVER_REMOVED, at};
    game->thinnest = min_int(game->thinnest, shorter(rect_size(box)));
    return true;
}

void game_remove(game *game, uint32_t placed)
{
    game->moves.items[game->moves.count++] = placed;
    game->placements.items[placed].removed = ++game->last_step;
}

typedef struct roll_call {
    const placement *placed;
    ARRAY(keyed) present; /* keyed by their first cells */
} roll_call;

static bool note_present(void *closure, uint32_t number)
{
    roll_call *call = closure;
    rect box = call->placed[number].box;
    return ARRAY_PUSH(&call->present, (keyed){pair_key(box.row, box.column), number});
}

mondrian_tiling *game_tiling(const game *game, const rect_index *standing, mondrian_error *error)
{
    roll_call call = {.placed = game->placements.items};
    bool ok = rect_index_visit_overlaps(standing, (rect){0, 0, game->side, game->side},
                                        note_present, &call)
              && sort_keyed(call.present.items, call.present.count);
    size_t count = call.present.count;
    labeled_rect *rects = allocate(count, sizeof *rects);
    letters *names = allocate(count, sizeof *names);
    uint32_t *numbers = allocate(count, sizeof *numbers);
    ok = (ok && rects && names && numbers) || fail_memory(error);
    for (size_t i = 0; ok && i < count; i++) {
        numbers[i] = call.present.items[i].index;
        const placement *placed = &call.placed[numbers[i]];
        names[i] = letters_from_number(placed->letter);
        rects[i] = (labeled_rect){placed->box, names[i].text, .at = placed->at};
    }
    mondrian_tiling *tiling =
        ok ? tiling_from_rects((size){game->side, game->side}, rects, count, error) : NULL;
    if (tiling)
        tiling->origin.step.placements = numbers;
    else
        free(numbers);
    free(call.present.items);
    free(rects);
    free(names);
    return tiling;
}

static char *describe_move(const game *game, size_t step)
{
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
    return buffer_take(&words);
}

mondrian_tiling *title_with_move(mondrian_tiling *tiling, const game *game, size_t step,
                                 mondrian_error *error)
{
    if (!tiling)
        return NULL;
    tiling->title = describe_move(game, step);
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
        tiling->origin.step = (game_step){hold(game, &game->holders), step,
                                          tiling->origin.step.placements, game_release};
    return title_with_move(tiling, game, step, error);
}

typedef struct touch_search {
    const placement *placed;
    touch rule;
    uint32_t newest;
    edge_list edges;
} touch_search;

static bool note_neighbor(void *closure, uint32_t older)
{
    touch_search *search = closure;
    rect shared = rect_intersection(search->placed[older].box, search->placed[search->newest].box);
    bool touches = search->rule == TOUCH_CORNER || shared.height > 0 || shared.width > 0;
    return !touches || ARRAY_PUSH(&search->edges, (edge){older, search->newest});
}

/* The game is played again, and each rectangle meets those that stand as it is added. */
bool game_touch_graph(const game *game, touch rule, graph *out)
{
    touch_search search = {game->placements.items, .rule = rule};
    game_position now = {0};
    bool ok = true;
    while (ok && now.step < game->last_step) {
        search.newest = game->moves.items[now.step];
        rect box = search.placed[search.newest].box;
        rect around = {box.row - 1, box.column - 1, box.height + 2, box.width + 2};
        ok = (search.placed[search.newest].added != now.step + 1
              || rect_index_visit_overlaps(&now.standing, around, note_neighbor, &search))
             && advance(game, &now);
    }
    ok = ok && graph_from_edges((uint32_t)game->placements.count, &search.edges, out);
    rect_index_release(&now.standing);
    free(search.edges.items);
    return ok;
}
