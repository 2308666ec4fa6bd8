/* The one table of options. It serves the library, the flags, the help, the man page and the
 * completions. */
#ifndef API_OPTION_TABLE_H
#define API_OPTION_TABLE_H

#include "api/option_values.h"

typedef struct option_row {
    mondrian_option shown;
    value_parser *parse; /* NULL for the preset, which sets other options */
    size_t offset;       /* of its field in the settings */
    size_t size;
    mondrian_choice (*choice_at)(size_t index);
} option_row;

extern const option_row option_rows[];
extern const size_t option_count;

/* Fails when there is no option of that name. */
const option_row *find_option(const char *name, mondrian_error *error);

#endif
