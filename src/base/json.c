#include "base/json.h"

#include "base/ascii.h"
#include "base/utf8.h"

#include <mondrian/base.h>

void json_key(buffer *out, const char *name)
{
    if (out->length == 0 || !is_one_of(out->data[out->length - 1], "{["))
        buffer_append_text(out, ",");
    if (!name)
        return;
    buffer_append_text(out, "\"");
    buffer_append_text(out, name);
    buffer_append_text(out, "\":");
}

void json_open(buffer *out, const char *name, char bracket)
{
    json_key(out, name);
    buffer_append(out, &bracket, 1);
}

static void append_escaped(buffer *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = 0;
        size_t length = utf8_decode(text, (size_t)(end - text), &character);
        if (length == 0)
            utf8_append(out, 0xFFFD);
        else if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", *text);
        else if (utf8_is_control(character) || (character == '<' && !is_one_of(text[1], "= ")))
            buffer_printf(out, "\\u%04X", (unsigned)character);
        else
            buffer_append(out, text, length);
        text += length > 0 ? length : 1;
    }
}

void json_text(buffer *out, const char *name, const char *text)
{
    json_key(out, name);
    buffer_append_text(out, text ? "\"" : "null");
    if (!text)
        return;
    append_escaped(out, text);
    buffer_append_text(out, "\"");
}

void json_number(buffer *out, const char *name, int64_t number)
{
    json_key(out, name);
    if (number == MONDRIAN_NONE)
        buffer_append_text(out, "null");
    else
        buffer_append_number(out, number);
}

void json_bool(buffer *out, const char *name, bool value)
{
    json_key(out, name);
    buffer_append_text(out, value ? "true" : "false");
}
