/* A document is a file for each board, one file for all, or a file for each page of a sheet. Other
 * threads draw what they can, and the caller's thread binds and commits in order. Unless a function
 * has an error of its own, a failure goes into the entry. */
#include "document/delivery.h"
#include "document/selection.h"
#include "facts/fields.h"

enum {
    USUAL_PER_PAGE = 48
};

typedef struct run {
    const mondrian_document *document;
    mondrian_selection *selection;
    const settings *chosen;
    target where;
    delivery out;
    hash_map names;       /* that are taken */
    entry_queue gathered; /* boards that were taken before any was drawn */
    entry *filling;       /* the file that takes the next board */
    entry_queue full;     /* files that are being drawn, and then committed */
    long file_count;
} run;

static bool make_picture(const run *run, entry *board)
{
    mondrian_facts *facts = &board->shown.facts;
    if (!board->picture)
        board->picture =
            picture_of_facts(facts, board->input->colors, run->selection->options, &board->error);
    if (!board->picture)
        return false;
    facts->colors = board->picture->subject.facts.colors;
    board->picture->was_interrupted =
        board->picture->subject.painting.timed_out && run->selection->watch.settles;
    return !run->out.manifest || facts->colors != 0
           || count_colors(run->chosen, board->tiling, &facts->colors, &board->notes,
                           &board->error);
}

/* Adds a board to the hash of a file's contents. */
static bool hash_board(const run *run, entry *board, hash *contents)
{
    if ((is_step_of_game(board->tiling) || board->input->colors) && !make_picture(run, board))
        return false;
    hash_picture(contents, run->selection->options, &board->shown.facts, board->picture,
                 run->where.format);
    return true;
}

/* The manifest of a resumed run tells the colors of the skipped boards too. */
static void skip_board(const run *run, entry *board, int colors)
{
    board->shown.fate = MONDRIAN_FATE_SKIPPED;
    if (colors > 0)
        board->shown.facts.colors = colors;
    else if (run->out.manifest && board->shown.facts.colors == 0)
        count_colors(run->chosen, board->tiling, &board->shown.facts.colors, NULL, &board->error);
}

static bool write_watched(void *closure, const void *data, size_t length)
{
    entry *owner = closure;
    owner->watch->bytes += length;
    return watch_if_due(owner->watch, MONDRIAN_DRAWING) && file_write(&owner->file, data, length);
}

/* Gives an entry a file at its output, or for the caller's stream, and a book that writes to it. */
static bool open_book(const run *run, entry *owner, long page)
{
    owner->watch = &run->selection->watch;
    owner->file.path = owner->shown.output;
    owner->file.stream = (sink){run->document->write, run->document->closure, false};
    owner->book = book_new(run->where.format, run->chosen, run->where.binding, page,
                           (sink){write_watched, owner, false}, &owner->error);
    return owner->book != NULL;
}

/* A book knows only that a write failed, and the file knows why. */
static bool explain_failure(entry *owner, mondrian_error *error)
{
    if (owner->watch->is_canceled)
        return fail_canceled(error);
    if (owner->book->encoder.out.failed)
        file_flush(&owner->file, error);
    return false;
}

static bool add_to_book(entry *owner, entry *board)
{
    return book_add(owner->book, board->picture, board->scene, &board->error)
           || explain_failure(owner, &board->error);
}

/* Appends those that it has gained since the last call. */
static void take_book_warnings(entry *owner, diagnostics *out)
{
    const mondrian_diagnostic *each;
    for (; (each = diagnostic_at(&owner->book->warnings, owner->warnings_taken));
         owner->warnings_taken++)
        diagnostics_add_copy(out, each);
}

/* The file then lacks only its commit. */
static void finish_book(void *context, void *owner)
{
    (void)context;
    entry *self = owner;
    if (book_finish(self->book, &self->error) || explain_failure(self, &self->error))
        file_flush(&self->file, &self->error);
    take_book_warnings(self, &self->notes);
    book_free(self->book);
    self->book = NULL;
}

static void claim_name(void *run, entry *named)
{
    struct run *self = run;
    named->shown.output = named->output =
        expand_file_name(self->where.path, &named->shown.facts, &named->error);
    if (named->output && !hash_map_add(&self->names, hash_of_text(named->output)))
        set_error(&named->error, MONDRIAN_REFUSED, "name-taken",
                  "an earlier board has the name %.300s; put {name} and {index} into -o",
                  named->output);
    if (self->names.failed)
        fail_memory(&named->error);
}

/* Refuses an output that must not be replaced, and makes its folders. */
static bool prepare_output(const run *run, entry *named)
{
    const char *path = named->output;
    mondrian_error *error = &named->error;
    if (run->out.manifest && is_same_place(run->out.manifest, path))
        return fail_as(error, MONDRIAN_REFUSED, "name-taken", "%.300s is the manifest", path);
    return check_not_input(&run->selection->inputs, path, error)
           && check_replaceable(path, run->where.format, error)
           && (!run->where.folders_vary || make_folders(path, error));
}

/* Fails if a file that depends on all the inputs would take the place of an older one, though an
 * input failed. */
static bool check_whole(const run *run, const char *path, mondrian_error *error)
{
    return !run->selection->lacks_input || !path || !has_contents(path)
           || fail_as(error, MONDRIAN_IO_ERROR, "io",
                      "%.300s is left as it was, because an input could not be read, and the new "
                      "one would lack its boards",
                      path);
}

static void draw_own_file(void *context, entry *board)
{
    const run *run = context;
    hash contents = {{0}};
    int colors;
    if (!board->output)
        board->shown.output = board->output =
            expand_file_name(run->where.path, &board->shown.facts, &board->error);
    if (!board->output || !prepare_output(run, board))
        return;
    if (run->chosen->skip_existing && hash_board(run, board, &contents)
        && has_stamp(board->output, run->where.format, contents, &colors))
        skip_board(run, board, colors);
    else if (is_wanted(board) && make_picture(run, board) && open_book(run, board, 1)
             && add_to_book(board, board))
        finish_book(NULL, board);
}

static bool commit_own_files(run *run, mondrian_error *error)
{
    for (entry *next; (next = selection_take(run->selection, error));) {
        /* The missing input may have had a better board. */
        if (is_wanted(next)
            && (!run->chosen->selection.best || check_whole(run, next->output, &next->error)))
            file_commit(&next->file, &next->error);
        if (!deliver(&run->out, next, error))
            return false;
    }
    return error->status == MONDRIAN_OK;
}

/* Does what of a board's place in a book does not depend on the others. */
static void prepare_board(void *context, entry *board)
{
    const run *run = context;
    if (!make_picture(run, board))
        return;
    if (run->where.binding != AS_PAGES)
        check_strict(run->chosen, &board->picture->warnings, &board->error);
    else if ((board->scene = allocate(1, sizeof *board->scene)) || fail_memory(&board->error))
        lay_out_picture(board->picture, run->where.format, board->scene, &board->error);
}

/* Takes all entries before anything is drawn: to be sure that there is one board, or to see whether
 * the file that is there has these. */
static bool gather(run *run, mondrian_error *error)
{
    const target *where = &run->where;
    bool may_skip = run->chosen->skip_existing && where->path;
    hash contents = {{0}};
    for (entry *next; (next = selection_take(run->selection, error));) {
        if (is_wanted(next) && (!may_skip || hash_board(run, next, &contents)))
            queue_push(&run->gathered, next);
        else if (!deliver(&run->out, next, error))
            return false;
        if (run->gathered.count > 1 && !where->format->shown.paged)
            return fail_misuse(error,
                               "there are several boards, and a .%s file holds one; give -o DIR/ "
                               "for a file each or -o NAME.pdf for a page each, or use `mondrian "
                               "sheet`",
                               where->format->shown.extension);
    }
    int colors;
    bool ok = error->status == MONDRIAN_OK;
    bool is_there = ok && may_skip && has_stamp(where->path, where->format, contents, &colors);
    for (entry *next; ok && is_there && (next = queue_pop(&run->gathered));) {
        skip_board(run, next, colors);
        next->shown.output = where->path;
        ok = deliver(&run->out, next, error);
    }
    return ok;
}

/* A numbered page's other fields are those of its first board. */
static entry *open_file(run *run, const entry *first)
{
    entry *file = entry_new(MONDRIAN_FATE_PAGE);
    if (!file)
        return NULL;
    long page = ++run->file_count;
    file->shown.output = run->where.path;
    if (run->where.is_pattern) {
        file->shown.facts = first->shown.facts;
        file->shown.facts.page = page;
        claim_name(run, file);
        file->shown.facts = (mondrian_facts){.page = page};
        file->shown.path = file->output;
        if (file->error.status != MONDRIAN_OK || !prepare_output(run, file)
            || !check_whole(run, file->output, &file->error))
            return file;
    }
    open_book(run, file, page);
    return file;
}

/* Adds a board to the open file, and delivers it. Fails when the book cannot go on. */
static bool bind(run *run, entry *board, mondrian_error *error)
{
    entry *file = run->filling;
    if (!add_to_book(file, board)
        && (board->error.status != MONDRIAN_REFUSED || run->where.binding >= AS_SHEET)) {
        *error = board->error;
        entry_free(board);
        return false;
    }
    board->shown.output = file->file.path;
    /* That a sheet grows too large is worth knowing before it is drawn. */
    diagnostics fresh = {0};
    take_book_warnings(file, &fresh);
    bool ok = deliver(&run->out, board, error)
              && deliver_warnings(&run->out, file->file.path, &fresh, error);
    diagnostics_release(&fresh);
    return ok;
}

/* A file whose boards were all refused is dropped. Numbered pages are drawn beside each other. */
static void close_file(run *run)
{
    entry *file = run->filling;
    run->filling = NULL;
    if (!file || (file->book && file->book->count == 0)) {
        entry_free(file);
        return;
    }
    queue_push(&run->full, file);
    if (!file->book || !check_whole(run, file->file.path, &file->error))
        return;
    file->work = (job){.parallel = finish_book, .subject = file};
    if (run->where.is_pattern)
        pool_submit(&run->selection->pool, &file->work);
    else
        finish_book(NULL, file);
}

/* Commits the oldest files: those that are drawn, and as many as are more than `most`. */
static bool commit_files(run *run, size_t most, mondrian_error *error)
{
    for (entry *file;
         (file = run->full.first) && (run->full.count > most || !file->work.is_pending);) {
        if (!selection_wait(run->selection, &file->work, error))
            return false;
        if (file->error.status != MONDRIAN_OK || !file_commit(&file->file, &file->error)) {
            *error = file->error;
            return false;
        }
        if (!run->where.is_pattern)
            return deliver_warnings(&run->out, file->file.path, &file->notes, error);
        if (!deliver(&run->out, queue_pop(&run->full), error))
            return false;
    }
    return true;
}

static bool bind_all(run *run, mondrian_error *error)
{
    size_t per_file = run->where.is_pattern ? (size_t)run->chosen->figure.per_page : SIZE_MAX;
    for (;;) {
        entry *next = queue_pop(&run->gathered);
        if (next)
            prepare_board(run, next);
        else if (!(next = selection_take(run->selection, error)))
            break;
        if (is_wanted(next) && !run->filling && !(run->filling = open_file(run, next)))
            fail_memory(&next->error);
        if (run->filling && !run->filling->book) {
            entry_free(next);
            break;
        }
        if (!(is_wanted(next) ? bind(run, next, error) : deliver(&run->out, next, error)))
            return false;
        if (run->filling && run->filling->book->count == per_file)
            close_file(run);
        if (!commit_files(run, run->selection->pool.most_threads, error))
            return false;
    }
    if (error->status != MONDRIAN_OK)
        return false;
    close_file(run);
    if (!commit_files(run, 0, error))
        return false;
    if (run->where.is_pattern && (run->file_count > 0 || !run->selection->lacks_input))
        warn_of_stale_pages(run->where.path, &run->names, &run->out.idle);
    return true;
}

/* The options change here for the last time. */
static bool plan(run *run, mondrian_error *error)
{
    mondrian_selection *selection = run->selection;
    settings *chosen = &selection->options->settings;
    target *where = &run->where;
    if (!find_target(run->document, chosen, where, error))
        return false;
    /* An animation plays a game move by move unasked. */
    chosen->read.animated = where->binding == AS_FRAMES && !where->is_pattern;
    chosen->read.steps |=
        chosen->read.animated && !mondrian_options_get(selection->options, "steps");
    if (where->is_pattern && run->document->sheet && chosen->figure.per_page == 0)
        chosen->figure.per_page = USUAL_PER_PAGE;
    const char *pattern = where->is_pattern ? where->path : "";
    selection->filter.needs_colors = strstr(pattern, "{colors");
    /* A gallery of all the boards sorts them in the browser. */
    if (where->binding == AS_CARDS && !where->is_pattern)
        selection->filter.order = NULL;
    static const char *const file_options[] = {"palette", "preset", "cmyk"};
    for (size_t i = 0; i < COUNT_OF(file_options); i++)
        protect_file(&selection->inputs, mondrian_options_get(selection->options, file_options[i]));
    return name_inputs(&selection->inputs, run->document->sheet || strstr(pattern, "{folder}"),
                       error)
           && (!where->is_pattern || try_pattern(where, &selection->inputs, error));
}

/* What must not be replaced is refused before any work, as a wrong use. */
static bool check_outputs(run *run, mondrian_error *error)
{
    const target *where = &run->where;
    const input_list *inputs = &run->selection->inputs;
    bool ok = (!where->path || where->is_pattern
               || (check_not_input(inputs, where->path, error)
                   && check_replaceable(where->path, where->format, error)))
              && open_manifest(&run->out, run->chosen->manifest, where, inputs, error)
              && (!where->is_pattern || where->folders_vary || make_folders(where->path, error));
    if (!ok && error->status == MONDRIAN_REFUSED)
        error->status = MONDRIAN_MISUSE;
    return ok;
}

static bool draw(run *run, mondrian_error *error)
{
    const target *where = &run->where;
    selection_steps *steps = &run->selection->steps;
    if (where->is_pattern && !run->document->sheet) {
        *steps = (selection_steps){where->names_may_meet ? claim_name : NULL, draw_own_file,
                                   .context = run};
        return selection_start(run->selection, error) && commit_own_files(run, error);
    }
    bool may_skip = run->chosen->skip_existing && where->path && has_contents(where->path);
    bool gathers = !run->document->sheet && (may_skip || !where->format->shown.paged);
    *steps = (selection_steps){NULL, gathers ? NULL : prepare_board, run,
                               !gathers && !where->is_pattern};
    return selection_start(run->selection, error) && (!gathers || gather(run, error))
           && bind_all(run, error);
}

bool mondrian_document_write(const mondrian_document *document, mondrian_selection *selection,
                             mondrian_error *error)
{
    if (selection->has_started)
        return fail_misuse(error, "a document needs a selection from which no entry was taken");
    mondrian_error own;
    error = error ? error : &own;
    selection->has_started = true;
    selection->watch.caller = pthread_self();
    run run = {document, selection, settings_of(selection->options),
               .out = {document, .watch = &selection->watch}};
    bool ok = plan(&run, error) && check_outputs(&run, error) && draw(&run, error)
              && deliver_warnings(&run.out, NULL, &run.out.idle, error)
              && (!run.out.file.path || check_whole(&run, run.out.manifest, error));
    selection_stop(selection);
    entry_free(run.filling);
    queue_release(&run.full);
    queue_release(&run.gathered);
    hash_map_release(&run.names);
    free(run.where.path);
    return end_delivery(&run.out, ok, error);
}
