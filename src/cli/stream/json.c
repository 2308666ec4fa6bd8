#include "cli/stream/json.h"

#include "cli/console/messages.h"

#include <jansson.h>

static bool is_plain(unsigned char byte)
{
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

/* JSON allows DEL and the C1 controls as they are, but they would steer a terminal. */
static void print_without_controls(const char *json, FILE *stream)
{
    for (const unsigned char *at = (const unsigned char *)json; *at; at++) {
        size_t control = control_length((const char *)at);
        if (control > 0)
            fprintf(stream, "\\u%04X", *(at += control - 1));
        else
            fputc(*at, stream);
    }
}

void print_json_string(const char *text, FILE *stream)
{
    if (!text) {
        fputs("null", stream);
        return;
    }
    const char *rest = text;
    while (is_plain((unsigned char)*rest))
        rest++;
    json_t *checked = *rest ? json_string(text) : NULL;
    char *json = checked ? json_dumps(checked, JSON_ENCODE_ANY) : NULL;
    if (json) {
        print_without_controls(json, stream);
    } else {
        fputc('"', stream);
        for (; *text; text++)
            fputc(is_plain((unsigned char)*text) ? *text : '?', stream);
        fputc('"', stream);
    }
    free(json);
    json_decref(checked);
}

void print_json_member(const char *name, const char *text, FILE *stream)
{
    fprintf(stream, ",\"%s\":", name);
    print_json_string(text, stream);
}

void begin_json_task(const board_task *task, FILE *stream)
{
    fputs("{\"file\":", stream);
    print_json_string(task->input->path, stream);
    if (task->tiling)
        fprintf(stream, ",\"index\":%ld,\"line\":%ld", task->index,
                mondrian_tiling_line(task->tiling));
    else
        fputs(",\"index\":null,\"line\":null", stream);
    print_json_member("title", task->tiling ? mondrian_tiling_title(task->tiling) : NULL, stream);
}

static void print_json_diagnostic(const mondrian_diagnostic *each, bool first, FILE *stream)
{
    fprintf(stream, "%s{\"severity\":\"%s\",\"code\":\"%s\",\"line\":%ld,\"column\":%ld",
            first ? "" : ",", each->severity, each->code, each->line, each->column);
    print_json_member("message", each->message, stream);
    if (each->hint)
        print_json_member("hint", each->hint, stream);
    fputc('}', stream);
}

void print_json_diagnostics(const board_task *task, FILE *stream)
{
    fputs(",\"diagnostics\":[", stream);
    size_t count = 0;
    const mondrian_diagnostic *each;
    for (; task->report && (each = mondrian_report_diagnostic(task->report, count)); count++)
        print_json_diagnostic(each, count == 0, stream);
    if (task->error.status != MONDRIAN_OK) {
        long line = task->tiling ? mondrian_tiling_line(task->tiling) : 0;
        mondrian_diagnostic failure = {
            "error", task->error.code, line, line > 0, .message = task->error.message};
        print_json_diagnostic(&failure, count == 0, stream);
    }
    fputc(']', stream);
    if (task->report && mondrian_report_omitted(task->report) > 0)
        fprintf(stream, ",\"omitted\":%zu", mondrian_report_omitted(task->report));
}
