#include "tiling/letters.h"

#include <string.h>

enum {
    ALPHABET = 26,
    MOST_LETTERS = 6
};

letters letters_from_number(uint32_t number)
{
    size_t length = 1;
    for (uint32_t rest = number; rest >= ALPHABET; rest = rest / ALPHABET - 1)
        length++;
    letters name = {{0}};
    for (; length > 0; number = number / ALPHABET - 1)
        name.text[--length] = (char)('A' + number % ALPHABET);
    return name;
}

bool letters_to_number(const char *text, uint32_t *number)
{
    size_t length = strlen(text);
    if (length == 0 || length > MOST_LETTERS)
        return false;
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] < 'A' || text[i] > 'Z')
            return false;
        value = value * ALPHABET + (uint32_t)(text[i] - 'A') + 1;
    }
    *number = value - 1;
    return true;
}
