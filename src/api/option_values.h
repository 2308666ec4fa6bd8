/* The kinds of value that options take. */
#ifndef API_OPTION_VALUES_H
#define API_OPTION_VALUES_H

#include "api/settings.h"

/* A value on its way into the options. */
typedef struct assignment {
    const char *name;
    const char *value; /* as it was given; like `clean`, it lasts as long as the settings */
    const char *clean; /* the same, safe to show */
    void *field;
    mondrian_choice (*choice_at)(size_t index);
    hash *meaning; /* of the text at first; a value that names a file has that of its contents */
} assignment;

/* Stores the value in the field, which is zeroed, or fails. */
typedef bool value_parser(const assignment *given, mondrian_error *error);

value_parser set_switch;          /* bool */
value_parser set_string;          /* const char * */
value_parser set_choice_name;     /* const char *, static */
value_parser set_choice_index;    /* an enum in the order of the choices */
value_parser set_labels;          /* label_list */
value_parser set_form;            /* const char * */
value_parser set_encoding;        /* const char * */
value_parser set_format;          /* const char * */
value_parser set_path;            /* const char * */
value_parser set_picks;           /* const char * */
value_parser set_tests;           /* const char * */
value_parser set_limit;           /* long */
value_parser set_shard;           /* shard */
value_parser set_count;           /* int, from 1 */
value_parser set_seed;            /* uint64_t */
value_parser set_dpi;             /* double */
value_parser set_time_limit;      /* time_limit */
value_parser set_frame_time;      /* double */
value_parser set_length;          /* length */
value_parser set_positive_length; /* length */
value_parser set_picture_size;    /* picture_size */
value_parser set_paper;           /* extent */
value_parser set_press_profile;   /* const char * */
value_parser set_palette;         /* palette */
value_parser set_color_by;        /* chosen_mode */
value_parser set_fill;            /* const char * */
value_parser set_color;           /* chosen_color */
value_parser set_color_or_none;   /* chosen_color */

#endif
