#include "base/utf8.h"

#include <glib.h>
#include <string.h>

#define CUT_OFF ((gunichar)-2)

enum {
    JOINER = 0x200D,
    LAST_CHARACTER = 0x10FFFF
};

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    if (length == 0)
        return 0;
    unsigned char first = (unsigned char)*text;
    gunichar found = first < 0x80 ? first : g_utf8_get_char_validated(text, (gssize)length);
    if (found > LAST_CHARACTER)
        return 0;
    *character = found;
    return (size_t)g_utf8_skip[first];
}

/* ASCII goes eight bytes at a time, since nearly all input is that. */
size_t utf8_valid_length(const char *text, size_t length)
{
    size_t at = 0;
    for (size_t step = 1; step > 0; at += step) {
        uint64_t word = UINT64_MAX;
        uint32_t character;
        if (length - at >= sizeof word)
            memcpy(&word, text + at, sizeof word);
        step = word & 0x8080808080808080 ? utf8_decode(text + at, length - at, &character) : 8;
    }
    return at;
}

bool utf8_is_cut_off(const char *text, size_t length)
{
    return length < 4 && g_utf8_get_char_validated(text, (gssize)length) == CUT_OFF;
}

int utf8_count(const char *text, size_t length)
{
    return (int)g_utf8_strlen(text, (gssize)length);
}

size_t utf8_cluster_length(const char *text, size_t length)
{
    size_t at = 0;
    for (uint32_t previous = JOINER, character = 0; at < length; previous = character) {
        size_t count = utf8_decode(text + at, length - at, &character);
        bool is_skin_tone = character >= 0x1F3FB && character <= 0x1F3FF;
        if (previous != JOINER && utf8_width(character) > 0 && !is_skin_tone)
            break;
        at += count > 0 ? count : 1;
    }
    return at;
}

void utf8_append(buffer *out, uint32_t character)
{
    char bytes[6];
    buffer_append(out, bytes, (size_t)g_unichar_to_utf8(character, bytes));
}

bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0xFFFE
           || character == 0xFFFF;
}

void utf8_append_clean(buffer *out, const char *text, size_t length)
{
    size_t copied = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t count = utf8_decode(text + at, length - at, &character);
        size_t next = at + (count > 0 ? count : 1);
        if (count == 0 || utf8_is_control(character)) {
            buffer_append(out, text + copied, at - copied);
            utf8_append(out, count == 0 ? 0xFFFD : ' ');
            copied = next;
        }
        at = next;
    }
    buffer_append(out, text + copied, length - copied);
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
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t count = utf8_decode(text + at, length - at, &character);
        if (count == 0 || utf8_is_control(character))
            text[at++] = '?';
        else
            at += count;
    }
}

int utf8_width(uint32_t character)
{
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}
