/* A document is a file for each board, one file for all, or a file for each page of a sheet. Other
 * threads draw what they can, and the caller's thread binds and commits in order. */
#include "document/run.h"

#include "base/diagnostics.h"
#include "facts/fields.h"

enum {
    USUAL_PER_PAGE = 48
};

static void draw_own_file(void *context, entry *board)
{
    const run *run = context;
    hash contents = {{0}};
    int colors;
    if (!board->output)
        board->output = expand_file_name(run->where.path, &board->shown.facts, &board->error);
    if (!board->output || !prepare_output(run, board))
        return;
    if (run->chosen->skip_existing && hash_board(run, board, &contents)
        && has_stamp(board->output, run->where.format, contents, &colors))
        skip_board(run, board, colors);
    else if (is_wanted(board) && make_picture(run, board) && open_book(run, board, 1)
             && add_to_book(board, board))
        finish_book(board);
}

static bool draw_file_for_each(run *run, mondrian_error *error)
{
    selection_steps *steps = &run->selection->steps;
    steps->claim = run->where.names_may_meet ? claim_name : NULL;
    steps->work = draw_own_file;
    for (entry *next; (next = take_entry(run, error));) {
        if (is_wanted(next))
            file_commit(next->file, &next->error);
        if (!deliver(run, next, error))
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

/* Adds a board to a file's book, and delivers it. Fails when the book cannot go on. */
static bool bind(run *run, entry *file, entry *board, mondrian_error *error)
{
    if (is_wanted(board) && !add_to_book(file, board)
        && (board->error.status != MONDRIAN_REFUSED || run->where.binding >= AS_SHEET)) {
        *error = board->error;
        entry_free(board);
        return false;
    }
    if (is_wanted(board) && file->output
        && !(board->output = copy_text(file->output, strlen(file->output))))
        fail_memory(&board->error);
    if (!deliver(run, board, error))
        return false;
    /* That a sheet grows too large is worth knowing before it is drawn. */
    diagnostics fresh = {0};
    take_book_warnings(file, &fresh);
    bool ok = deliver_warnings(run, file->output, &fresh, error);
    diagnostics_release(&fresh);
    return ok;
}

static bool bind_as_they_come(run *run, entry *file, mondrian_error *error)
{
    run->selection->steps.work = prepare_board;
    for (entry *next; (next = take_entry(run, error));)
        if (!bind(run, file, next, error))
            return false;
    return error->status == MONDRIAN_OK;
}

/* Takes all entries before anything is drawn: to be sure that there is one board, or to see whether
 * the file that is there has these. */
static bool gather(run *run, entry_queue *waiting, hash *contents, mondrian_error *error)
{
    const mondrian_format *format = &run->where.format->shown;
    size_t boards = 0;
    for (entry *next; (next = take_entry(run, error));) {
        bool waits =
            is_wanted(next) && (!run->chosen->skip_existing || hash_board(run, next, contents));
        if (waits)
            queue_push(waiting, next);
        else if (!deliver(run, next, error))
            return false;
        if (waits && ++boards > 1 && !format->paged)
            return fail_misuse(error,
                               "there are several boards, and a .%s file holds one; give -o DIR/ "
                               "for a file each or -o NAME.pdf for a page each, or use `mondrian "
                               "sheet`",
                               format->extension);
    }
    return error->status == MONDRIAN_OK;
}

static bool bind_at_the_end(run *run, entry *file, mondrian_error *error)
{
    entry_queue waiting = {0};
    hash contents = {{0}};
    int colors = 0;
    bool ok = gather(run, &waiting, &contents, error);
    bool is_there = ok && run->chosen->skip_existing && file->output
                    && has_stamp(file->output, run->where.format, contents, &colors);
    for (entry *next; ok && (next = queue_pop(&waiting));) {
        if (is_there) {
            skip_board(run, next, colors);
            if (!(next->output = copy_text(file->output, strlen(file->output))))
                fail_memory(&next->error);
        } else {
            make_picture(run, next);
        }
        ok = bind(run, file, next, error);
    }
    queue_release(&waiting);
    return ok;
}

static bool draw_one_file(run *run, entry *file, mondrian_error *error)
{
    const target *where = &run->where;
    bool may_skip = run->chosen->skip_existing && file->output && has_contents(file->output);
    bool waits = where->binding < AS_SHEET && (may_skip || !where->format->shown.paged);
    if (open_book(run, file, 1)) {
        if (!(waits ? bind_at_the_end : bind_as_they_come)(run, file, error))
            return false;
        if (file->book->count == 0)
            return true;
        bool holds_many = where->format->shown.paged || where->binding == AS_SHEET;
        if (holds_many && !check_whole(run, file->output, error))
            return false;
        finish_book(file);
    }
    if (file->error.status == MONDRIAN_OK && file_commit(file->file, &file->error))
        return deliver_warnings(run, file->output, &file->notes, error);
    *error = file->error;
    return false;
}

/* A page's other fields are those of its first board. */
static entry *open_page(run *run, const entry *first, long number)
{
    entry *page = entry_new(NULL, MONDRIAN_FATE_PAGE);
    if (!page)
        return NULL;
    page->shown.facts = first->shown.facts;
    page->shown.facts.page = number;
    claim_name(run, page);
    page->shown.facts = (mondrian_facts){.page = number};
    page->shown.path = page->output;
    page->work = (job){.parallel = finish_book, .subject = page};
    if (page->error.status == MONDRIAN_OK && prepare_output(run, page)
        && check_whole(run, page->output, &page->error))
        open_book(run, page, number);
    return page;
}

/* Commits the oldest pages: those that are drawn, and as many as are more than `most`. */
static bool commit_pages(run *run, entry_queue *pages, size_t most, mondrian_error *error)
{
    while (pages->count > most || (pages->first && !pages->first->work.is_pending)) {
        entry *page = pages->first;
        if (!selection_wait(run->selection, &page->work, error))
            return false;
        if (page->error.status != MONDRIAN_OK || !file_commit(page->file, &page->error)) {
            *error = page->error;
            return false;
        }
        if (!deliver(run, queue_pop(pages), error))
            return false;
    }
    return true;
}

static void submit_page(run *run, entry_queue *pages, entry **full)
{
    if ((*full)->book && check_whole(run, (*full)->output, &(*full)->error))
        pool_submit(&run->selection->pool, &(*full)->work);
    queue_push(pages, *full);
    *full = NULL;
}

static bool draw_numbered_pages(run *run, mondrian_error *error)
{
    entry_queue pages = {0};
    entry *filling = NULL;
    long count = 0;
    bool ok = true;
    run->selection->steps.work = prepare_board;
    for (entry *next; ok && (next = take_entry(run, error));) {
        if (is_wanted(next) && !filling && !(filling = open_page(run, next, ++count)))
            fail_memory(&next->error);
        if (filling && !filling->book) {
            entry_free(next);
            break;
        }
        ok = filling ? bind(run, filling, next, error) : deliver(run, next, error);
        if (ok && filling && filling->book->count == (size_t)run->chosen->figure.per_page)
            submit_page(run, &pages, &filling);
        ok = ok && commit_pages(run, &pages, run->selection->pool.most_threads, error);
    }
    ok = ok && error->status == MONDRIAN_OK;
    if (ok && filling)
        submit_page(run, &pages, &filling);
    ok = ok && commit_pages(run, &pages, 0, error);
    if (!ok)
        selection_stop(run->selection);
    entry_free(filling);
    queue_release(&pages);
    if (ok && count > 0)
        warn_of_stale_pages(run->where.path, &run->names, &run->idle);
    return ok;
}

/* The options change here for the last time. */
static bool start(run *run, mondrian_error *error)
{
    mondrian_selection *selection = run->selection;
    target *where = &run->where;
    settings *chosen = options_edit(selection->options);
    if (!chosen)
        return fail_memory(error);
    run->chosen = chosen;
    if (!find_target(run->document, chosen, where, error))
        return false;
    /* An animation plays a game move by move unasked. */
    chosen->read.animated = where->binding == AS_FRAMES && !where->is_pattern;
    chosen->read.steps |=
        chosen->read.animated && !mondrian_options_get(selection->options, "steps");
    if (where->is_pattern && run->document->sheet && chosen->figure.per_page == 0)
        chosen->figure.per_page = USUAL_PER_PAGE;
    const char *pattern = where->is_pattern ? where->path : "";
    selection->steps =
        (selection_steps){.context = run,
                          .draws = true,
                          .names_by_folder = run->document->sheet || strstr(pattern, "{folder}"),
                          .needs_colors = strstr(pattern, "{colors"),
                          .keeps_order = where->binding == AS_CARDS && !*pattern};
    static const char *const file_options[] = {"palette", "preset", "cmyk"};
    for (size_t i = 0; i < COUNT_OF(file_options); i++)
        protect_file(&selection->inputs, mondrian_options_get(selection->options, file_options[i]));
    return selection_start(selection, error)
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
              && manifest_open(&run->manifest, run->chosen->manifest, where, inputs, error)
              && (!where->is_pattern || where->folders_vary || make_folders(where->path, error));
    if (!ok && error->status == MONDRIAN_REFUSED)
        error->status = MONDRIAN_MISUSE;
    return ok;
}

static bool draw(run *run, mondrian_error *error)
{
    const char *path = run->where.path;
    if (run->where.is_pattern)
        return run->document->sheet ? draw_numbered_pages(run, error)
                                    : draw_file_for_each(run, error);
    entry *file = entry_new(NULL, MONDRIAN_FATE_PAGE);
    bool ok = file && (!path || (file->output = copy_text(path, strlen(path))))
                  ? draw_one_file(run, file, error)
                  : fail_memory(error);
    entry_free(file);
    return ok;
}

bool mondrian_document_write(const mondrian_document *document, mondrian_selection *selection,
                             mondrian_error *error)
{
    if (selection->has_started)
        return fail_misuse(error, "a document needs a selection from which no entry was taken");
    mondrian_error own;
    error = error ? error : &own;
    selection->watch.caller = pthread_self();
    run run = {document, .selection = selection};
    bool ok = start(&run, error) && check_outputs(&run, error) && draw(&run, error)
              && deliver_warnings(&run, NULL, &run.idle, error)
              && (!run.manifest.file || check_whole(&run, run.manifest.path, error))
              && manifest_commit(&run.manifest, error);
    selection_stop(selection);
    manifest_release(&run.manifest);
    hash_map_release(&run.names);
    diagnostics_release(&run.told);
    diagnostics_release(&run.idle);
    free(run.where.path);
    return ok;
}

/* A failed write is told by the commit, which knows the cause. */
static bool write_on(void *file, const void *data, size_t length)
{
    file_write(file, data, length);
    return true;
}

bool mondrian_render_file(const mondrian_tiling *tiling, const mondrian_options *options,
                          const char *path, mondrian_error *error)
{
    const format *format = format_of_path(path);
    if (!format)
        return fail_misuse(
            error, "%.300s must end in a format's extension, such as .png, .svg or .pdf", path);
    mondrian_picture *picture = check_replaceable(path, format, error)
                                    ? mondrian_picture_new(tiling, options, error)
                                    : NULL;
    output_file *file = picture ? file_new(path, (sink){0}, error) : NULL;
    bool ok = file && mondrian_picture_write(picture, format->shown.name, write_on, file, error)
              && file_commit(file, error);
    file_free(file);
    mondrian_picture_free(picture);
    return ok;
}
