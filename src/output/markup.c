#include "output/markup.h"

#include <string.h>

void append_escaped(buffer *out, const char *text)
{
    static const char special[] = "<>&\"";
    static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;"};
    while (*text) {
        size_t plain = strcspn(text, special);
        buffer_append(out, text, plain);
        text += plain;
        if (*text)
            buffer_append_text(out, entities[strchr(special, *text++) - special]);
    }
}
