/* The text in which a picture carries its board. docs/formats.md describes it. Pictures are kept
 * for years, so version 1 never changes. */
#ifndef READ_FORMS_PACKED_H
#define READ_FORMS_PACKED_H

#include "read/state.h"

/* Reads what pack_tiling wrote. A text that is not whole gives a damaged board. */
mondrian_tiling *unpack_tiling(read_state *reader, substring packed);

#endif
