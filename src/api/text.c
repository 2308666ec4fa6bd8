/* Reading, writing and checking, with options. */
#include "api/settings.h"
#include "write/write.h"

#include <mondrian/board.h>

static read_settings reading_of(const mondrian_options *options)
{
    const settings *chosen = settings_of(options);
    read_settings reading = chosen->read;
    if (!reading.empty_label)
        reading.empty_label = settings_rules(chosen, NULL)->empty_label;
    return reading;
}

static bool read_file(void *file, void *data, size_t capacity, size_t *length)
{
    *length = fread(data, 1, capacity, file);
    return !ferror(file);
}

/* stdio cannot tell how much a pipe has ready, so it is asked for no more than a line. */
static bool read_pipe(void *file, void *data, size_t capacity, size_t *length)
{
    for (int byte = 0; byte != '\n' && *length < capacity && (byte = getc(file)) != EOF;)
        ((char *)data)[(*length)++] = (char)byte;
    return !ferror(file);
}

mondrian_reader *mondrian_reader_new(FILE *stream, const mondrian_options *options,
                                     mondrian_error *error)
{
    read_settings reading = reading_of(options);
    return reader_new(ftello(stream) < 0 ? read_pipe : read_file, stream, NULL, 0, &reading, error);
}

mondrian_reader *mondrian_reader_from_memory(const void *data, size_t length,
                                             const mondrian_options *options, mondrian_error *error)
{
    read_settings reading = reading_of(options);
    return reader_new(NULL, NULL, data, length, &reading, error);
}

mondrian_reader *mondrian_reader_from_callback(mondrian_read_fn read, void *closure,
                                               const mondrian_options *options,
                                               mondrian_error *error)
{
    read_settings reading = reading_of(options);
    return reader_new(read, closure, NULL, 0, &reading, error);
}

mondrian_tiling *mondrian_tiling_parse(const char *text, mondrian_error *error)
{
    mondrian_reader *reader = mondrian_reader_from_memory(text, strlen(text), NULL, error);
    mondrian_tiling *tiling = reader ? mondrian_reader_next(reader, error) : NULL;
    mondrian_reader_free(reader);
    if (!tiling || tiling_check_intact(tiling, error))
        return tiling;
    mondrian_tiling_free(tiling);
    return NULL;
}

bool mondrian_tiling_write(const mondrian_tiling *tiling, const mondrian_options *options,
                           mondrian_write_fn write, void *closure, mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    const rule_set *rules = settings_rules(chosen, tiling);
    write_settings writing = {chosen->to, .empty_label = rules->empty_label};
    if (chosen->to && strcmp(chosen->to, "json") == 0) {
        mondrian_report *report = check_tiling(tiling, rules, false, error);
        if (!report)
            return false;
        writing.breaks_rules = !report->valid;
        mondrian_report_free(report);
    }
    sink out = {write, closure, false};
    return write_tiling(tiling, &writing, &out, error);
}

char *mondrian_board_text(const mondrian_board *board, mondrian_error *error)
{
    mondrian_tiling *tiling = mondrian_board_tiling(board, error);
    buffer text = {0};
    bool written = tiling && mondrian_tiling_write(tiling, NULL, buffer_write, &text, error);
    mondrian_tiling_free(tiling);
    char *whole = written && !text.failed ? buffer_take(&text) : NULL;
    if (text.failed)
        fail_memory(error);
    buffer_release(&text);
    return whole;
}

mondrian_report *mondrian_check(const mondrian_tiling *tiling, const mondrian_options *options,
                                mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    return check_tiling(tiling, settings_rules(chosen, tiling), chosen->complete, error);
}
