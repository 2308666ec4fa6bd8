#include "document/entry.h"

entry *entry_new(mondrian_fate fate)
{
    entry *fresh = allocate(1, sizeof *fresh);
    if (fresh)
        fresh->shown.fate = fate;
    return fresh;
}

bool color_entry(entry *entry, const mondrian_options *options)
{
    if (entry->coloring)
        return true;
    entry->shown.coloring = entry->coloring = mondrian_color(entry->tiling, options, &entry->error);
    if (!entry->coloring)
        return false;
    entry->shown.facts.colors = mondrian_coloring_color_count(entry->coloring);
    if (!mondrian_coloring_is_minimal(entry->coloring))
        warn_unproven(&entry->notes);
    return true;
}

/* A board that is left out may break the rules unremarked. */
static size_t fault_count(const entry *entry)
{
    const mondrian_report *report = entry->report;
    bool matters = report && (report->valid || entry->shown.fate != MONDRIAN_FATE_LEFT_OUT);
    return matters ? report->diagnostics.listed.count : 0;
}

const mondrian_diagnostic *mondrian_entry_diagnostic(const mondrian_entry *shown, size_t index)
{
    const entry *entry = (const struct entry *)shown;
    if (index < fault_count(entry))
        return mondrian_report_diagnostic(entry->report, index);
    index -= fault_count(entry);
    if (entry->error.status != MONDRIAN_OK)
        return index == 0 ? &entry->failure : NULL;
    return diagnostic_at(&entry->notes, index);
}

void settle_entry(entry *entry)
{
    mondrian_entry *shown = &entry->shown;
    const mondrian_error *error = &entry->error;
    if (entry->notes.failed)
        fail_memory(&entry->error);
    long line = entry->tiling ? mondrian_tiling_line(entry->tiling) : 0;
    for (size_t i = 0; entry->tiling && i < entry->notes.listed.count; i++) {
        entry->notes.listed.items[i].shown.line = line;
        entry->notes.listed.items[i].shown.column = line > 0;
    }
    entry->failure =
        (mondrian_diagnostic){"error", error->code, line, line > 0, .message = error->message};
    if (error->status != MONDRIAN_OK)
        shown->fate = error->status >= MONDRIAN_IO_ERROR ? MONDRIAN_FATE_FAILED //
                                                         : MONDRIAN_FATE_REFUSED;
    shown->status = error->status;
    const mondrian_diagnostic *each;
    for (size_t i = 0; shown->status == MONDRIAN_OK && (each = mondrian_entry_diagnostic(shown, i));
         i++)
        if (strcmp(each->severity, "error") == 0)
            shown->status = MONDRIAN_REFUSED;
}

void entry_free(entry *entry)
{
    if (!entry)
        return;
    if (entry->scene)
        scene_release(entry->scene);
    free(entry->scene);
    book_free(entry->book);
    file_free(entry->file);
    mondrian_picture_free(entry->picture);
    mondrian_coloring_free(entry->coloring);
    mondrian_report_free(entry->report);
    mondrian_tiling_free(entry->tiling);
    diagnostics_release(&entry->notes);
    free(entry->output);
    free(entry);
}

void queue_push(entry_queue *queue, entry *last)
{
    last->next = NULL;
    *(queue->count++ > 0 ? &queue->last->next : &queue->first) = last;
    queue->last = last;
}

entry *queue_pop(entry_queue *queue)
{
    entry *first = queue->first;
    if (first) {
        queue->first = first->next;
        queue->count--;
    }
    return first;
}

void queue_release(entry_queue *queue)
{
    while (queue->first)
        entry_free(queue_pop(queue));
}
