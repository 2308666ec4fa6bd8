/* The one table of options. It serves the library, the flags, the help, the man page and the
 * completions. */
#ifndef API_OPTION_TABLE_H
#define API_OPTION_TABLE_H

#include "api/settings.h"

/* A value on its way into the options. */
typedef struct assignment {
    const struct option_row *row;
    const char *value; /* as it was given; like `clean`, it lasts as long as the settings */
    const char *clean; /* the same, safe to show */
    void *field;
    hash *meaning; /* of the text at first; a value that names a file has that of its contents */
} assignment;

/* Stores the value in the field, which is zeroed, or fails. */
typedef bool value_parser(const assignment *given, mondrian_error *error);

typedef struct option_row {
    mondrian_option shown;
    value_parser *parse; /* NULL for the preset, which sets other options */
    size_t offset;       /* of its field in the settings */
    size_t size;
    mondrian_choice (*choice_at)(size_t index);
    bool (*check)(const char *text, mondrian_error *error); /* of a string, or NULL */
} option_row;

extern const option_row option_rows[];
extern const size_t option_count;

/* Fails when there is no option of that name. */
const option_row *find_option(const char *name, mondrian_error *error);

/* The kinds of value. The first line's are named after their fields' types. */
value_parser set_switch, set_shard, set_time_limit, set_labels, set_picture_size, set_palette;
value_parser set_string, set_path, set_format, set_choice_name, set_press_profile; /* strings */
value_parser set_choice_index;                /* an enum in the order of the choices */
value_parser set_color_by;                    /* chosen_mode */
value_parser set_color, set_color_or_none;    /* chosen_color */
value_parser set_length, set_positive_length; /* length */
value_parser set_paper;                       /* extent */
value_parser set_count;                       /* int, from 1 */
value_parser set_limit;                       /* long */
value_parser set_seed;                        /* uint64_t */
value_parser set_dpi, set_frame_time;         /* double */

/* The built-in preset at an index from 0. Past the last one, the name is NULL. */
mondrian_choice builtin_preset_at(size_t index);

#endif
