#include "cli/stream/board_source.h"

#include "cli/console/messages.h"
#include "cli/console/progress.h"

#include <errno.h>
#include <string.h>

board_source board_source_new(const invocation *call, const input_list *inputs)
{
    board_source fresh = {call->options,
                          call->options,
                          inputs,
                          .unique = given(call, "unique"),
                          .explains = given(call, "explain"),
                          .shard = call->shard,
                          .shards = call->shards};
    for (size_t i = 0; i < inputs->count && fresh.total_bytes >= 0; i++)
        fresh.total_bytes =
            inputs->items[i].size < 0 ? -1 : fresh.total_bytes + inputs->items[i].size;
    return fresh;
}

static void close_input(board_source *source)
{
    mondrian_reader_free(source->reader);
    if (source->stream && source->stream != stdin)
        fclose(source->stream);
    source->reader = NULL;
    source->stream = NULL;
}

static bool open_next_input(board_source *source, mondrian_error *error)
{
    source->bytes_before += source->current ? source->current->size : 0;
    const input *next = source->current = &source->inputs->items[source->next_input++];
    source->index = 0;
    if (next->failure == NO_BOARD_FILES)
        return raise_error(error, MONDRIAN_REFUSED, "no-board", "this folder has no board files");
    if (!next->failure)
        source->stream = strcmp(next->path, "-") == 0 ? stdin : fopen(next->path, "rb");
    if (!source->stream)
        return raise_error(error, MONDRIAN_IO_ERROR, "io", "cannot read it: %s",
                           strerror(next->failure ? next->failure : errno));
    source->reader = mondrian_reader_new(source->stream, source->options, error);
    return source->reader != NULL;
}

static void note_repeat(board_source *source, board_task *board)
{
    key print;
    if (!mondrian_tiling_fingerprint(board->tiling, &print, &board->error))
        return;
    insertion added = key_set_add(&source->seen, print);
    board->repeats = added == KEY_PRESENT;
    if (added == KEY_NO_MEMORY)
        raise_no_memory(&board->error);
}

static void admit(board_source *source, board_task *board)
{
    board->error = (mondrian_error){.status = MONDRIAN_OK};
    board->index = ++source->index;
    board->elsewhere = source->place++ % source->shards != source->shard;
    board->share =
        progress_is_on() && source->total_bytes > 0
            ? (double)(source->bytes_before + ftello(source->stream)) / (double)source->total_bytes
            : -1;
    board->report = mondrian_check(board->tiling, source->rules, &board->error);
    if (!board->report)
        return;
    bool valid = mondrian_report_is_valid(board->report);
    board->accepted = valid
                      || (source->explains && mondrian_tiling_rows(board->tiling) > 0
                          && mondrian_tiling_columns(board->tiling) > 0);
    if (valid && source->unique)
        note_repeat(source, board);
}

bool board_source_next(board_source *source, board_task *out)
{
    while (source->reader || source->next_input < source->inputs->count) {
        *out = (board_task){.share = -1};
        if (source->reader || open_next_input(source, &out->error))
            out->tiling = mondrian_reader_next(source->reader, &out->error);
        out->input = source->current;
        if (out->tiling) {
            admit(source, out);
            return true;
        }
        close_input(source);
        if (out->error.status != MONDRIAN_OK)
            return true;
    }
    return false;
}

void board_source_release(board_source *source)
{
    close_input(source);
    key_set_release(&source->seen);
}
