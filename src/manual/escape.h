/* Printing text in a language where some characters are special. */
#ifndef MANUAL_ESCAPE_H
#define MANUAL_ESCAPE_H

typedef struct escape {
    const char *plain;
    const char *written;
} escape;

/* The escapes end with a NULL `plain`, and the first that matches counts. */
void print_escaped(const char *text, const escape *escapes);

#endif
