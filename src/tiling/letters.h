/* The names A, B, ... Z, AA, AB, ... and their numbers, from 0. */
#ifndef TILING_LETTERS_H
#define TILING_LETTERS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct letters {
    char text[8];
} letters;

letters letters_from_number(uint32_t number);

/* False when the text is no such name, or has more than six letters. */
bool letters_to_number(const char *text, uint32_t *number);

#endif
