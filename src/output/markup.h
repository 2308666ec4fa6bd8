/* Text in XML and HTML. */
#ifndef OUTPUT_MARKUP_H
#define OUTPUT_MARKUP_H

#include "base/buffer.h"

/* Appends clean UTF-8 as the text of an element or attribute. */
void append_escaped(buffer *out, const char *text);

#endif
