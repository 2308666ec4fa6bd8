#include "base/utf8.h"

#include "base/memory.h"

#include <string.h>

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (length == 0)
        return 0;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    size_t count = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || count > length)
        return 0;
    uint32_t value = bytes[0] & (0x7FU >> count);
    for (size_t i = 1; i < count; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[count] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return count;
}

void utf8_append(buffer *out, uint32_t character)
{
    static const unsigned char lead[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    size_t count = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = count - 1; i > 0; i--, character >>= 6)
        bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
    bytes[0] = (unsigned char)(lead[count] | character);
    buffer_append(out, bytes, count);
}

/* What would steer a terminal, or is no character in XML. */
static bool is_control(uint32_t character)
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
        if (count == 0 || is_control(character)) {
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
        if (count == 0 || is_control(character))
            text[at++] = '?';
        else
            at += count;
    }
}

/* wcwidth() would do, but it depends on the caller's locale. */
int utf8_width(uint32_t character)
{
    static const struct {
        uint32_t first;
        uint32_t last;
        int width;
    } ranges[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x200B, 0x200F, 0},   {0x26AA, 0x26AB, 2},
        {0x2B1B, 0x2B1C, 2}, {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},
        {0xFE00, 0xFE0F, 0}, {0xFF01, 0xFF60, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(ranges) && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return ranges[i].width;
    return 1;
}
