#include "document/selection.h"
#include "facts/fields.h"

bool filter_init(filter *filter, const mondrian_options *options)
{
    const selection_settings *asked = &settings_of(options)->selection;
    bool sorts = asked->sort && strcmp(asked->sort, "input") != 0;
    *filter = (struct filter){options, asked, sorts ? asked->sort : NULL,
                              .needs_all_shards = asked->unique || asked->best || asked->limit > 0,
                              .tests_colors = asked->where && strstr(asked->where, "colors")};
    return !asked->pick || parse_picks(asked->pick, &filter->picks, NULL);
}

bool filter_by_place(filter *filter, entry *board)
{
    shard own = filter->asked->shard;
    const place_ranges *picks = &filter->picks;
    board->in_other_shard = own.count > 0 && (board->place - 1) % own.count != own.number - 1;
    bool picked = picks->count == 0 || picks->items[filter->next_pick].first <= board->place;
    while (filter->next_pick < picks->count && picks->items[filter->next_pick].last <= board->place)
        filter->next_pick++;
    return picked && (!board->in_other_shard || filter->needs_all_shards);
}

/* A board that cannot be tested is refused, so that it is never left out in silence. */
static mondrian_fate test_board(const filter *filter, entry *board, bool accepted)
{
    const char *tests = filter->asked->where;
    bool holds = true;
    if (tests && !board->report->readable)
        return MONDRIAN_FATE_REFUSED;
    if (tests)
        apply_tests(tests, &board->shown.facts, false, &holds, NULL);
    if (holds && filter->tests_colors) {
        if (!accepted || !color_entry(board, filter->options))
            return MONDRIAN_FATE_REFUSED;
        apply_tests(tests, &board->shown.facts, true, &holds, NULL);
    }
    return holds ? MONDRIAN_FATE_DONE : MONDRIAN_FATE_LEFT_OUT;
}

void filter_alone(const filter *filter, entry *board)
{
    const settings *chosen = settings_of(filter->options);
    const rule_set *own = chosen->rules ? NULL : board->input->rules;
    mondrian_entry *shown = &board->shown;
    shown->facts.report = board->report =
        check_tiling(board->tiling, own ? own : settings_rules(chosen, board->tiling),
                     chosen->complete, &board->error);
    if (!board->report)
        return;
    bool valid = board->report->valid;
    bool accepted = valid || (chosen->read.explain && size_area(board->tiling->size) > 0);
    shown->fate = test_board(filter, board, accepted);
    shown->selected = shown->fate == MONDRIAN_FATE_DONE;
    if (shown->selected && !accepted)
        shown->fate = MONDRIAN_FATE_REFUSED;
    if (is_wanted(board) && valid && filter->asked->unique)
        mondrian_tiling_fingerprint(board->tiling, &board->fingerprint, &board->error);
    if (is_wanted(board) && filter->needs_colors && !filter->asked->best)
        color_entry(board, filter->options);
}

static entry *leave_out(entry *board, mondrian_fate fate)
{
    board->shown.fate = fate;
    board->shown.selected = false;
    return board;
}

static entry *hold_back(filter *filter, entry *board)
{
    if (ARRAY_PUSH(&filter->held, board)) /* NOLINT(bugprone-sizeof-expression) */
        return NULL;
    filter->failed = true;
    return board;
}

/* The lowest comes first. One tile has the score 0, but must not pass for a good board. */
static int64_t rank_by(const char *order, const entry *board)
{
    const mondrian_facts *facts = &board->shown.facts;
    if (strcmp(order, "size") == 0)
        return size_area(board->tiling->size);
    int64_t value = mondrian_facts_number(facts, order);
    bool is_void =
        strcmp(order, "score") == 0 && (value < 0 || mondrian_tiling_tile_count(board->tiling) < 2);
    return value == MONDRIAN_NONE || is_void ? INT64_MAX : value;
}

static entry *keep_if_best(filter *filter, entry *board)
{
    if (!is_answer(&board->shown.facts))
        return leave_out(board,
                         board->report->valid ? MONDRIAN_FATE_LEFT_OUT : MONDRIAN_FATE_REFUSED);
    size sides = board->tiling->size;
    uint32_t number = hash_map_index(&filter->sizes, pair_key(sides.height, sides.width));
    filter->failed |= filter->sizes.failed;
    board->rank = rank_by("score", board);
    if (filter->failed)
        return board;
    if (number == filter->held.count)
        return hold_back(filter, board);
    entry *rival = filter->held.items[number];
    if (rival->rank <= board->rank)
        return leave_out(board, MONDRIAN_FATE_LEFT_OUT);
    filter->held.items[number] = board;
    return leave_out(rival, MONDRIAN_FATE_LEFT_OUT);
}

entry *filter_in_order(filter *filter, entry *next)
{
    if (!next->shown.selected || next->error.status != MONDRIAN_OK)
        return next;
    bool repeats = filter->asked->unique && next->report->valid
                   && !hash_map_add(&filter->seen, next->fingerprint);
    filter->failed |= filter->seen.failed;
    if (repeats)
        return leave_out(next, MONDRIAN_FATE_DUPLICATE);
    if (filter->asked->best)
        return keep_if_best(filter, next);
    filter->passed++;
    return filter->order ? hold_back(filter, next) : next;
}

static int compare_entries(const void *first, const void *second)
{
    const entry *a = *(entry *const *)first;
    const entry *b = *(entry *const *)second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static void sort_held(filter *filter, const char *order)
{
    for (size_t i = 0; i < filter->held.count; i++)
        filter->held.items[i]->rank = order ? rank_by(order, filter->held.items[i]) : 0;
    if (filter->held.count > 0)
        qsort(filter->held.items, filter->held.count, sizeof(entry *), compare_entries);
}

void filter_finish(filter *filter, entry_queue *out)
{
    size_t limit = (size_t)filter->asked->limit;
    if (filter->asked->best && limit > 0) {
        sort_held(filter, NULL);
        for (size_t i = limit; i < filter->held.count; i++)
            leave_out(filter->held.items[i], MONDRIAN_FATE_LEFT_OUT);
    }
    sort_held(filter, filter->order);
    for (size_t i = 0; i < filter->held.count; i++)
        queue_push(out, filter->held.items[i]);
    filter->held.count = 0;
}

void filter_release(filter *filter)
{
    for (size_t i = 0; i < filter->held.count; i++)
        entry_free(filter->held.items[i]);
    free(filter->held.items);
    free(filter->picks.items);
    hash_map_release(&filter->seen);
    hash_map_release(&filter->sizes);
}
