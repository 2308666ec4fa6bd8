#include "game/game.h"

#include "base/sort.h"
#include "tiling/from_rects.h"
#include "tiling/letters.h"

game *game_new(int side)
{
    game *fresh = allocate(1, sizeof *fresh);
    if (fresh)
        fresh->side = side;
    return fresh;
}

void game_release(game *game)
{
    if (game && let_go(&game->holders)) {
        free(game->placements.items);
        free(game);
    }
}

static bool stands_at(const placement *placed, size_t step)
{
    return placed->added <= step && step < placed->removed;
}

mondrian_tiling *game_tiling(const game *game, size_t step, mondrian_error *error)
{
    labeled_rect *rects = allocate(game->placements.count, sizeof *rects);
    letters *names = allocate(game->placements.count, sizeof *names);
    mondrian_tiling *tiling = NULL;
    if (rects && names) {
        size_t count = 0;
        for (size_t i = 0; i < game->placements.count; i++) {
            const placement *placed = &game->placements.items[i];
            if (!stands_at(placed, step))
                continue;
            names[count] = letters_from_number(placed->letter);
            rects[count] = (labeled_rect){placed->box, names[count].text, placed->at};
            count++;
        }
        tiling = tiling_from_rects((size){game->side, game->side}, rects, count, error);
    } else {
        fail_memory(error);
    }
    free(rects);
    free(names);
    return tiling;
}

static char *describe_move(const game *game, size_t step)
{
    buffer words = {0};
    if (step == 0)
        buffer_append_text(&words, "Empty board");
    for (size_t i = 0; i < game->placements.count; i++) {
        const placement *placed = &game->placements.items[i];
        if (placed->added != step && placed->removed != step)
            continue;
        letters name = letters_from_number(placed->letter);
        if (placed->added == step)
            buffer_printf(&words, "Add %s, %d × %d", name.text, placed->box.height,
                          placed->box.width);
        else
            buffer_printf(&words, "Remove %s", name.text);
    }
    return buffer_take(&words);
}

mondrian_tiling *game_frame(game *game, size_t step, mondrian_error *error)
{
    mondrian_tiling *frame = game_tiling(game, step, error);
    if (!frame)
        return NULL;
    frame->origin.frame = (struct frame){hold(game, &game->holders), step, game_release};
    frame->title = describe_move(game, step);
    if (frame->title)
        return frame;
    mondrian_tiling_free(frame);
    fail_memory(error);
    return NULL;
}

static bool rects_touch(rect a, rect b, touch rule)
{
    rect shared = rect_intersection(a, b);
    return shared.height >= 0 && shared.width >= 0
           && (rule == TOUCH_CORNER || shared.height > 0 || shared.width > 0);
}

/* Two rectangles share a frame exactly when the older still stands as the newer is added. */
bool game_touch_graph(const game *game, touch rule, graph *out)
{
    const placement *placed = game->placements.items;
    uint32_t count = (uint32_t)game->placements.count;
    edge_list edges = {0};
    bool ok = true;
    for (uint32_t older = 0; ok && older < count; older++)
        for (uint32_t newer = older + 1;
             ok && newer < count && placed[newer].added < placed[older].removed; newer++)
            if (rects_touch(placed[older].box, placed[newer].box, rule))
                ok = ARRAY_PUSH(&edges, (edge){older, newer});
    ok = ok && graph_from_edges(count, &edges, out);
    free(edges.items);
    return ok;
}

uint32_t *frame_placements(const mondrian_tiling *frame)
{
    const game *record = frame->origin.frame.game;
    keyed *order = allocate(record->placements.count, sizeof *order);
    size_t count = 0;
    for (uint32_t i = 0; order && i < record->placements.count; i++) {
        const placement *placed = &record->placements.items[i];
        if (stands_at(placed, frame->origin.frame.step))
            order[count++] = (keyed){pair_key(placed->box.row, placed->box.column), i};
    }
    uint32_t *found = order && sort_keyed(order, count) ? allocate(count, sizeof *found) : NULL;
    for (size_t i = 0; found && i < count; i++)
        found[i] = order[i].index;
    free(order);
    return found;
}
