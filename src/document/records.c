#include "document/records.h"

#include "base/json.h"
#include "base/sink.h"
#include "base/utf8.h"
#include "rules/rules.h"

enum {
    FLUSH_BYTES = 1 << 16
};

/* A line is made in parts, so that a board of a million tiles needs little memory. */
typedef struct record {
    const mondrian_entry *entry;
    buffer text;
    sink out;
} record;

/* A file that failed has no board, and so no numbers. */
static int64_t field(const mondrian_entry *entry, const char *name)
{
    return entry->facts.tiling ? mondrian_facts_number(&entry->facts, name) : MONDRIAN_NONE;
}

static int64_t line_of(const mondrian_entry *entry)
{
    return entry->facts.tiling ? mondrian_tiling_line(entry->facts.tiling) : MONDRIAN_NONE;
}

static const char *title_of(const mondrian_entry *entry)
{
    return entry->facts.tiling ? entry->facts.tiling->title : NULL;
}

static const mondrian_report *report_of(const mondrian_entry *entry)
{
    static const rule_set none;
    static const mondrian_report blank = {.rules = &none};
    return entry->facts.report ? entry->facts.report : &blank;
}

static const mondrian_diagnostic *first_error(const mondrian_entry *entry)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_entry_diagnostic(entry, i)); i++)
        if (strcmp(each->severity, "error") == 0)
            break;
    return each;
}

static void add_fields(const mondrian_entry *entry, const char *const *names, buffer *out)
{
    for (; *names; names++)
        json_number(out, *names, field(entry, *names));
}

static void begin_object(const mondrian_entry *entry, buffer *out)
{
    buffer_append_text(out, "{");
    json_text(out, "file", entry->path);
    json_number(out, "index", field(entry, "index"));
    json_number(out, "line", line_of(entry));
    json_text(out, "title", title_of(entry));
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

static void add_verdict(const mondrian_entry *entry, buffer *out)
{
    json_text(out, "rules", report_of(entry)->rules->choice.name);
    add_fields(entry, (const char *[]){"rows", "columns", NULL}, out);
    json_bool(out, "valid", report_of(entry)->valid);
    json_bool(out, "complete", report_of(entry)->complete);
    add_fields(entry, (const char *[]){"tiles", "coverage", "score", "gap", NULL}, out);
}

static void flush_if_long(record *line)
{
    if (line->text.length >= FLUSH_BYTES && sink_deliver(&line->out, &line->text, NULL))
        buffer_truncate(&line->text, 0);
}

static void add_witness(const mondrian_coloring *coloring, buffer *out)
{
    json_open(out, "witness", '{');
    json_text(out, "kind", mondrian_coloring_witness_kind(coloring));
    json_open(out, "tiles", '[');
    size_t count;
    const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
    for (size_t i = 0; i < count; i++)
        json_number(out, NULL, witness[i]);
    buffer_append_text(out, "]}");
}

static void add_coloring(record *line)
{
    const mondrian_entry *entry = line->entry;
    const mondrian_coloring *coloring = entry->coloring;
    buffer *out = &line->text;
    json_bool(out, "valid", report_of(entry)->valid);
    json_number(out, "colors", coloring ? mondrian_coloring_color_count(coloring) : MONDRIAN_NONE);
    json_bool(out, "minimal", coloring && mondrian_coloring_is_minimal(coloring));
    if (coloring)
        add_witness(coloring, out);
    else
        json_text(out, "witness", NULL);
    json_open(out, "tiles", '[');
    for (size_t i = 0; coloring && i < entry->facts.tiling->tiles.count; i++) {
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
        flush_if_long(line);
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
    begin_object(entry, out);
    json_text(out, "source", entry->path);
    json_text(out, "status", statuses[entry->fate]);
    json_text(out, "output", has_picture ? entry->output : NULL);
    if (has_picture)
        add_fields(entry, (const char *[]){"rows", "columns", "score", "gap", "colors", NULL}, out);
    if (first_error(entry)) {
        json_text(out, "error", first_error(entry)->message);
        add_diagnostics(entry, out);
    }
    buffer_append_text(out, "}\n");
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
    buffer_append_text(out, ",");
}

static void add_number_cell(int64_t number, buffer *out)
{
    if (number != MONDRIAN_NONE)
        buffer_append_number(out, number);
    buffer_append_text(out, ",");
}

static void add_row(const mondrian_entry *entry, bool with_colors, buffer *out)
{
    static const char *const measures[] = {"tiles", "coverage", "score", "largest", "smallest"};
    const mondrian_report *report = report_of(entry);
    add_text_cell(entry->path, out);
    add_number_cell(field(entry, "index"), out);
    add_number_cell(line_of(entry), out);
    add_text_cell(title_of(entry), out);
    add_text_cell(report->rules->choice.name, out);
    add_number_cell(field(entry, "rows"), out);
    add_number_cell(field(entry, "columns"), out);
    buffer_append_text(out, report->valid ? "true," : "false,");
    buffer_append_text(out, report->complete ? "true," : "false,");
    for (size_t i = 0; i < COUNT_OF(measures); i++)
        add_number_cell(field(entry, measures[i]), out);
    if (with_colors && entry->coloring)
        buffer_printf(out, "%d,%s,", mondrian_coloring_color_count(entry->coloring),
                      mondrian_coloring_is_minimal(entry->coloring) ? "true" : "false");
    else if (with_colors)
        buffer_append_text(out, ",,");
    add_number_cell(field(entry, "gap"), out);
    buffer_append_text(out, first_error(entry) ? first_error(entry)->code : "");
    buffer_append_text(out, "\n");
}

bool mondrian_entry_write(const mondrian_entry *entry, mondrian_record kind,
                          mondrian_write_fn write, void *closure, mondrian_error *error)
{
    bool with_colors = kind == MONDRIAN_COLOR_JSON || kind == MONDRIAN_COLOR_CSV;
    bool is_table = kind == MONDRIAN_CHECK_CSV || kind == MONDRIAN_COLOR_CSV;
    bool is_listed =
        entry
        && (entry->selected
            || (!entry->facts.tiling && entry->path && entry->fate != MONDRIAN_FATE_NOTE));
    record line = {entry, .out = {write, closure, false}};
    if (!entry && is_table) {
        buffer_printf(&line.text,
                      "file,index,line,title,rules,rows,columns,valid,complete,tiles,coverage,"
                      "score,largest,smallest%s,gap,error\n",
                      with_colors ? ",colors,minimal" : "");
    } else if (is_listed && is_table) {
        add_row(entry, with_colors, &line.text);
    } else if (is_listed) {
        begin_object(entry, &line.text);
        if (with_colors)
            add_coloring(&line);
        else
            add_verdict(entry, &line.text);
        add_diagnostics(entry, &line.text);
        buffer_append_text(&line.text, "}\n");
    }
    bool ok = sink_deliver(&line.out, &line.text, error);
    buffer_release(&line.text);
    return ok;
}
