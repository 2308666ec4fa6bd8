/* A file's stamp is a hash of all that its pictures were drawn from, so that a resumed run can
 * tell without drawing whether it would draw the same. What a picture does not show or carry stays
 * out of it. */
#ifndef API_STAMP_H
#define API_STAMP_H

#include "api/picture.h"
#include "base/hash.h"

enum {
    STAMP_HASH_DIGITS = 30, /* the last two tell the fewest colors, or are 00 */
    STAMP_DIGITS = 32
};

typedef struct stamp {
    char digits[STAMP_DIGITS + 1];
} stamp;

/* Adds a picture that is made, or that of a board which need not be: `picture` may be NULL unless
 * the board is a step of a game or has the caller's own colors. */
void hash_picture(hash *sum, const mondrian_options *options, const mondrian_facts *facts,
                  const mondrian_picture *picture, const format *format);

stamp stamp_of(hash sum, int colors);

#endif
