#include "base/unicode.h"

#include <glib.h>

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    if (length == 0)
        return 0;
    unsigned char first = (unsigned char)*text;
    gunichar found = first < 0x80 ? first : g_utf8_get_char_validated(text, (gssize)length);
    if (!g_unichar_validate(found))
        return 0;
    *character = found;
    return (size_t)g_utf8_skip[first];
}

void utf8_append(buffer *out, uint32_t character)
{
    char bytes[6];
    buffer_append(out, bytes, (size_t)g_unichar_to_utf8(character, bytes));
}

void utf8_append_repaired(buffer *out, const char *text, size_t length)
{
    char *repaired = g_utf8_make_valid(text, (gssize)length);
    buffer_append_text(out, repaired);
    g_free(repaired);
}

int unicode_width(uint32_t character)
{
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

character_kind unicode_kind(uint32_t character)
{
    return !g_unichar_isalnum(character)  ? NO_LETTER_OR_DIGIT
           : g_unichar_isupper(character) ? CAPITAL_LETTER
           : g_unichar_islower(character) ? SMALL_LETTER
           : g_unichar_isalpha(character) ? CASELESS_LETTER
                                          : DIGIT;
}
