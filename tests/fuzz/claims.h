/* What must hold for every board, whatever it was read from. */
#ifndef FUZZ_CLAIMS_H
#define FUZZ_CLAIMS_H

#include "sample.h"

/* Whether the work that follows reading is quick enough for a fuzzer. */
bool is_modest(const mondrian_tiling *tiling);

/* The boards have the same size and title, and the same labels on the same cells. */
void claim_same(const mondrian_tiling *a, const mondrian_tiling *b);

/* The tiles lie inside the board and apart, and the report is safe to print. */
void claim_sound(const mondrian_tiling *tiling, const mondrian_options *options);

/* Each text form refuses the board, or reads back as the same. */
void claim_writable(const mondrian_tiling *tiling);

/* A mondrian_write_fn whose closure is a buffer. It gives up on a PNG of many pixels. */
bool write_if_small(void *picture, const void *data, size_t length);

/* Drawing fails for a reason, or gives a picture; a board in that reads back as the same. */
void claim_drawable(const mondrian_tiling *tiling, const mondrian_options *options,
                    const char *format);

/* All of these, in a small picture. It changes the options' size. */
void claim_all(const mondrian_tiling *tiling, mondrian_options *options);

#endif
