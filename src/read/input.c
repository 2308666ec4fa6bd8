#include "read/input.h"

#include "base/geometry.h"

enum {
    BLOCK_BYTES = 16 << 10,
    LIST_PART_BYTES = 64 << 10
};

bool supply_blocks(void *closure, buffer *out)
{
    char block[BLOCK_BYTES];
    buffer_append(out, block, fread(block, 1, sizeof block, closure));
    return !ferror((FILE *)closure);
}

bool supply_lines(void *closure, buffer *out)
{
    FILE *stream = closure;
    char block[BLOCK_BYTES];
    size_t length = 0;
    flockfile(stream);
    for (int c = 0; c != '\n' && length < sizeof block && (c = getc_unlocked(stream)) != EOF;)
        block[length++] = (char)c;
    funlockfile(stream);
    buffer_append(out, block, length);
    return !ferror(stream);
}

bool supply_text(void *closure, buffer *out)
{
    slice *text = closure;
    size_t length = slice_length(*text) < BLOCK_BYTES ? slice_length(*text) : BLOCK_BYTES;
    buffer_append(out, text->start, length);
    text->start += length;
    return true;
}

static void drop_front(buffer *bytes, size_t count)
{
    if (count == 0)
        return;
    memmove(bytes->data, bytes->data + count, bytes->length - count);
    buffer_truncate(bytes, bytes->length - count);
}

static void supply_more(input *in)
{
    buffer *target = in->encoding.unit == 1 ? &in->window : &in->undecoded;
    size_t before = target->length;
    bool ok = in->supply(in->closure, target) || fail_system(in->error, "read", "the input");
    in->exhausted = !ok || target->length == before;
    if (target == &in->undecoded) {
        slice bytes = buffer_slice(target);
        if (in->encoding.unit == 0 && (slice_length(bytes) >= 4 || in->exhausted))
            in->encoding = detect_encoding(bytes);
        if (in->encoding.unit == 1)
            buffer_append_slice(&in->window, bytes);
        else if (in->encoding.unit > 1)
            drop_front(target, decode_wide(in->encoding, bytes, &in->window));
    }
    if (in->window.failed || in->undecoded.failed)
        in->exhausted = !fail_memory(in->error);
}

slice input_bytes(input *in, size_t wanted)
{
    while (in->window.length - in->position < wanted && !in->exhausted) {
        drop_front(&in->window, in->position);
        in->position = 0;
        supply_more(in);
    }
    slice bytes = buffer_slice(&in->window);
    bytes.start += in->position;
    return bytes;
}

void input_drop_bytes(input *in, size_t count)
{
    in->position += count;
}

/* Skips printable ASCII, eight bytes at a time. Any other byte has its top bit set after adding 1
 * or taking away a space. */
static size_t skip_printable(const char *bytes, size_t at, size_t end)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    for (uint64_t word; at + sizeof word <= end; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if ((word | (word + ones) | (word - ' ' * ones)) & 0x80 * ones)
            break;
    }
    while (at < end && bytes[at] >= ' ' && bytes[at] <= '~')
        at++;
    return at;
}

/* Finds the length of the next line, and whether it needs no cleaning. A list or object is read
 * in parts, so that one line can hold any number of boards. */
static size_t measure_line(input *in, line *next, bool *plain)
{
    slice bytes = input_bytes(in, 1);
    bool is_list = in->finished_columns > 0 || is_one_of(slice_first(bytes), "[{");
    size_t limit = is_list ? LIST_PART_BYTES : MAX_LINE_BYTES;
    size_t length = 0;
    *plain = true;
    next->cut = false;
    for (; length < slice_length(bytes); bytes = input_bytes(in, length + 1)) {
        for (size_t known = slice_length(bytes); length < known; length++) {
            length = skip_printable(bytes.start, length, known < limit ? known : limit);
            if (length == known)
                break;
            char c = bytes.start[length];
            if (c == '\n' || c == '\r')
                return length;
            next->cut =
                length >= limit && (((unsigned char)c & 0xC0) != 0x80 || length > limit + 3);
            if (next->cut)
                return length;
            *plain = *plain && c == '\t';
        }
    }
    return length;
}

/* CR CR LF is what a CRLF becomes when Windows converts it again. */
static size_t line_ending_length(input *in, size_t at)
{
    slice bytes = input_bytes(in, at + 1);
    if (slice_length(bytes) == at)
        return 0;
    for (size_t length = 1; length <= 3 && at + length <= slice_length(bytes); length++) {
        char c = bytes.start[at + length - 1];
        if (c == '\n')
            return length;
        if (c != '\r')
            break;
        bytes = input_bytes(in, at + length + 1);
    }
    return 1;
}

static slice without_quote_marks(slice text)
{
    for (;;) {
        slice rest = text;
        if (!take_text(&rest, ">") || !(slice_is_empty(rest) || is_space(*rest.start)))
            return text;
        text = slice_trim(rest);
    }
}

static bool read_line(input *in, line *next)
{
    if (slice_is_empty(input_bytes(in, 1)))
        return false;
    size_t length = measure_line(in, next, &next->ascii);
    size_t ending = next->cut ? 0 : line_ending_length(in, length);
    slice bytes = input_bytes(in, 0);
    bytes.end = bytes.start + length;
    buffer_truncate(&next->storage, 0);
    if (next->ascii)
        buffer_append_slice(&next->storage, bytes);
    next->binary = !next->ascii && !append_visible(&next->storage, bytes);
    input_drop_bytes(in, length + ending);

    next->whole = buffer_slice(&next->storage);
    next->text = without_quote_marks(slice_trim(next->whole));
    next->number = in->finished_lines + 1;
    next->first_column = in->finished_columns + 1;
    in->finished_lines += !next->cut;
    in->finished_columns =
        next->cut ? min_int(in->finished_columns + slice_characters(next->whole), HUGE_NUMBER) : 0;
    return !next->storage.failed || fail_memory(in->error);
}

/* Puts a spare line between the last waiting one and the front one. */
static bool widen_ring(input *in)
{
    line *spare = allocate(1, sizeof *spare);
    if (!spare || !ARRAY_RESERVE(&in->ring, in->ring.count + 1)) {
        free(spare);
        return fail_memory(in->error);
    }
    for (size_t i = in->ring.count; i > in->front; i--)
        in->ring.items[i] = in->ring.items[i - 1];
    in->ring.items[in->front].line = spare;
    in->front += in->ring.count++ > 0;
    return true;
}

static line *line_at(const input *in, size_t ahead)
{
    size_t place = in->front + ahead;
    return in->ring.items[place < in->ring.count ? place : place - in->ring.count].line;
}

const line *input_peek(input *in, size_t ahead)
{
    for (; in->waiting <= ahead; in->waiting++)
        if (in->error->status != MONDRIAN_OK || (in->waiting == in->ring.count && !widen_ring(in))
            || !read_line(in, line_at(in, in->waiting)))
            return NULL;
    return line_at(in, ahead);
}

void input_drop(input *in)
{
    in->front = in->front + 1 < in->ring.count ? in->front + 1 : 0;
    in->waiting--;
    in->dropped++;
}

void input_drop_until(input *in, const char *place)
{
    line *front = line_at(in, 0);
    front->first_column = line_span(front, (slice){place, place}).column;
    front->whole.start = place;
    front->text = slice_trim(front->whole);
    in->dropped++;
}

void input_release(input *in)
{
    for (size_t i = 0; i < in->ring.count; i++) {
        buffer_release(&in->ring.items[i].line->storage);
        free(in->ring.items[i].line);
    }
    free(in->ring.items);
    buffer_release(&in->undecoded);
    buffer_release(&in->window);
}

span line_span(const line *in, slice part)
{
    slice before = {in->whole.start, part.start};
    if (in->ascii)
        return (span){in->number, in->first_column + (int)slice_length(before),
                      (int)slice_length(part)};
    return (span){in->number, in->first_column + slice_characters(before), slice_characters(part)};
}
