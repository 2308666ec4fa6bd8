/* Finding the text of the board that a picture carries, through libpng and expat. */
#ifndef READ_FORMS_EMBEDDED_H
#define READ_FORMS_EMBEDDED_H

#include "read/text/stream.h"

typedef enum embedding {
    EMBEDDING_NONE,
    EMBEDDING_FOUND,
    EMBEDDING_DAMAGED,
    EMBEDDING_TOO_LARGE,
    EMBEDDING_NO_MEMORY
} embedding;

/* These read the picture from its first byte, and append the text if they find it. */
embedding find_png_board(stream *in, buffer *text);
embedding find_svg_board(stream *in, buffer *text);

#endif
