#include "base/utf8.h"

#include <string.h>

enum {
    JOINER = 0x200D
};

size_t utf8_valid_length(const char *text, size_t length)
{
    size_t at = 0;
    uint32_t character;
    for (size_t count; (count = utf8_decode(text + at, length - at, &character)) > 0;)
        at += count;
    return at;
}

int utf8_count(const char *text, size_t length)
{
    int count = 0;
    for (size_t at = 0; at < length; at++)
        count += (text[at] & 0xC0) != 0x80;
    return count;
}

size_t utf8_cluster_length(const char *text, size_t length)
{
    size_t at = 0;
    for (uint32_t previous = JOINER, character = 0; at < length; previous = character) {
        size_t count = utf8_decode(text + at, length - at, &character);
        bool is_skin_tone = character >= 0x1F3FB && character <= 0x1F3FF;
        if (previous != JOINER && unicode_width(character) > 0 && !is_skin_tone)
            break;
        at += count > 0 ? count : 1;
    }
    return at;
}

/* The bytes up to the first that are malformed or a control character. */
static size_t clean_length(const char *text, size_t length)
{
    size_t at = 0;
    uint32_t character;
    for (size_t count; (count = utf8_decode(text + at, length - at, &character)) > 0
                       && !utf8_is_control(character);)
        at += count;
    return at;
}

void utf8_append_clean(buffer *out, const char *text, size_t length)
{
    buffer repaired = {0};
    if (utf8_valid_length(text, length) < length) {
        utf8_append_repaired(&repaired, text, length);
        text = buffer_text(&repaired);
        length = repaired.length;
    }
    for (size_t at = 0, count; at < length; at += count) {
        uint32_t control;
        buffer_append(out, text + at, count = clean_length(text + at, length - at));
        if (count == 0) {
            count = utf8_decode(text + at, length - at, &control);
            buffer_repeat(out, ' ', 1);
        }
    }
    out->failed |= repaired.failed;
    buffer_release(&repaired);
}

char *utf8_clean_copy(const char *text, size_t length)
{
    buffer clean = {0};
    utf8_append_clean(&clean, text, length);
    return buffer_take(&clean);
}

void utf8_scrub(char *text)
{
    size_t length = strlen(text);
    for (size_t at = 0; (at += clean_length(text + at, length - at)) < length;)
        text[at] = '?';
}
