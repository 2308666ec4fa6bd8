#include "feed.h"

#include "messages.h"
#include "progress.h"

#include <errno.h>
#include <string.h>

feed feed_new(const invocation *call, const input_list *inputs)
{
    feed fresh = {call->options,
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

static void close_input(feed *feed)
{
    mondrian_reader_free(feed->reader);
    if (feed->stream && feed->stream != stdin)
        fclose(feed->stream);
    feed->reader = NULL;
    feed->stream = NULL;
}

static bool open_next_input(feed *feed, mondrian_error *error)
{
    feed->bytes_before += feed->current ? feed->current->size : 0;
    const input *next = feed->current = &feed->inputs->items[feed->next_input++];
    feed->index = 0;
    if (next->failure == NO_BOARD_FILES)
        return raise_error(error, MONDRIAN_REFUSED, "no-board", "this folder has no board files");
    if (!next->failure)
        feed->stream = strcmp(next->path, "-") == 0 ? stdin : fopen(next->path, "rb");
    if (!feed->stream)
        return raise_error(error, MONDRIAN_IO_ERROR, "io", "cannot read it: %s",
                           strerror(next->failure ? next->failure : errno));
    feed->reader = mondrian_reader_new(feed->stream, feed->options, error);
    return feed->reader != NULL;
}

static void note_repeat(feed *feed, item *board)
{
    key print;
    if (!mondrian_tiling_fingerprint(board->tiling, &print, &board->error))
        return;
    insertion added = key_set_add(&feed->seen, print);
    board->repeats = added == KEY_PRESENT;
    if (added == KEY_NO_MEMORY)
        raise_no_memory(&board->error);
}

static void admit(feed *feed, item *board)
{
    board->error = (mondrian_error){.status = MONDRIAN_OK};
    board->index = ++feed->index;
    board->elsewhere = feed->place++ % feed->shards != feed->shard;
    board->share =
        progress_is_on() && feed->total_bytes > 0
            ? (double)(feed->bytes_before + ftello(feed->stream)) / (double)feed->total_bytes
            : -1;
    board->report = mondrian_check(board->tiling, feed->rules, &board->error);
    if (!board->report)
        return;
    bool valid = mondrian_report_is_valid(board->report);
    board->accepted = valid
                      || (feed->explains && mondrian_tiling_rows(board->tiling) > 0
                          && mondrian_tiling_columns(board->tiling) > 0);
    if (valid && feed->unique)
        note_repeat(feed, board);
}

bool feed_next(feed *feed, item *out)
{
    while (feed->reader || feed->next_input < feed->inputs->count) {
        *out = (item){.share = -1};
        if (feed->reader || open_next_input(feed, &out->error))
            out->tiling = mondrian_reader_next(feed->reader, &out->error);
        out->input = feed->current;
        if (out->tiling) {
            admit(feed, out);
            return true;
        }
        close_input(feed);
        if (out->error.status != MONDRIAN_OK)
            return true;
    }
    return false;
}

void feed_release(feed *feed)
{
    close_input(feed);
    key_set_release(&feed->seen);
}
