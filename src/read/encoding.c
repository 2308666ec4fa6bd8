#include "read/encoding.h"

#include "base/utf8.h"

encoding detect_encoding(slice head)
{
    unsigned char byte[4] = {1, 1, 1, 1};
    memcpy(byte, head.start, slice_length(head) < 4 ? slice_length(head) : 4);
    bool little_mark = byte[0] == 0xFF && byte[1] == 0xFE;
    if (little_mark && !byte[2] && !byte[3])
        return (encoding){4, false};
    if (!byte[0] && !byte[1] && byte[2] == 0xFE && byte[3] == 0xFF)
        return (encoding){4, true};
    if (little_mark || (byte[0] && !byte[1] && byte[2] && !byte[3]))
        return (encoding){2, false};
    if ((byte[0] == 0xFE && byte[1] == 0xFF) || (!byte[0] && byte[1] && !byte[2] && byte[3]))
        return (encoding){2, true};
    return (encoding){1, false};
}

static uint32_t unit_at(encoding from, const char *bytes)
{
    uint32_t value = 0;
    for (size_t i = 0; i < from.unit; i++)
        value = value << 8 | (unsigned char)bytes[from.big_endian ? i : from.unit - 1 - i];
    return value;
}

size_t decode_wide(encoding from, slice bytes, buffer *out)
{
    size_t used = 0;
    while (slice_length(bytes) - used >= from.unit) {
        uint32_t character = unit_at(from, bytes.start + used);
        if (character >> 10 == 0xD800 >> 10) {
            if (slice_length(bytes) - used < 2 * from.unit)
                break;
            uint32_t low = unit_at(from, bytes.start + used + from.unit);
            if (low >> 10 == 0xDC00 >> 10) {
                character = 0x10000 + ((character & 0x3FF) << 10) + (low & 0x3FF);
                used += from.unit;
            }
        }
        used += from.unit;
        bool exists = character <= 0x10FFFF && character >> 11 != 0xD800 >> 11;
        utf8_append(out, exists ? character : 0);
    }
    return used;
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t unlike_latin_1[32] = {
        0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0,      0x017D, 0,      0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? unlike_latin_1[byte - 0x80] : byte;
}

/* The length of the terminal's escape sequence at the front, or 0. */
static size_t escape_length(slice text)
{
    slice rest = text;
    if (slice_first(text) != '\033' || !take_text(&rest, "\033["))
        return 0;
    skip_any(&rest, "0123456789;:?");
    return is_letter(slice_first(rest)) ? (size_t)(rest.start + 1 - text.start) : 0;
}

static bool is_invisible(uint32_t character)
{
    return character == 0xFEFF || character == 0x200B || character == 0x200E || character == 0x200F
           || character == 0x2060 || character == 0x1A;
}

static bool is_special_space(uint32_t character)
{
    return character == '\f' || character == 0xA0 || character == 0x202F || character == 0x3000
           || (character >= 0x2000 && character <= 0x200A);
}

bool append_visible(buffer *out, slice text)
{
    bool readable = true;
    bool colored = false;
    bool has_blocks = false;
    const char *pending = text.start;
    while (!slice_is_empty(text)) {
        uint32_t character = 0;
        size_t escape = escape_length(text);
        size_t length = escape ? escape : utf8_decode(text.start, slice_length(text), &character);
        if (length == 0)
            character = from_windows_1252((unsigned char)*text.start);
        bool dropped = escape > 0 || is_invisible(character);
        bool control = (character < ' ' && character != '\t') || character == 0xFFFE
                       || character == 0xFFFF || (character >= 0x7F && character < 0xA0);
        bool spaced = is_special_space(character);
        const char *next = text.start + (length > 0 ? length : 1);
        if (length == 0 || dropped || control || spaced) {
            buffer_append_slice(out, (slice){pending, text.start});
            if (!dropped)
                utf8_append(out, control || spaced ? ' ' : character);
            readable = readable && (dropped || spaced || !control);
            pending = next;
        }
        colored = colored || escape > 0;
        has_blocks = has_blocks || (character >= 0x2580 && character <= 0x2588);
        text.start = next;
    }
    buffer_append_slice(out, (slice){pending, text.end});

    /* Blocks that differ only in color would all read as one tile. */
    return readable && !(colored && has_blocks);
}
