#include "game/game.h"

#include "base/sort.h"
#include "game/rect_index.h"
#include "tiling/from_rects.h"
#include "tiling/letters.h"

enum {
    FEWEST_BETWEEN_CHECKPOINTS = 16
};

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
        free(game->checkpoints.items);
        free(game->survivors.items);
        free(game);
    }
}

static checkpoint checkpoint_before(const game *game, size_t step)
{
    size_t low = 0;
    for (size_t high = game->checkpoints.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (game->checkpoints.items[middle].step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? game->checkpoints.items[low - 1] : (checkpoint){0};
}

/* The placements on the board at a step, in the order of adding, in an array to free(). */
static uint32_t *standing_at(const game *game, size_t step, size_t *count)
{
    const placement *placed = game->placements.items;
    checkpoint since = checkpoint_before(game, step);
    uint32_t *found = allocate(since.survivor_count + step - since.step, sizeof *found);
    *count = 0;
    for (size_t i = 0; found && i < since.survivor_count; i++) {
        uint32_t survivor = game->survivors.items[since.first_survivor + i];
        if (step < placed[survivor].removed)
            found[(*count)++] = survivor;
    }
    for (uint32_t i = since.next_placement;
         found && i < game->placements.count && placed[i].added <= step; i++)
        if (step < placed[i].removed)
            found[(*count)++] = i;
    return found;
}

static bool take_checkpoint_if_due(game *game)
{
    checkpoint last = checkpoint_before(game, game->last_step);
    size_t added = game->placements.count - last.next_placement;
    size_t removed = game->last_step - last.step - added;
    if (2 * removed <= last.survivor_count + added + FEWEST_BETWEEN_CHECKPOINTS)
        return true;
    size_t count;
    uint32_t *standing = standing_at(game, game->last_step, &count);
    checkpoint next = {game->last_step, game->survivors.count, (uint32_t)count,
                       (uint32_t)game->placements.count};
    bool ok = standing && ARRAY_RESERVE(&game->survivors, game->survivors.count + count)
              && ARRAY_PUSH(&game->checkpoints, next);
    for (size_t i = 0; ok && i < count; i++)
        game->survivors.items[game->survivors.count++] = standing[i];
    free(standing);
    return ok;
}

bool game_add(game *game, rect box, uint32_t letter, span at)
{
    if (!take_checkpoint_if_due(game)
        || !ARRAY_RESERVE(&game->placements, game->placements.count + 1)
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

mondrian_tiling *game_tiling(const game *game, size_t step, mondrian_error *error)
{
    size_t count;
    uint32_t *standing = standing_at(game, step, &count);
    labeled_rect *rects = allocate(count, sizeof *rects);
    letters *names = allocate(count, sizeof *names);
    mondrian_tiling *tiling = NULL;
    if (standing && rects && names) {
        for (size_t i = 0; i < count; i++) {
            const placement *placed = &game->placements.items[standing[i]];
            names[i] = letters_from_number(placed->letter);
            rects[i] = (labeled_rect){placed->box, names[i].text, .at = placed->at};
        }
        tiling = tiling_from_rects((size){game->side, game->side}, rects, count, error);
    } else {
        fail_memory(error);
    }
    free(standing);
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

mondrian_tiling *game_step_tiling(game *game, size_t step, mondrian_error *error)
{
    mondrian_tiling *tiling = title_with_move(game_tiling(game, step, error), game, step, error);
    if (tiling)
        tiling->origin.frame = (struct frame){hold(game, &game->holders), step, game_release};
    return tiling;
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
    rect_index standing = {0};
    bool ok = true;
    for (size_t step = 1; ok && step <= game->last_step; step++) {
        search.newest = game->moves.items[step - 1];
        rect box = search.placed[search.newest].box;
        rect around = {box.row - 1, box.column - 1, box.height + 2, box.width + 2};
        if (search.placed[search.newest].removed == step)
            rect_index_remove(&standing, box);
        else
            ok = rect_index_visit_overlaps(&standing, around, note_neighbor, &search)
                 && rect_index_add(&standing, box, search.newest);
    }
    ok = ok && graph_from_edges((uint32_t)game->placements.count, &search.edges, out);
    rect_index_release(&standing);
    free(search.edges.items);
    return ok;
}

uint32_t *frame_placements(const mondrian_tiling *frame)
{
    const game *record = frame->origin.frame.game;
    size_t count;
    uint32_t *standing = standing_at(record, frame->origin.frame.step, &count);
    keyed *order = standing ? allocate(count, sizeof *order) : NULL;
    for (size_t i = 0; order && i < count; i++) {
        rect box = record->placements.items[standing[i]].box;
        order[i] = (keyed){pair_key(box.row, box.column), standing[i]};
    }
    bool ok = order && sort_keyed(order, count);
    for (size_t i = 0; ok && i < count; i++)
        standing[i] = order[i].index;
    free(order);
    if (ok)
        return standing;
    free(standing);
    return NULL;
}
