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

mondrian_reader *mondrian_reader_new(FILE *stream, const mondrian_options *options,
                                     mondrian_error *error)
{
    read_settings reading = reading_of(options);
    return reader_new(stream, &reading, error);
}

mondrian_reader *mondrian_reader_from_memory(const void *data, size_t length,
                                             const mondrian_options *options, mondrian_error *error)
{
    read_settings reading = reading_of(options);
    return reader_from_memory(data, length, &reading, error);
}

mondrian_reader *mondrian_reader_from_callback(mondrian_read_fn read, void *closure,
                                               const mondrian_options *options,
                                               mondrian_error *error)
{
    read_settings reading = reading_of(options);
    return reader_from_callback(read, closure, &reading, error);
}

bool mondrian_tiling_write(const mondrian_tiling *tiling, const mondrian_options *options,
                           mondrian_write_fn write, void *closure, mondrian_error *error)
{
    const settings *chosen = settings_of(options);
    write_settings writing = {chosen->to, settings_rules(chosen, tiling)->empty_label};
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
