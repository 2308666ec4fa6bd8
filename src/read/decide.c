#include "read/decide.h"

void propose(read_state *reader, readings *all, reading offered)
{
    if (!offered.tiling || all->count == COUNT_OF(all->items)) {
        mondrian_tiling_free(offered.tiling);
        return;
    }
    if (reader->origin.damaged)
        offered.support = FAULTY;
    offered.tiling->origin.damaged = reader->origin.damaged;
    offered.tiling->origin.faults = reader->origin.faults;
    reader->origin.damaged = false;
    reader->origin.faults = (diagnostics){0};
    all->items[all->count++] = offered;
}

static bool are_equal(const mondrian_tiling *a, const mondrian_tiling *b)
{
    return same_size(a->size, b->size) && a->pieces.count == b->pieces.count
           && !memcmp(a->pieces.items, b->pieces.items, a->pieces.count * sizeof(piece));
}

/* Of two faulty readings, the one that keeps more tiles is nearer to what was meant. */
static bool is_better(const reading *a, const reading *b)
{
    return a->support > b->support
           || (b->support == FAULTY && a->tiling->tiles.count > b->tiling->tiles.count);
}

/* False, having damaged the board, if another board has as much support as the best. */
static bool stands_out(read_state *reader, const readings *all, const reading *best)
{
    buffer meanings = {0};
    buffer hint = {0};
    size_t rivals = 0;
    for (const reading *each = best; each < all->items + all->count; each++) {
        if (each->support != best->support
            || (each > best && are_equal(each->tiling, best->tiling)))
            continue;
        buffer_printf(&meanings, rivals > 0 ? "; or %s" : "%s", each->meaning);
        buffer_printf(&hint, rivals++ > 0 ? " or --from %s" : "choose with --from %s", each->from);
    }
    if (rivals > 1)
        damage(reader, (fault){"ambiguous", reader->origin.at, .hint = buffer_text(&hint)},
               "these numbers can be %s", buffer_text(&meanings));
    reader->origin.faults.failed |= meanings.failed || hint.failed;
    buffer_release(&meanings);
    buffer_release(&hint);
    return rivals == 1;
}

static void note_guess(read_state *reader, const reading *best)
{
    char hint[256];
    snprintf(hint, sizeof hint,
             "if that is right, say so with --from %s; if not, give each board lines of its own, "
             "or name each field of a list, as in --from _,w,h,x,y",
             best->from);
    fault guess = {"guessed", reader->origin.at, best->hint ? best->hint : hint,
                   .is_warning = !reader->settings.strict, .source = &reader->origin.source};
    diagnose(&reader->origin.guess, &guess, "this was read as %s (%d × %d), but %s", best->meaning,
             best->tiling->size.height, best->tiling->size.width, best->doubt);
    reader->origin.rules_may_confirm = best->rules_may_confirm;
}

mondrian_tiling *decide(read_state *reader, readings *all)
{
    const reading *best = all->items;
    for (size_t i = 1; i < all->count; i++)
        best = is_better(&all->items[i], best) ? &all->items[i] : best;
    mondrian_tiling *chosen = NULL;
    if (all->count > 0 && is_going(reader)) {
        bool is_clear = all->count == 1 || best->support == FAULTY || stands_out(reader, all, best);
        chosen = is_clear ? best->tiling : ruined_board(reader);
        if (is_clear && best->support == PARSES && best->doubt)
            note_guess(reader, best);
    }
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].tiling != chosen)
            mondrian_tiling_free(all->items[i].tiling);
    return chosen;
}
