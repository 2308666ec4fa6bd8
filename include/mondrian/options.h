/* Options, set by the names that the command's flags have.
 *
 * Wherever a function takes options, NULL stands for the defaults. */
#ifndef MONDRIAN_OPTIONS_H
#define MONDRIAN_OPTIONS_H

#include <mondrian/progress.h>

typedef struct mondrian_options mondrian_options;

/* The kinds of work that an option can affect. Later releases may add more. */
typedef enum mondrian_use {
    MONDRIAN_FOR_READING = 1 << 0,
    MONDRIAN_FOR_CHECKING = 1 << 1,
    MONDRIAN_FOR_COLORING = 1 << 2,
    MONDRIAN_FOR_DRAWING = 1 << 3, /* a picture or a sheet */
    MONDRIAN_FOR_SHEETS = 1 << 4,
    MONDRIAN_FOR_WRITING = 1 << 5,
    MONDRIAN_FOR_SOLVING = 1 << 6,
    MONDRIAN_FOR_SELECTING = 1 << 7,
    MONDRIAN_FOR_DOCUMENTS = 1 << 8,
    MONDRIAN_FOR_RESUMING = 1 << 9 /* a document that is no sheet */
} mondrian_use;

/* Describes one option. The library owns it for good; later releases may add members at the end. */
typedef struct mondrian_option {
    const char *name;     /* "paper" */
    const char *argument; /* what its value is called, or NULL for a switch */
    const char *group;    /* the options that belong together share it: "Print" */
    const char *help;     /* one line */
    unsigned uses;        /* the sum of its mondrian_use values */
    bool repeats;         /* setting it again adds a line to its value */
} mondrian_option;

/* One of the named values of an option. The strings are static. This struct never grows. */
typedef struct mondrian_choice {
    const char *name;
    const char *help;
} mondrian_choice;

/* The defaults, for mondrian_options_free. NULL when memory runs out. */
MONDRIAN_API mondrian_options *mondrian_options_new(void);

/* A copy, for mondrian_options_free. NULL when memory runs out. */
MONDRIAN_API mondrian_options *mondrian_options_copy(const mondrian_options *options);

/* Frees options. NULL is ignored. */
MONDRIAN_API void mondrian_options_free(mondrian_options *options);

/* Sets an option, and copies what it needs of the value. A switch takes NULL or "true" for on, and
 * "false" for off. An unknown name or a wrong value fails with MONDRIAN_MISUSE, and a palette file
 * that cannot be read with MONDRIAN_IO_ERROR. A failure changes nothing. */
MONDRIAN_API bool mondrian_options_set(mondrian_options *options, const char *name,
                                       const char *value, mondrian_error *error);

/* Puts an option back to its default. Fails for an unknown name, or when memory runs out. */
MONDRIAN_API bool mondrian_options_unset(mondrian_options *options, const char *name,
                                         mondrian_error *error);

/* The value that an option was set to, or NULL when it has its default. A switch gives "true" or
 * "false". The string lasts until the options change. */
MONDRIAN_API const char *mondrian_options_get(const mondrian_options *options, const char *name);

/* Has mondrian_solve and every coloring with these options, a picture's too, call `progress`, which
 * may be NULL. Fails only when memory runs out. */
MONDRIAN_API bool mondrian_options_set_progress(mondrian_options *options,
                                                mondrian_progress_fn progress, void *closure,
                                                mondrian_error *error);

/* The number of threads to use: "jobs", or else the cores that this process may run on. */
MONDRIAN_API int mondrian_options_jobs(const mondrian_options *options);

/* The option at an index from 0, or NULL past the last one. */
MONDRIAN_API const mondrian_option *mondrian_option_at(size_t index);

/* An option's named value at an index from 0. Past the last one, the name is NULL. */
MONDRIAN_API mondrian_choice mondrian_option_choice(const char *name, size_t index);

/* A color of the palette as 0xRRGGBB, at an index from 0; -1 past the last one. */
MONDRIAN_API int32_t mondrian_options_palette_color(const mondrian_options *options, size_t index);

#endif
