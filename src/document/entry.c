#include "document/entry.h"

#include "base/json.h"
#include "base/utf8.h"

enum {
    FLUSH_BYTES = 1 << 16
};

typedef enum notation {
    AS_JSON,
    AS_ROW,
    AS_HEADER
} notation;

/* A line is made in parts, so that a board of a million tiles needs little memory. */
typedef struct record {
    const mondrian_entry *entry;
    notation notation;
    buffer *text;
    sink out;
    size_t cell_count;
} record;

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
    entry->shown.facts.colors = proven_color_count(entry->coloring);
    if (entry->shown.facts.colors == UNPROVEN)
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

static const mondrian_diagnostic *first_error(const mondrian_entry *entry)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_entry_diagnostic(entry, i)); i++)
        if (strcmp(each->severity, "error") == 0)
            break;
    return each;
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
    shown->status =
        error->status == MONDRIAN_OK && first_error(shown) ? MONDRIAN_REFUSED : error->status;
}

void entry_free(entry *entry)
{
    if (!entry)
        return;
    if (entry->scene)
        scene_release(entry->scene);
    free(entry->scene);
    book_free(entry->book);
    file_release(&entry->file);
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

static const mondrian_report *report_of(const mondrian_entry *entry)
{
    static const rule_set none;
    static const mondrian_report blank = {.rules = &none};
    return entry->facts.report ? entry->facts.report : &blank;
}

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that
 * already has apostrophes there gets another, so that a reader can always take one away. */
static void add_text_cell(const char *text, buffer *out)
{
    text = text ? text : "";
    char first = text[strspn(text, "' ")];
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    buffer_append_text(out, quote);
    buffer_append_text(out, first && strchr("=+-@", first) ? "'" : "");
    for (const char *at = text; *at; at += strcspn(at, "\"")) {
        buffer_append_text(out, *at == '"' ? "\"\"" : "");
        at += *at == '"';
        utf8_append_clean(out, at, strcspn(at, "\""));
    }
    buffer_append_text(out, quote);
}

/* Whether a value is to follow. The header's cells are the names. */
static bool opens_cell(record *line, const char *name)
{
    buffer_append(line->text, ",", line->cell_count++ > 0);
    if (line->notation == AS_HEADER)
        buffer_append_text(line->text, name);
    return line->notation == AS_ROW;
}

static void add_text(record *line, const char *name, const char *text)
{
    if (line->notation == AS_JSON)
        json_text(line->text, name, text);
    else if (opens_cell(line, name))
        add_text_cell(text, line->text);
}

static void add_number(record *line, const char *name, int64_t number)
{
    if (line->notation == AS_JSON)
        json_number(line->text, name, number);
    else if (opens_cell(line, name) && number != MONDRIAN_NONE)
        buffer_append_number(line->text, number);
}

static void add_bool(record *line, const char *name, bool value)
{
    if (line->notation == AS_JSON)
        json_bool(line->text, name, value);
    else
        add_text(line, name, value ? "true" : "false");
}

/* The names end with NULL. A file that failed has no board, and so no numbers. */
static void add_fields(record *line, const char *const *names)
{
    const mondrian_facts *facts = &line->entry->facts;
    for (; *names; names++)
        add_number(line, *names,
                   facts->tiling ? mondrian_facts_number(facts, *names) : MONDRIAN_NONE);
}

static void add_place(record *line)
{
    const mondrian_tiling *tiling = line->entry->facts.tiling;
    buffer_append_text(line->text, line->notation == AS_JSON ? "{" : "");
    add_text(line, "file", line->entry->path);
    add_fields(line, (const char *[]){"index", NULL});
    add_number(line, "line", tiling ? mondrian_tiling_line(tiling) : MONDRIAN_NONE);
    add_text(line, "title", tiling ? tiling->title : NULL);
}

static void add_diagnostics(const mondrian_entry *entry, buffer *out)
{
    json_open(out, "diagnostics", '[');
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_entry_diagnostic(entry, i)); i++) {
        json_open(out, NULL, '{');
        json_text(out, "severity", each->severity);
        json_text(out, "code", each->code);
        json_number(out, "line", each->line);
        json_number(out, "column", each->column);
        json_text(out, "message", each->message);
        if (each->hint)
            json_text(out, "hint", each->hint);
        buffer_append_text(out, "}");
    }
    buffer_append_text(out, "]");
    if (report_of(entry)->diagnostics.omitted > 0)
        json_number(out, "omitted", (int64_t)report_of(entry)->diagnostics.omitted);
}

static void add_verdict(record *line, bool with_colors)
{
    const mondrian_report *report = report_of(line->entry);
    const mondrian_coloring *coloring = line->entry->coloring;
    add_text(line, "rules", report->rules->choice.name);
    add_fields(line, (const char *[]){"rows", "columns", NULL});
    add_bool(line, "valid", report->valid);
    add_bool(line, "complete", report->complete);
    add_fields(line, (const char *[]){"tiles", "coverage", "score", NULL});
    if (line->notation != AS_JSON)
        add_fields(line, (const char *[]){"largest", "smallest", NULL});
    if (with_colors) {
        bool is_minimal = coloring && mondrian_coloring_is_minimal(coloring);
        add_fields(line, (const char *[]){"colors", NULL});
        add_text(line, "minimal", is_minimal ? "true" : coloring ? "false" : NULL);
    }
    add_fields(line, (const char *[]){"gap", NULL});
}

static void add_coloring(record *line)
{
    const mondrian_entry *entry = line->entry;
    const mondrian_coloring *coloring = entry->coloring;
    buffer *out = line->text;
    json_bool(out, "valid", report_of(entry)->valid);
    add_fields(line, (const char *[]){"colors", NULL});
    json_bool(out, "minimal", coloring && mondrian_coloring_is_minimal(coloring));
    if (coloring) {
        json_open(out, "witness", '{');
        json_text(out, "kind", mondrian_coloring_witness_kind(coloring));
        json_open(out, "tiles", '[');
        size_t count;
        const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
        for (size_t i = 0; i < count; i++)
            json_number(out, NULL, witness[i]);
        buffer_append_text(out, "]}");
    } else {
        json_text(out, "witness", NULL);
    }
    json_open(out, "tiles", '[');
    for (size_t i = 0; coloring && i < mondrian_tiling_tile_count(entry->facts.tiling); i++) {
        mondrian_tile tile = mondrian_tiling_tile(entry->facts.tiling, i);
        json_open(out, NULL, '{');
        json_text(out, "label", tile.label);
        json_number(out, "row", tile.box.row);
        json_number(out, "column", tile.box.column);
        json_number(out, "height", tile.box.height);
        json_number(out, "width", tile.box.width);
        json_number(out, "area", tile.area);
        json_number(out, "color", mondrian_coloring_color(coloring, i));
        buffer_append_text(out, "}");
        if (out->length >= FLUSH_BYTES && sink_deliver(&line->out, out, NULL))
            buffer_truncate(out, 0);
    }
    buffer_append_text(out, "]");
}

void append_manifest_line(const mondrian_entry *entry, buffer *out)
{
    static const char *const statuses[] = {[MONDRIAN_FATE_DONE] = "written",
                                           [MONDRIAN_FATE_SKIPPED] = "skipped",
                                           [MONDRIAN_FATE_DUPLICATE] = "duplicate",
                                           [MONDRIAN_FATE_REFUSED] = "refused",
                                           [MONDRIAN_FATE_FAILED] = "failed"};
    if (entry->fate >= COUNT_OF(statuses) || !statuses[entry->fate])
        return;
    bool has_picture = entry->fate <= MONDRIAN_FATE_SKIPPED;
    record line = {entry, AS_JSON, .text = out};
    add_place(&line);
    json_text(out, "source", entry->path);
    json_text(out, "status", statuses[entry->fate]);
    json_text(out, "output", has_picture ? entry->output : NULL);
    if (has_picture)
        add_fields(&line, (const char *[]){"rows", "columns", "score", "gap", "colors", NULL});
    if (first_error(entry)) {
        json_text(out, "error", first_error(entry)->message);
        add_diagnostics(entry, out);
    }
    buffer_append_text(out, "}\n");
}

bool mondrian_entry_write(const mondrian_entry *shown, mondrian_record kind,
                          mondrian_write_fn write, void *closure, mondrian_error *error)
{
    static const entry blank;
    bool with_colors = kind == MONDRIAN_COLOR_JSON || kind == MONDRIAN_COLOR_CSV;
    bool is_table = kind == MONDRIAN_CHECK_CSV || kind == MONDRIAN_COLOR_CSV;
    bool is_file =
        shown && !shown->facts.tiling && shown->path && shown->fate != MONDRIAN_FATE_NOTE;
    if (shown ? !shown->selected && !is_file : !is_table)
        return true;
    buffer text = {0};
    notation notation = !shown ? AS_HEADER : is_table ? AS_ROW : AS_JSON;
    record line = {shown ? shown : &blank.shown, notation, &text, .out = {write, closure, false}};
    add_place(&line);
    if (kind == MONDRIAN_COLOR_JSON)
        add_coloring(&line);
    else
        add_verdict(&line, with_colors);
    if (is_table)
        add_text(&line, "error", first_error(line.entry) ? first_error(line.entry)->code : NULL);
    else
        add_diagnostics(shown, &text);
    buffer_append_text(&text, is_table ? "\n" : "}\n");
    bool ok = sink_deliver(&line.out, &text, error);
    buffer_release(&text);
    return ok;
}
