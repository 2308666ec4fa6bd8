#include "document/feed.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum {
    POLL_MILLISECONDS = 50
};

/* A stream may stay silent for good, so the wait for it can be canceled. */
static bool wait_for_bytes(const feed *feed)
{
    struct pollfd stream = {feed->descriptor, .events = POLLIN};
    for (int timeout = 0; poll(&stream, 1, timeout) <= 0; timeout = POLL_MILLISECONDS)
        if (!watch_now(feed->watch, MONDRIAN_READING))
            return false;
    return true;
}

/* A file is read as far as it reached when it was listed, so no run can feed on its own output. */
static bool read_descriptor(void *closure, void *data, size_t capacity, size_t *length)
{
    feed *feed = closure;
    bool is_file = feed->unread >= 0;
    if (is_file && feed->unread < (int64_t)capacity)
        capacity = (size_t)feed->unread;
    ssize_t count;
    do {
        if (!(is_file ? watch_if_due(feed->watch, MONDRIAN_READING) : wait_for_bytes(feed)))
            return false;
        count = read(feed->descriptor, data, capacity);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    feed->cause = count < 0 ? errno : 0;
    *length = count < 0 ? 0 : (size_t)count;
    feed->unread -= is_file ? (int64_t)*length : 0;
    feed->bytes += (int64_t)*length;
    if (!feed->inputs->has_stream && feed->inputs->total_bytes > 0)
        feed->watch->share_read = (double)feed->bytes / (double)feed->inputs->total_bytes;
    return count >= 0;
}

static bool fail_to_read(int cause, mondrian_error *error)
{
    errno = cause;
    return fail_system(error, "read", "it");
}

static bool open_input(feed *feed, mondrian_error *error)
{
    const input *next = feed->current;
    if (next->fault == INPUT_EMPTY_FOLDER)
        return fail_as(error, MONDRIAN_REFUSED, "no-board", "this folder has no board files");
    if (next->fault == INPUT_IS_OUTPUT)
        return fail_as(error, MONDRIAN_IO_ERROR, "io",
                       "the output of this run goes to this file, so it is not read");
    if (next->fault == INPUT_UNREADABLE)
        return fail_to_read(next->cause, error);
    if (next->path) {
        feed->descriptor = strcmp(next->path, "-") == 0
                               ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                               : open(next->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (feed->descriptor < 0)
            return fail_to_read(errno, error);
    }
    feed->unread = next->size;
    feed->reader =
        mondrian_reader_from_callback(next->path ? read_descriptor : next->read,
                                      next->path ? feed : next->closure, feed->options, error);
    if (!feed->reader && next->path)
        close(feed->descriptor);
    return feed->reader != NULL;
}

void feed_release(feed *feed)
{
    if (feed->reader && feed->current->path)
        close(feed->descriptor);
    mondrian_reader_free(feed->reader);
    feed->reader = NULL;
}

static entry *new_entry(feed *feed, mondrian_fate fate)
{
    entry *fresh = entry_new(feed->current, fate);
    feed->failed = !fresh;
    return fresh;
}

static entry *board_entry(feed *feed, mondrian_tiling *tiling, long index)
{
    entry *board = new_entry(feed, MONDRIAN_FATE_DONE);
    if (!board) {
        mondrian_tiling_free(tiling);
        return NULL;
    }
    board->shown.facts.tiling = board->tiling = tiling;
    board->shown.facts.index = index;
    board->place = ++feed->place;
    board->loses_input = tiling->origin.ends_text;
    feed->watch->boards_read = (size_t)feed->place;
    return board;
}

static entry *failure_entry(feed *feed, const mondrian_error *error)
{
    entry *failure = new_entry(feed, MONDRIAN_FATE_FAILED);
    if (failure) {
        failure->error = *error;
        failure->loses_input = true;
    }
    return failure;
}

entry *feed_next(feed *feed)
{
    while (!feed->failed && (feed->reader || feed->next_input < feed->inputs->list.count)) {
        mondrian_error error;
        if (!feed->reader) {
            const input *next = feed->current = &feed->inputs->list.items[feed->next_input++];
            feed->index = feed->cause = 0;
            if (next->tiling)
                return board_entry(feed, mondrian_tiling_ref(next->tiling), next->index);
            if (!open_input(feed, &error))
                return failure_entry(feed, &error);
        }
        mondrian_tiling *tiling = mondrian_reader_next(feed->reader, &error);
        if (tiling)
            return board_entry(feed, tiling, ++feed->index);
        feed_release(feed);
        if (feed->cause != 0)
            fail_to_read(feed->cause, &error);
        if (error.status != MONDRIAN_OK)
            return failure_entry(feed, &error);
    }
    return NULL;
}
