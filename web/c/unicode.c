/* Unicode, from libc and the browser's tables. */
#include "base/unicode.h"

#include "host.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

/* 0 for no letter or digit, or 1 to 4 for a capital, small or caseless letter or a digit. */
int IMPORT(character_class)(uint32_t character);

__attribute__((constructor)) static void use_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    if (length == 0)
        return 0;
    wchar_t found = (unsigned char)*text;
    int used = found < 0x80 ? 1 : mbtowc(&found, text, length);
    if (used < 0)
        return 0;
    *character = (uint32_t)found;
    return (size_t)used;
}

void utf8_append(buffer *out, uint32_t character)
{
    char bytes[MB_LEN_MAX];
    int length = wctomb(bytes, (wchar_t)character);
    if (length > 0)
        buffer_append(out, bytes, (size_t)length);
    else
        buffer_append_text(out, "\uFFFD");
}

void utf8_append_repaired(buffer *out, const char *text, size_t length)
{
    for (size_t at = 0, used; at<length; at += used> 0 ? used : 1) {
        uint32_t character = 0;
        used = utf8_decode(text + at, length - at, &character);
        utf8_append(out, character > 0 ? character : 0xFFFD);
    }
}

int unicode_width(uint32_t character)
{
    int width = wcwidth((wchar_t)character);
    return width < 0 || character == 0 ? 1 : width;
}

character_kind unicode_kind(uint32_t character)
{
    static const character_kind kinds[] = {NO_LETTER_OR_DIGIT, CAPITAL_LETTER, SMALL_LETTER,
                                           CASELESS_LETTER, DIGIT};
    return kinds[js_character_class(character)];
}
