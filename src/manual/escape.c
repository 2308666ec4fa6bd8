#include "escape.h"

#include <stdio.h>
#include <string.h>

void print_escaped(const char *text, const escape *escapes)
{
    while (*text) {
        const escape *match = escapes;
        while (match->plain && strncmp(text, match->plain, strlen(match->plain)) != 0)
            match++;
        if (match->plain) {
            fputs(match->written, stdout);
            text += strlen(match->plain);
        } else {
            putchar(*text++);
        }
    }
}
