#include "cli/stream/board_source.h"

#include "cli/console/messages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

static const char *copy_to(char **room, const char *text)
{
    char *copy = text ? *room : NULL;
    if (text)
        *room = stpcpy(copy, text) + 1;
    return copy;
}

/* The reader's warnings do not last until their turn to be printed. */
static void copy_notice(const mondrian_diagnostic *warning, board_task *out)
{
    out->verdict = ABSENT;
    out->notice = malloc(sizeof *warning + strlen(warning->message)
                         + strlen(warning->excerpt ? warning->excerpt : "")
                         + strlen(warning->hint ? warning->hint : "") + 3);
    if (!out->notice) {
        raise_no_memory(&out->error);
        return;
    }
    char *room = (char *)(out->notice + 1);
    *out->notice = *warning;
    out->notice->message = copy_to(&room, warning->message);
    out->notice->excerpt = copy_to(&room, warning->excerpt);
    out->notice->hint = copy_to(&room, warning->hint);
}

static void read_ahead(board_source *source)
{
    source->failure.status = MONDRIAN_OK;
    source->next_warning = 0;
    if (source->reader || open_next_input(source, &source->failure))
        source->ahead = mondrian_reader_next(source->reader, &source->failure);
    source->has_read_ahead = true;
}

bool board_source_next(board_source *source, board_task *out)
{
    while (source->reader || source->next_input < source->inputs->count) {
        if (!source->has_read_ahead)
            read_ahead(source);
        *out = (board_task){.input = source->current};
        const mondrian_diagnostic *warning =
            source->reader ? mondrian_reader_warning(source->reader, source->next_warning++) : NULL;
        if (warning) {
            copy_notice(warning, out);
            return true;
        }
        source->has_read_ahead = false;
        if (source->ahead) {
            out->tiling = source->ahead;
            out->index = ++source->index;
            out->place = ++source->place;
            source->ahead = NULL;
            return true;
        }
        board_source_release(source);
        out->error = source->failure;
        if (out->error.status != MONDRIAN_OK)
            return true;
    }
    return false;
}

double board_source_share(const board_source *source)
{
    if (source->inputs->has_stream || source->inputs->total_bytes == 0)
        return -1;
    int64_t within = source->stream ? ftello(source->stream) : source->current->size;
    return (double)(source->bytes_before + within) / (double)source->inputs->total_bytes;
}

void board_source_release(board_source *source)
{
    mondrian_tiling_free(source->ahead);
    mondrian_reader_free(source->reader);
    if (source->stream && source->stream != stdin)
        fclose(source->stream);
    source->reader = NULL;
    source->stream = NULL;
}
