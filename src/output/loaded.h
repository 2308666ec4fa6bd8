/* Libraries that few runs need. Linking them would slow the start of every run. */
#ifndef OUTPUT_LOADED_H
#define OUTPUT_LOADED_H

#include "base/error.h"

typedef struct wanted_function {
    const char *name;
    void *pointer; /* to a function pointer */
} wanted_function;

/* For a list of functions: the members of a struct, and the rows that fill `*lib`. */
#define DECLARE_FUNCTION(name) __typeof__(name) *(name);
#define WANT_FUNCTION(name) {#name, &lib->name},

/* The library stays loaded. `purpose` is what needs it, such as "a GIF". */
bool load_functions(const char *library, const char *purpose, const wanted_function *wanted,
                    size_t count, mondrian_error *error);

#endif
