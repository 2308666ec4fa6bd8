/* The text in which a picture carries its board. docs/formats.md describes it. Pictures are kept
 * for years, so version 1 never changes. */
#ifndef READ_PACKED_H
#define READ_PACKED_H

#include "read/reader.h"

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* Reads what pack_tiling wrote. A text that is not whole gives a damaged board. */
mondrian_tiling *unpack_tiling(mondrian_reader *reader, slice packed);

#endif
