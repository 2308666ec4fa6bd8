#include "base/diagnostics.h"

#include "base/utf8.h"

#include <string.h>

/* Makes a diagnostic own copies of its strings. An empty excerpt or hint becomes NULL. */
static bool own_strings(diagnostic *item)
{
    const char **texts[] = {&item->shown.message, &item->shown.excerpt, &item->shown.hint};
    size_t offsets[COUNT_OF(texts)];
    buffer all = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        offsets[i] = all.length;
        buffer_append_text(&all, *texts[i] ? *texts[i] : "");
        buffer_repeat(&all, '\0', 1);
    }
    item->strings = buffer_take(&all);
    if (!item->strings)
        return false;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = i == 0 || item->strings[offsets[i]] ? item->strings + offsets[i] : NULL;
    return true;
}

static void push_copy(diagnostics *list, diagnostic item)
{
    if (diagnostics_are_full(list))
        list->omitted++;
    else if (ARRAY_RESERVE(&list->listed, list->listed.count + 1) && own_strings(&item))
        list->listed.items[list->listed.count++] = item;
    else
        list->failed = true;
}

void vdiagnose(diagnostics *list, const fault *fault, const char *format, va_list arguments)
{
    if (diagnostics_are_full(list)) {
        list->omitted++;
        for (size_t i = 0; i < fault->culprits.tile_count; i++)
            list->failed |= !ARRAY_PUSH(&list->omitted_tiles, fault->culprits.tiles[i]);
        return;
    }
    buffer message = {0};
    buffer excerpt = {0};
    buffer_vprintf(&message, format, arguments);
    if (message.data)
        utf8_scrub(message.data);
    if (fault->source && fault->mark_count > 0)
        source_quote(fault->source, fault->marks, fault->mark_count, &excerpt);
    else if (fault->source)
        source_quote(fault->source, &(mark){fault->at, '^'}, 1, &excerpt);
    mondrian_diagnostic shown = {
        .severity = fault->is_note      ? "note"
                    : fault->is_warning ? "warning"
                                        : "error",
        .code = fault->code,
        .line = fault->at.line,
        .column = fault->at.column,
        .message = message.data,
        .excerpt = excerpt.data,
        .hint = fault->hint,
        .tiles = {fault->culprits.tiles[0], fault->culprits.tiles[1]},
        .tile_count = fault->culprits.tile_count,
        .cells = fault->culprits.cells,
    };
    push_copy(list, (diagnostic){.shown = shown, .culprits = fault->culprits});
    list->failed |= message.failed || excerpt.failed;
    buffer_release(&message);
    buffer_release(&excerpt);
}

void diagnose(diagnostics *list, const fault *fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(list, fault, format, arguments);
    va_end(arguments);
}

void diagnostics_add_hint(diagnostics *list, const char *hint)
{
    if (list->listed.count == 0)
        return;
    diagnostic *last = &list->listed.items[list->listed.count - 1];
    buffer joined = {0};
    if (last->shown.hint)
        buffer_printf(&joined, "%s; ", last->shown.hint);
    buffer_append_text(&joined, hint);
    diagnostic hinted = *last;
    hinted.shown.hint = joined.data;
    if (!joined.failed && own_strings(&hinted)) {
        free(last->strings);
        *last = hinted;
    } else {
        list->failed = true;
    }
    buffer_release(&joined);
}

void diagnostics_add_copy(diagnostics *list, const mondrian_diagnostic *original)
{
    push_copy(list, (diagnostic){.shown = *original});
}

void diagnostics_append(diagnostics *list, const diagnostics *more)
{
    for (size_t i = 0; i < more->listed.count; i++)
        push_copy(list, more->listed.items[i]);
    list->omitted += more->omitted;
    list->failed |= more->failed;
}

bool fail_diagnosed(mondrian_error *error, const diagnostics *list)
{
    for (size_t i = 0; i < list->listed.count; i++) {
        const mondrian_diagnostic *first = &list->listed.items[i].shown;
        if (strcmp(first->severity, "error") != 0)
            continue;
        set_error(error, MONDRIAN_REFUSED, first->code, "%s", first->message);
        if (error) {
            error->line = first->line;
            error->column = first->column;
        }
        return false;
    }
    return fail_as(error, MONDRIAN_REFUSED, "no-board", "the board is damaged");
}

void diagnostics_release(diagnostics *list)
{
    for (size_t i = 0; i < list->listed.count; i++)
        free(list->listed.items[i].strings);
    free(list->listed.items);
    free(list->omitted_tiles.items);
    *list = (diagnostics){0};
}

void warn_once(diagnostics *list, const char *code, const char *format, ...)
{
    for (size_t i = 0; i < list->listed.count; i++)
        if (strcmp(list->listed.items[i].shown.code, code) == 0)
            return;
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(list, &(fault){.code = code, .is_warning = true}, format, arguments);
    va_end(arguments);
}
