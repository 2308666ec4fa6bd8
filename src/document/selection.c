/* Threads read chunks of entries in turn, and check them. The caller's thread filters them in
 * order, hands the wanted ones back for work, and takes them when they are done. The ring of chunks
 * and the queue of work bound the boards in memory. */
#include "document/selection.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum {
    CHUNKS_PER_THREAD = 3,
    CHUNK_BOARDS = 96,
    CHUNK_TILES = 2048,
    WORK_PER_THREAD = 4,
    WORK_PER_WAKEUP = 8,
    POLL_MILLISECONDS = 50
};

/* Whoever gets the coloring itself can see whether its count is proven. */
static void find_coloring(void *options, entry *board)
{
    if (color_entry(board, options))
        board->shown.facts.colors = mondrian_coloring_color_count(board->coloring);
}

mondrian_selection *mondrian_selection_new(const mondrian_options *options, mondrian_detail detail,
                                           mondrian_error *error)
{
    mondrian_selection *selection = allocate(1, sizeof *selection);
    mondrian_options *own = selection ? mondrian_options_copy(options) : NULL;
    if (selection) {
        selection->options = own;
        selection->pool = (pool){.context = selection,
                                 .mutex = PTHREAD_MUTEX_INITIALIZER,
                                 .has_work = PTHREAD_COND_INITIALIZER,
                                 .has_result = PTHREAD_COND_INITIALIZER};
    }
    if (!own || !filter_init(&selection->filter, own)) {
        mondrian_selection_free(selection);
        fail_memory(error);
        return NULL;
    }
    settings *chosen = &own->settings;
    selection->inputs.recursive = chosen->selection.recursive;
    if (detail == MONDRIAN_WITH_COLORS)
        selection->steps = (selection_steps){.work = find_coloring, .context = own};
    color_settings *search = &chosen->paint.search;
    selection->watch = (watch){search->progress, search->closure, clock_seconds(),
                               .mutex = PTHREAD_MUTEX_INITIALIZER};
    search->progress = watch_coloring;
    search->closure = &selection->watch;
    /* The moves of a game obey these rules, so its steps need no tiles to be checked. */
    chosen->read.counts_only = detail == MONDRIAN_NUMBERS_ONLY && !chosen->selection.unique
                               && !settings_rules(chosen, NULL)->needs_shapes
                               && !selection->filter.tests_colors;
    chosen->read.live |= detail == MONDRIAN_NUMBERS_ONLY;
    return selection;
}

bool mondrian_selection_add(mondrian_selection *selection, const mondrian_source *source,
                            mondrian_error *error)
{
    if (selection->has_started)
        return fail_misuse(error, "a selection takes no source after its first entry");
    return add_source(&selection->inputs, source, error);
}

/* A stream may stay silent for good, so the wait for it can be canceled. */
static bool wait_for_bytes(int descriptor, watch *watch)
{
    struct pollfd stream = {descriptor, .events = POLLIN};
    for (int timeout = 0; poll(&stream, 1, timeout) <= 0; timeout = POLL_MILLISECONDS)
        if (!watch_now(watch, MONDRIAN_READING))
            return false;
    return true;
}

/* A file is read as far as it reached when it was listed, so no run can feed on its own output. */
static bool read_descriptor(void *closure, void *data, size_t capacity, size_t *length)
{
    mondrian_selection *selection = closure;
    cursor *at = &selection->cursor;
    watch *watch = &selection->watch;
    bool is_file = at->unread >= 0;
    if (is_file && at->unread < (int64_t)capacity)
        capacity = (size_t)at->unread;
    ssize_t count;
    do {
        if (!(is_file ? watch_if_due(watch, MONDRIAN_READING)
                      : wait_for_bytes(at->descriptor, watch)))
            return false;
        count = read(at->descriptor, data, capacity);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    at->cause = count < 0 ? errno : 0;
    *length = count < 0 ? 0 : (size_t)count;
    at->unread -= is_file ? (int64_t)*length : 0;
    at->bytes += (int64_t)*length;
    if (!selection->inputs.has_stream && selection->inputs.total_bytes > 0)
        watch->share_read = (double)at->bytes / (double)selection->inputs.total_bytes;
    return count >= 0;
}

static bool fail_to_read(int cause, mondrian_error *error)
{
    errno = cause;
    return fail_system(error, "read", "it");
}

static bool open_input(mondrian_selection *selection, mondrian_error *error)
{
    cursor *at = &selection->cursor;
    const input *next = at->current;
    if (next->is_empty_folder)
        return fail_as(error, MONDRIAN_REFUSED, "no-board", "this folder has no board files");
    if (next->is_output)
        return fail_as(error, MONDRIAN_IO_ERROR, "io",
                       "the output of this run goes to this file, so it is not read");
    if (next->cause != 0)
        return fail_to_read(next->cause, error);
    if (next->path) {
        at->descriptor = strcmp(next->path, "-") == 0
                             ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                             : open(next->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (at->descriptor < 0)
            return fail_to_read(errno, error);
    }
    at->unread = next->size;
    at->reader = mondrian_reader_from_callback(next->path ? read_descriptor : next->read,
                                               next->path ? selection : next->closure,
                                               selection->options, error);
    if (!at->reader && next->path)
        close(at->descriptor);
    return at->reader != NULL;
}

static void close_input(cursor *at)
{
    if (at->reader && at->current->path)
        close(at->descriptor);
    mondrian_reader_free(at->reader);
    at->reader = NULL;
}

/* The next board of the current input, or of the next one. NULL at an input's end too. */
static mondrian_tiling *read_board(mondrian_selection *selection, mondrian_error *error)
{
    cursor *at = &selection->cursor;
    if (!at->reader) {
        at->current = &selection->inputs.list.items[at->next_input++];
        at->index = at->current->tiling ? at->current->index : 0;
        at->cause = 0;
        if (at->current->tiling)
            return mondrian_tiling_ref(at->current->tiling);
        if (!open_input(selection, error))
            return NULL;
    }
    mondrian_tiling *tiling = mondrian_reader_next(at->reader, error);
    at->index++;
    if (!tiling)
        close_input(at);
    if (!tiling && at->cause != 0)
        fail_to_read(at->cause, error);
    return tiling;
}

/* The next board or failure; NULL at the end. */
static entry *read_entry(mondrian_selection *selection)
{
    cursor *at = &selection->cursor;
    mondrian_tiling *tiling = NULL;
    mondrian_error error;
    for (error.status = MONDRIAN_OK; !tiling && error.status == MONDRIAN_OK;) {
        if (at->failed || (!at->reader && at->next_input == selection->inputs.list.count))
            return NULL;
        tiling = read_board(selection, &error);
    }
    entry *next = entry_new(tiling ? MONDRIAN_FATE_DONE : MONDRIAN_FATE_FAILED);
    if ((at->failed = !next)) {
        mondrian_tiling_free(tiling);
        return NULL;
    }
    next->input = at->current;
    next->tiling = tiling;
    next->shown.path = at->current->path;
    next->shown.facts = (mondrian_facts){tiling, at->current->name, tiling ? at->index : 0,
                                         .folder = at->current->folder};
    next->loses_input = !tiling || tiling->origin.ends_text;
    if (tiling)
        selection->watch.boards_read = (size_t)(next->place = ++at->place);
    else
        next->error = error;
    return next;
}

static void read_chunk(void *context, void *subject)
{
    chunk *own = subject;
    mondrian_selection *selection = context;
    /* A board must not wait for a next one that may be long in coming, or slow to color. */
    bool is_slow = selection->filter.needs_colors || selection->filter.tests_colors;
    bool is_live = selection->inputs.has_stream || selection->inputs.has_callback;
    size_t most = is_live || is_slow ? 1 : CHUNK_BOARDS;
    for (size_t tiles = 0; own->entries.count < most && tiles < CHUNK_TILES;) {
        bool goes_on = !has_all_picks(&selection->filter) && !selection->watch.is_canceled;
        /* The allocator is quickest when each new board gets the blocks of an old one. */
        if (selection->caller_checks)
            entry_free(queue_pop(&own->trash));
        entry *next = goes_on ? read_entry(selection) : NULL;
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

static void check_chunk(void *context, void *subject)
{
    chunk *own = subject;
    const mondrian_selection *selection = context;
    queue_release(&own->trash);
    for (entry *each = own->entries.first; each && !selection->caller_checks; each = each->next)
        if (each->tiling)
            filter_alone(&selection->filter, each);
}

/* One thread then does nothing but read, since it sets the pace, and the caller's does the rest. */
static bool is_mostly_reading(const mondrian_selection *selection)
{
    const filter *filter = &selection->filter;
    return !selection->steps.work && !filter->tests_colors && !filter->asked->unique;
}

/* Callbacks stay on the caller's thread, and so does what is too little to share out. */
static size_t thread_count(const mondrian_selection *selection)
{
    const input_list *inputs = &selection->inputs;
    int jobs = mondrian_options_jobs(selection->options);
    bool is_one_board = inputs->list.count == 1 && inputs->list.items[0].tiling;
    bool is_trickle = inputs->has_stream && !selection->steps.work;
    if (jobs == 1 || inputs->has_callback || is_one_board || is_trickle)
        return 0;
    return (size_t)min_int(jobs - (selection->steps.binds || is_mostly_reading(selection)),
                           MOST_THREADS);
}

bool selection_start(mondrian_selection *selection, mondrian_error *error)
{
    pool *pool = &selection->pool;
    pool->most_threads = thread_count(selection);
    selection->caller_checks = pool->most_threads == 1 && is_mostly_reading(selection);
    pool->caller_helps = selection->steps.binds && pool->most_threads > 0;
    size_t chunks = CHUNKS_PER_THREAD * pool->most_threads + 1;
    if (!(selection->ring = allocate(chunks, sizeof(chunk))))
        return fail_memory(error);
    selection->ring_size = chunks;
    /* This is known before the first numbered page could take an older one's place. */
    for (size_t i = 0; i < selection->inputs.list.count; i++)
        selection->lacks_input |= selection->inputs.list.items[i].cause != 0;
    selection->filter.needs_all_shards |= selection->steps.claim != NULL;
    for (chunk *each = selection->ring; each < selection->ring + chunks; each++) {
        each->job = (job){read_chunk, check_chunk, .subject = each};
        pool_submit(pool, &each->job);
    }
    return true;
}

static chunk *next_chunk(const mondrian_selection *selection)
{
    return &selection->ring[selection->chunks_taken % selection->ring_size];
}

static void filter_chunk(mondrian_selection *selection, chunk *taken)
{
    filter *filter = &selection->filter;
    for (entry *next; !is_at_limit(filter) && (next = queue_pop(&taken->entries));) {
        if (next->tiling && selection->caller_checks)
            filter_alone(filter, next);
        if (next->tiling && (filter->order || filter->asked->best))
            selection->watch.boards = (size_t)next->place;
        if ((next = filter_in_order(filter, next)))
            queue_push(&selection->ready, next);
    }
    selection->has_read_all = is_at_limit(filter) || taken->is_last;
    if (selection->has_read_all) {
        filter_finish(filter, &selection->ready);
        return;
    }
    taken->trash = selection->trash;
    selection->trash = (entry_queue){0};
    selection->chunks_taken++;
    pool_submit(&selection->pool, &taken->job);
}

/* The next entry that has passed the filter, if that takes no waiting. */
static entry *next_filtered(mondrian_selection *selection)
{
    while (!selection->ready.first && !selection->has_read_all
           && !next_chunk(selection)->job.is_pending)
        filter_chunk(selection, next_chunk(selection));
    return queue_pop(&selection->ready);
}

static void work_on(void *context, void *board)
{
    const selection_steps *steps = &((mondrian_selection *)context)->steps;
    steps->work(steps->context, board);
}

static void start_work(mondrian_selection *selection, entry *next)
{
    const selection_steps *steps = &selection->steps;
    if ((size_t)next->place > selection->watch.boards)
        selection->watch.boards = (size_t)next->place;
    if (is_wanted(next) && selection->filter.needs_colors)
        color_entry(next, selection->options);
    if (is_wanted(next) && steps->claim)
        steps->claim(steps->context, next);
    if (next->in_other_shard) {
        entry_free(next);
        return;
    }
    queue_push(&selection->working, next);
    if (is_wanted(next) && steps->work) {
        next->work = (job){.parallel = work_on, .subject = next};
        pool_submit(&selection->pool, &next->work);
    }
}

/* What there is to say of the whole input. */
static entry *last_entry(mondrian_selection *selection, mondrian_error *error)
{
    const filter *filter = &selection->filter;
    entry *last = entry_new(MONDRIAN_FATE_NOTE);
    selection->has_ended = true;
    if (!last || (!is_at_limit(filter) && selection->cursor.failed)) {
        entry_free(last);
        fail_memory(error);
        return NULL;
    }
    note_passed_over(&selection->inputs, &last->notes);
    if (!is_at_limit(filter) && filter->picks.count > 0 && !has_all_picks(filter))
        warn_once(&last->notes, "no-board", "--pick goes past the input, which has %ld board%s",
                  selection->cursor.place, selection->cursor.place == 1 ? "" : "s");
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
    /* Beside a busy caller, a wakeup for each board would cost more than the other threads win. */
    size_t few = selection->steps.work ? WORK_PER_THREAD * selection->pool.most_threads : 0;
    size_t most = few + (few > 0 && selection->pool.caller_helps ? WORK_PER_WAKEUP : 1);
    clear_error(error);
    if (selection->has_ended)
        return NULL;
    for (;;) {
        bool refills = working->count <= few;
        for (entry *next; refills && working->count < most && (next = next_filtered(selection));)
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
        bool wants_more = !selection->has_read_all && working->count <= few;
        job *reading = wants_more ? &next_chunk(selection)->job : NULL;
        if (!wait_for_either(selection, oldest ? &oldest->work : reading, reading, error))
            return NULL;
    }
    selection->done_count += working->first->shown.selected;
    selection->left_out_count += working->first->shown.fate == MONDRIAN_FATE_LEFT_OUT;
    selection->lacks_input |= working->first->loses_input;
    return queue_pop(working);
}

const mondrian_entry *mondrian_selection_next(mondrian_selection *selection, mondrian_error *error)
{
    entry *last = selection->current;
    selection->current = NULL;
    /* Memory is freed fastest by the thread that allocated it. */
    if (last && selection->caller_checks) {
        mondrian_report_free(last->report);
        last->report = NULL;
    }
    if (last && selection->pool.most_threads > 0 && !selection->has_read_all)
        queue_push(&selection->trash, last);
    else
        entry_free(last);
    selection->watch.caller = pthread_self();
    if (!selection->has_started) {
        /* Whoever feeds a game move by move wants an answer to each. */
        selection->options->settings.read.live |= selection->inputs.has_stream;
        selection->has_started = true;
        selection->has_ended =
            !name_inputs(&selection->inputs, true, error) || !selection_start(selection, error);
        if (selection->has_ended)
            return NULL;
    }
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
    queue_release(&selection->ready);
    queue_release(&selection->working);
    queue_release(&selection->trash);
    entry_free(selection->current);
    filter_release(&selection->filter);
    close_input(&selection->cursor);
    inputs_release(&selection->inputs);
    mondrian_options_free(selection->options);
    free(selection);
}
