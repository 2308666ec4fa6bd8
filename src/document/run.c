#include "document/run.h"

#include "base/diagnostics.h"
#include "facts/fields.h"

entry *take_entry(run *run, mondrian_error *error)
{
    entry *next = selection_take(run->selection, error);
    run->lacks_input |= next && next->loses_input;
    return next;
}

bool make_picture(const run *run, entry *board)
{
    mondrian_facts *facts = &board->shown.facts;
    if (!board->picture)
        board->picture =
            picture_of_facts(facts, board->input->colors, run->selection->options, &board->error);
    if (board->picture)
        facts->colors = board->picture->subject.facts.colors;
    return board->picture
           && (!run->manifest.path || facts->colors > 0
               || count_colors(run->chosen, board->tiling, &facts->colors, &board->notes,
                               &board->error));
}

bool hash_board(const run *run, entry *board, hash *contents)
{
    if ((is_step_of_game(board->tiling) || board->input->colors) && !make_picture(run, board))
        return false;
    hash_picture(contents, run->selection->options, &board->shown.facts, board->picture,
                 run->where.format);
    return true;
}

/* The manifest of a resumed run tells the colors of the skipped boards too. */
void skip_board(const run *run, entry *board, int colors)
{
    board->shown.fate = MONDRIAN_FATE_SKIPPED;
    if (colors > 0)
        board->shown.facts.colors = colors;
    else if (run->manifest.path && board->shown.facts.colors == 0)
        count_colors(run->chosen, board->tiling, &board->shown.facts.colors, NULL, &board->error);
}

static bool write_watched(void *closure, const void *data, size_t length)
{
    entry *owner = closure;
    owner->watch->bytes += length;
    return watch_if_due(owner->watch, MONDRIAN_DRAWING) && file_write(owner->file, data, length);
}

bool open_book(const run *run, entry *owner, long page)
{
    sink stream = {run->document->write, run->document->closure, false};
    owner->watch = &run->selection->watch;
    owner->file = file_new(owner->output, stream, &owner->error);
    owner->book = owner->file ? book_new(run->where.format, run->chosen, run->where.binding, page,
                                         (sink){write_watched, owner, false}, &owner->error)
                              : NULL;
    return owner->book != NULL;
}

/* A book knows only that a write failed, and the file knows why. */
static bool explain_failure(entry *owner, mondrian_error *error)
{
    if (owner->watch->is_canceled)
        return fail_canceled(error);
    if (owner->book->encoder.out.failed)
        file_flush(owner->file, error);
    return false;
}

bool add_to_book(entry *owner, entry *board)
{
    return book_add(owner->book, board->picture, board->scene, &board->error)
           || explain_failure(owner, &board->error);
}

void take_book_warnings(entry *owner, diagnostics *out)
{
    const mondrian_diagnostic *each;
    for (; (each = diagnostic_at(&owner->book->warnings, owner->warnings_taken));
         owner->warnings_taken++)
        diagnostics_add_copy(out, each);
}

void finish_book(void *owner)
{
    entry *self = owner;
    if (book_finish(self->book, &self->error) || explain_failure(self, &self->error))
        file_flush(self->file, &self->error);
    take_book_warnings(self, &self->notes);
    book_free(self->book);
    self->book = NULL;
}

void claim_name(void *run, entry *named)
{
    struct run *self = run;
    named->output = expand_file_name(self->where.path, &named->shown.facts, &named->error);
    if (named->output && !hash_map_add(&self->names, hash_of_text(named->output)))
        set_error(&named->error, MONDRIAN_REFUSED, "name-taken",
                  "an earlier board has the name %.300s; put {name} and {index} into -o",
                  named->output);
    if (self->names.failed)
        fail_memory(&named->error);
}

bool prepare_output(const run *run, entry *named)
{
    const char *path = named->output;
    mondrian_error *error = &named->error;
    if (run->manifest.path && is_same_place(run->manifest.path, path))
        return fail_as(error, MONDRIAN_REFUSED, "name-taken", "%.300s is the manifest", path);
    return check_not_input(&run->selection->inputs, path, error)
           && check_replaceable(path, run->where.format, error)
           && (!run->where.folders_vary || make_folders(path, error));
}

bool check_whole(const run *run, const char *path, mondrian_error *error)
{
    return !run->lacks_input || !path || !has_contents(path)
           || fail_as(error, MONDRIAN_IO_ERROR, "io",
                      "%.300s is left as it was, because an input could not be read, and the new "
                      "one would lack its boards",
                      path);
}

static bool has_code(const mondrian_diagnostic *warning, const char *const *codes)
{
    while (*codes && strcmp(*codes, warning->code) != 0)
        codes++;
    return *codes != NULL;
}

static bool has_message(const diagnostics *list, const mondrian_diagnostic *warning)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = diagnostic_at(list, i)); i++)
        if (strcmp(each->message, warning->message) == 0)
            break;
    return each != NULL;
}

/* A slip in the options is told once. That an option does not apply to a board is told only at the
 * end, if it applied to none. */
static void sift_warnings(run *run, entry *done)
{
    static const char *const slips[] = {"unknown-font", "unknown-field", "unused-option", NULL};
    static const char *const idle[] = {"unknown-label", "no-moves", NULL};
    diagnostics all = done->notes;
    diagnostics still_idle = {0};
    if (done->picture) {
        diagnostics_append(&all, &done->picture->warnings);
        diagnostics_append(&all, &done->picture->last_warnings);
    }
    done->notes = (diagnostics){.failed = all.failed};
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = diagnostic_at(&all, i)); i++) {
        if (done->picture && has_code(each, idle)) {
            if (!run->has_seen_picture || has_message(&run->idle, each))
                diagnostics_add_copy(&still_idle, each);
        } else if (!has_message(&run->told, each) && !has_message(&done->notes, each)) {
            diagnostics_add_copy(&done->notes, each);
            if (has_code(each, slips))
                diagnostics_add_copy(&run->told, each);
        }
    }
    diagnostics_release(&all);
    done->notes.failed |= still_idle.failed || run->told.failed;
    if (done->picture) {
        diagnostics_release(&run->idle);
        run->idle = still_idle;
        run->has_seen_picture = true;
    }
}

bool deliver(run *run, entry *done, mondrian_error *error)
{
    const mondrian_document *document = run->document;
    if (done->error.status == MONDRIAN_OK) {
        sift_warnings(run, done);
        done->shown.output = done->output;
    }
    settle_entry(done);
    bool goes_on = !run->selection->watch.is_canceled;
    if (goes_on)
        manifest_add(&run->manifest, &done->shown);
    goes_on =
        goes_on && (!document->on_entry || document->on_entry(document->closure, &done->shown));
    entry_free(done);
    return goes_on || fail_canceled(error);
}

bool deliver_warnings(run *run, const char *path, diagnostics *warnings, mondrian_error *error)
{
    if (warnings->listed.count == 0 && !warnings->failed)
        return true;
    entry *note = entry_new(NULL, MONDRIAN_FATE_NOTE);
    if (!note)
        return fail_memory(error);
    note->shown.path = path;
    note->notes = *warnings;
    *warnings = (diagnostics){0};
    return deliver(run, note, error);
}
