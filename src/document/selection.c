/* Threads read chunks of entries in turn, and check them. The caller's thread filters them in
 * order, hands the wanted ones back for work, and takes them when they are done. The ring of chunks
 * and the queue of work bound the boards in memory. */
#include "document/selection.h"

#include "base/diagnostics.h"

enum {
    CHUNKS_PER_THREAD = 2,
    CHUNK_BOARDS = 128,
    CHUNK_TILES = 2048,
    WORK_PER_THREAD = 4
};

static void find_coloring(void *options, entry *board)
{
    color_entry(board, options);
}

mondrian_selection *mondrian_selection_new(const mondrian_options *options, mondrian_detail detail,
                                           mondrian_error *error)
{
    mondrian_selection *selection = allocate(1, sizeof *selection);
    mondrian_options *own = selection ? mondrian_options_copy(options) : NULL;
    settings *chosen = own ? options_edit(own) : NULL;
    if (!chosen) {
        mondrian_options_free(own);
        free(selection);
        fail_memory(error);
        return NULL;
    }
    selection->options = own;
    selection->steps =
        (selection_steps){.work = detail == MONDRIAN_WITH_COLORS ? find_coloring : NULL,
                          .context = own,
                          .names_by_folder = true};
    pool_init(&selection->pool, 0);
    color_settings *search = &chosen->paint.search;
    watch_init(&selection->watch, search->progress, search->closure);
    search->progress = watch_coloring;
    search->closure = &selection->watch;
    /* The moves of a game obey these rules, so its steps need no tiles to be checked. */
    const char *tests = chosen->selection.where;
    chosen->read.counts_only = detail == MONDRIAN_NUMBERS_ONLY && !chosen->selection.unique
                               && settings_rules(chosen, NULL)->scored
                               && !(tests && strstr(tests, "colors"));
    chosen->read.live |= detail == MONDRIAN_NUMBERS_ONLY;
    return selection;
}

bool mondrian_selection_add(mondrian_selection *selection, const mondrian_source *source,
                            mondrian_error *error)
{
    if (selection->has_started)
        return fail_misuse(error, "a selection takes no source after its first entry");
    return add_source(&selection->inputs, source,
                      settings_of(selection->options)->selection.recursive, error);
}

static void read_chunk(void *subject)
{
    chunk *own = subject;
    mondrian_selection *selection = own->selection;
    /* A board must not wait for a next one that may be long in coming, or slow to color. */
    const char *tests = selection->filter.asked->where;
    bool is_slow = selection->filter.needs_colors || (tests && strstr(tests, "colors"));
    bool is_live = selection->inputs.has_stream || selection->inputs.has_callback;
    size_t most = is_live || is_slow ? 1 : CHUNK_BOARDS;
    for (size_t tiles = 0; own->entries.count < most && tiles < CHUNK_TILES;) {
        bool goes_on = !has_all_picks(&selection->filter) && !selection->watch.is_canceled;
        entry *next = goes_on ? feed_next(&selection->feed) : NULL;
        own->is_last = !next;
        if (!next)
            return;
        if (next->tiling && !filter_by_place(&selection->filter, next)) {
            entry_free(next);
            continue;
        }
        tiles += next->tiling ? next->tiling->tiles.count : 0;
        queue_push(&own->entries, next);
    }
}

static void check_chunk(void *subject)
{
    chunk *own = subject;
    queue_release(&own->trash);
    for (entry *each = own->entries.first; each; each = each->next)
        if (each->tiling)
            filter_alone(&own->selection->filter, each);
}

/* Callbacks stay on the caller's thread, and so does what is too little to share out. */
static size_t thread_count(const mondrian_selection *selection)
{
    const input_list *inputs = &selection->inputs;
    int jobs = mondrian_options_jobs(selection->options);
    bool is_one_board = inputs->list.count == 1 && inputs->list.items[0].tiling;
    bool is_trickle = inputs->has_stream && !selection->steps.work && !selection->steps.draws;
    return jobs == 1 || inputs->has_callback || is_one_board || is_trickle ? 0 : (size_t)jobs;
}

bool selection_start(mondrian_selection *selection, mondrian_error *error)
{
    filter *filter = &selection->filter;
    selection->has_started = selection->has_ended = true;
    selection->feed = (feed){&selection->inputs, selection->options, .watch = &selection->watch};
    pool_init(&selection->pool, thread_count(selection));
    size_t chunks = CHUNKS_PER_THREAD * selection->pool.most_threads + 1;
    if (!filter_init(filter, selection->options)
        || !name_inputs(&selection->inputs, selection->steps.names_by_folder)
        || !(selection->ring = allocate(chunks, sizeof(chunk))))
        return fail_memory(error);
    selection->ring_size = chunks;
    selection->has_ended = false;
    return true;
}

static void begin_reading(mondrian_selection *selection)
{
    filter *filter = &selection->filter;
    filter->needs_all_shards |= selection->steps.claim != NULL;
    filter->needs_colors = selection->steps.needs_colors;
    filter->order = selection->steps.keeps_order ? NULL : filter->order;
    for (chunk *each = selection->ring; each < selection->ring + selection->ring_size; each++) {
        *each = (chunk){{read_chunk, check_chunk, .subject = each}, .selection = selection};
        pool_submit(&selection->pool, &each->job);
    }
}

static chunk *next_chunk(const mondrian_selection *selection)
{
    return &selection->ring[selection->chunks_taken % selection->ring_size];
}

static void take_chunk(mondrian_selection *selection)
{
    chunk *taken = next_chunk(selection);
    selection->unfiltered = taken->entries;
    taken->entries = (entry_queue){0};
    if (taken->is_last)
        return;
    taken->trash = selection->trash;
    selection->trash = (entry_queue){0};
    selection->chunks_taken++;
    pool_submit(&selection->pool, &taken->job);
}

/* The next entry that has passed the filter, if that takes no waiting. */
static entry *next_filtered(mondrian_selection *selection)
{
    while (!selection->has_read_all) {
        const chunk *next = next_chunk(selection);
        bool is_ready = !next->job.is_pending;
        bool is_drained = is_ready && next->is_last && !next->entries.first;
        if (is_at_limit(&selection->filter) || (is_drained && !selection->unfiltered.first)) {
            selection->has_read_all = true;
            filter_finish(&selection->filter, &selection->unclaimed);
        } else if (selection->unfiltered.first) {
            if (selection->unfiltered.first->tiling)
                selection->watch.boards = (size_t)selection->unfiltered.first->place;
            entry *passed = filter_in_order(&selection->filter, queue_pop(&selection->unfiltered));
            if (passed)
                return passed;
        } else if (is_ready) {
            take_chunk(selection);
        } else {
            return NULL;
        }
    }
    return queue_pop(&selection->unclaimed);
}

static void work_on(void *subject)
{
    entry *board = subject;
    board->steps->work(board->steps->context, board);
}

static void start_work(mondrian_selection *selection, entry *next)
{
    const selection_steps *steps = &selection->steps;
    if (is_wanted(next) && steps->needs_colors)
        color_entry(next, selection->options);
    if (is_wanted(next) && steps->claim)
        steps->claim(steps->context, next);
    if (next->in_other_shard) {
        entry_free(next);
        return;
    }
    queue_push(&selection->working, next);
    if (is_wanted(next) && steps->work) {
        next->steps = steps;
        next->work.parallel = work_on;
        next->work.subject = next;
        pool_submit(&selection->pool, &next->work);
    }
}

/* What there is to say of the whole input. */
static entry *last_entry(mondrian_selection *selection, mondrian_error *error)
{
    const filter *filter = &selection->filter;
    entry *last = entry_new(NULL, MONDRIAN_FATE_NOTE);
    selection->has_ended = true;
    if (!last || (!is_at_limit(filter) && selection->feed.failed)) {
        entry_free(last);
        fail_memory(error);
        return NULL;
    }
    note_passed_over(&selection->inputs, filter->asked->recursive, &last->notes);
    if (!is_at_limit(filter) && filter->picks.count > 0 && !has_all_picks(filter))
        warn_once(&last->notes, "no-board", "--pick goes past the input, which has %ld board%s",
                  selection->feed.place, selection->feed.place == 1 ? "" : "s");
    else if (selection->left_out_count > 0 && selection->done_count == 0
             && filter->asked->shard.count == 0)
        warn_once(&last->notes, "no-board", "the selection leaves no board");
    if (last->notes.listed.count > 0 || last->notes.failed)
        return last;
    entry_free(last);
    return NULL;
}

static bool wait_for_either(mondrian_selection *selection, job *first, job *second,
                            mondrian_error *error)
{
    bool sleeps = selection->pool.most_threads > 0;
    if ((sleeps ? watch_now : watch_if_due)(&selection->watch, MONDRIAN_READING))
        pool_wait(&selection->pool, first, second);
    return !selection->watch.is_canceled || fail_canceled(error);
}

bool selection_wait(mondrian_selection *selection, job *awaited, mondrian_error *error)
{
    while (awaited->is_pending)
        if (!wait_for_either(selection, awaited, NULL, error))
            return false;
    return true;
}

entry *selection_take(mondrian_selection *selection, mondrian_error *error)
{
    entry_queue *working = &selection->working;
    size_t most = selection->steps.work ? WORK_PER_THREAD * selection->pool.most_threads + 1 : 1;
    clear_error(error);
    if (selection->has_ended)
        return NULL;
    if (!selection->ring[0].selection)
        begin_reading(selection);
    for (;;) {
        for (entry *next; working->count < most && (next = next_filtered(selection));)
            start_work(selection, next);
        if (selection->filter.failed) {
            fail_memory(error);
            return NULL;
        }
        entry *oldest = working->first;
        if (oldest && !oldest->work.is_pending)
            break;
        if (!oldest && selection->has_read_all)
            return last_entry(selection, error);
        bool wants_more = !selection->has_read_all && working->count < most;
        job *reading = wants_more ? &next_chunk(selection)->job : NULL;
        if (!wait_for_either(selection, oldest ? &oldest->work : reading, reading, error))
            return NULL;
    }
    selection->done_count += working->first->shown.selected;
    selection->left_out_count += working->first->shown.fate == MONDRIAN_FATE_LEFT_OUT;
    return queue_pop(working);
}

static bool start_alone(mondrian_selection *selection, mondrian_error *error)
{
    settings *chosen = options_edit(selection->options);
    if (!chosen)
        return fail_memory(error);
    /* Whoever feeds a game move by move wants an answer to each. */
    chosen->read.live |= selection->inputs.has_stream;
    return selection_start(selection, error);
}

const mondrian_entry *mondrian_selection_next(mondrian_selection *selection, mondrian_error *error)
{
    entry *last = selection->current;
    selection->current = NULL;
    if (last && selection->pool.most_threads > 0 && !selection->has_read_all)
        queue_push(&selection->trash, last);
    else
        entry_free(last);
    selection->watch.caller = pthread_self();
    if (!selection->has_started && !start_alone(selection, error))
        return NULL;
    selection->current = selection_take(selection, error);
    if (!selection->current)
        return NULL;
    settle_entry(selection->current);
    return &selection->current->shown;
}

void selection_stop(mondrian_selection *selection)
{
    selection->watch.is_canceled = selection->has_started = selection->has_ended = true;
    pool_release(&selection->pool);
}

void mondrian_selection_free(mondrian_selection *selection)
{
    if (!selection)
        return;
    selection_stop(selection);
    for (size_t i = 0; i < selection->ring_size; i++) {
        queue_release(&selection->ring[i].entries);
        queue_release(&selection->ring[i].trash);
    }
    free(selection->ring);
    queue_release(&selection->unfiltered);
    queue_release(&selection->unclaimed);
    queue_release(&selection->working);
    queue_release(&selection->trash);
    entry_free(selection->current);
    filter_release(&selection->filter);
    feed_release(&selection->feed);
    inputs_release(&selection->inputs);
    mondrian_options_free(selection->options);
    free(selection);
}
